#pragma once

#include "assignment2/judge/messages.hpp"
#include "assignment2/judge/proof.hpp"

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

/// Where a fault shows, so that a repair can be tried on that one picture.
struct Spot {
    Probes probes;
    Pixel pixel;
    /// The ways of sampling by which the picture would be free of this fault.
    std::vector<Pattern> patterns;
};

struct Fault {
    Finding finding;
    /// What it shows to be wrong, or keeps from being measured.
    std::vector<Skill> spoils;
    std::optional<Figure> proof = {};
    /// The finding's id and its variant, as in `Mistake`.
    std::string symptom = finding.id;
    std::optional<Spot> spot = {};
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

/// A finding's id, and then perhaps a variant of it, as in "depth.order_decides.last". The
/// catalogue must have two messages for it, which end in ".measured" and ".hint".
struct Mistake {
    consteval Mistake(const char* name)
        : key(name),
          measured(find_message(std::begin(kMessages), std::end(kMessages), name, ".measured")),
          hint(find_message(std::begin(kMessages), std::end(kMessages), name, ".hint")) {}

    const char* key;
    const Message* measured;
    const Message* hint;
};

/// The first argument of its "measured" message is the pixel, and `arguments` are the others.
Fault fault_at(const Witness& witness, Mistake mistake, std::vector<Skill> spoils,
               std::vector<Text> arguments = {});

/// A call that did not return. `topic` is the first half of its id.
Fault fault_of_run(const std::string& topic, const std::string& function, const RunEnd& end,
                   std::vector<Skill> spoils);

}  // namespace rasterlab::assignment2
