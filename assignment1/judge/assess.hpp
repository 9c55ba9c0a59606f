#pragma once

#include <map>
#include <optional>

#include "assignment1/judge/scene.hpp"
#include "common/judging/figure.hpp"
#include "common/judging/matrices/clip_space.hpp"
#include "common/judging/result.hpp"
#include "common/render/compare.hpp"

/// All that decides the score. The grader and the student's check both go through here.
namespace rasterlab::assignment1 {

constexpr std::array<Function, 3> kRequiredFirst = {Function::model, Function::projection,
                                                    Function::rotation};

struct Verdict {
    Answer answer;
    std::vector<Finding> findings;

    /// The matrix of the call with this index, if it returned.
    const Eigen::Matrix4f* matrix(size_t call) const {
        return call < answer.samples.size() ? &answer.samples[call].matrix : nullptr;
    }
};

struct Drawing {
    Canvas actual;
    Comparison comparison;
};

struct Assessment {
    /// Its findings, checks, notes and what was printed.
    Evidence evidence;
    std::map<Function, Verdict> verdicts;
    /// One for each of `kPictureAngles`.
    std::vector<Drawing> drawings;
    /// The scene's, with y pointing up, if it returned.
    std::optional<Eigen::Matrix4f> projection;
    /// Of a projection that is wrong.
    std::optional<Figure> squash;
};

std::vector<RubricItem> rubric_items();

std::vector<Step> steps();

/// One for each of `kPictureAngles`, drawn with no projection matrix. A test holds them to the
/// goldens.
std::vector<Canvas> due_pictures();

Verdict verdict_on(Function function, const MatrixCaller& call, std::uint32_t seed,
                   const ClipSpace& space);

Assessment assess(const MatrixCaller& call, const std::vector<Canvas>& due, std::uint32_t seed,
                  const ClipSpace& space);

}  // namespace rasterlab::assignment1
