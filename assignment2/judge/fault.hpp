#pragma once

#include "assignment2/judge/magnifier.hpp"
#include "common/text/finding.hpp"

namespace rasterlab::assignment2 {

constexpr const char* kFillFunction = "rasterize_triangle";
constexpr const char* kInsideFunction = "insideTriangle";
constexpr const char* kBonusFunction = "rasterize_supersampled";
constexpr const char* kProjectionFunction = "get_projection_matrix";

/// What earns points. Each is one check of a rubric item, and the last two are the bonus.
enum class Skill { shape, centres, box, inside, nearer, crossing, scene, samples, seams };

inline bool is_bonus(Skill skill) {
    return skill >= Skill::samples;
}

struct Fault {
    Finding finding;
    /// What it shows to be wrong, or keeps from being measured.
    std::vector<Skill> spoils;
    std::optional<Figure> proof = {};
};

using Faults = std::vector<Fault>;

/// Adds it, or if one has its id already, lets that one spoil what this does.
void add_fault(Faults& faults, Fault fault);

/// A fault as seen at one pixel.
struct Witness {
    const Drawing& drawing;
    Pixel pixel;
    /// Where the student's samples are, if that is known, and where they are due.
    std::optional<Pattern> theirs;
    Pattern due;
};

/// The messages `key`.measured and `key`.cause tell of it. `key` is its id, and then perhaps a
/// variant, as in "depth.order_decides.last". The first argument is always the pixel.
Fault fault_at(const Witness& witness, const std::string& key, std::vector<Skill> spoils,
               std::vector<Text> arguments = {});

/// A call that did not return. `topic` is the first half of its id.
Fault fault_of_run(const std::string& topic, const std::string& function, const RunEnd& end,
                   std::vector<Skill> spoils);

/// "(12.4, 3), (20, 7.5), (9, 18)"
std::string describe_corners(const Shape& shape);

}  // namespace rasterlab::assignment2
