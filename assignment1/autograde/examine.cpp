#include "assignment1/autograde/examine.hpp"

#include <optional>

#include "assignment1/autograde/choice/choice.hpp"
#include "assignment1/autograde/own_view.hpp"
#include "assignment1/judge/assess.hpp"
#include "assignment1/judge/messages.hpp"
#include "common/grader/base/install.hpp"
#include "common/grader/base/png.hpp"
#include "common/judging/describe.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/render/wireframe.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr int kThumbnailSize = 72;

void compare_matrices(Function function, const Verdict& verdict, const Goldens& goldens,
                      Evidence& evidence) {
    const std::vector<Sample>& golden = goldens.matrices.at(function);
    MatrixPair pair{.call = {}, .expected = {}, .actual = {}, .total = golden.size()};
    std::optional<size_t> first_mismatch;
    for (size_t i = 0; i < golden.size() && verdict.matrix(i) != nullptr; ++i) {
        const Eigen::Matrix4f& actual = *verdict.matrix(i);
        if (verdict.findings.empty() &&
            !matches_golden(function, golden[i].matrix, actual, 10 * kTolerance)) {
            throw GraderError("the measurements and the goldens disagree about " +
                              describe_call(function, golden[i].arguments));
        }
        if (verdict.findings.empty() ||
            matches_golden(function, golden[i].matrix, actual, kTolerance)) {
            ++pair.matched;
        } else if (!first_mismatch) {
            first_mismatch = i;
        }
    }
    // With nothing wrong, the second call is shown: the model's first is only the identity.
    const size_t shown = first_mismatch.value_or(function == Function::model ? 1 : 0);
    if (const Eigen::Matrix4f* actual = verdict.matrix(shown)) {
        pair.call = describe_call(function, verdict.answer.samples[shown].arguments);
        pair.expected = describe_rows(golden[shown].matrix);
        pair.actual = describe_rows(*actual);
        evidence.matrices.push_back(pair);
    }
}

bool has_lecture_depth(const Assessment& assessment) {
    const Check* depth = first_where(assessment.evidence.checks, [](const Check& check) {
        return check.item == "projection_depth";
    });
    return depth->lost_to.empty() &&
           landing_depth(*assessment.projection, -kSceneProjection[2]) > 0;
}

void add_pictures(const Assessment& assessment, const Goldens& goldens, Evidence& evidence) {
    for (size_t i = 0; i < kPictureAngles.size(); ++i) {
        const auto& [actual, comparison] = assessment.drawings[i];
        const std::string& expected_uri = goldens.picture_uris[i];
        const bool is_same = actual == goldens.pictures[i];
        evidence.pictures.push_back({tell("picture.title", {short_number(kPictureAngles[i])}),
                                     expected_uri, is_same ? expected_uri : png_uri(actual),
                                     is_same ? expected_uri : png_uri(comparison.difference),
                                     comparison.missing + comparison.extra});
    }
    Canvas thumbnail(kThumbnailSize, kThumbnailSize);
    const Eigen::Matrix4f* model = assessment.verdicts.at(Function::model).matrix(1);
    if (model != nullptr && assessment.projection) {
        draw_wireframe(thumbnail, scene_triangle(), {*model, scene_view(), *assessment.projection});
    }
    evidence.thumbnail = png_uri(thumbnail);
    if (const std::optional<Figure>& still = assessment.squash) {
        evidence.diagrams.push_back({tell("squash.title"), svg_uris(*still)});
    }
}

}  // namespace

Evidence examine(const MatrixCaller& call, const Goldens& goldens, std::uint32_t seed,
                 const ClipSpace& space, const std::optional<Answer>& own_view,
                 bool is_in_handout) {
    const Assessment assessment = assess(call, goldens.pictures, seed, space);
    Evidence evidence = assessment.evidence;
    evidence.measured = measured_for_search(assessment.verdicts, space);
    for (const Function function : kRequiredFirst) {
        const Verdict& verdict = assessment.verdicts.at(function);
        // The golden projections are in the default clip space.
        if (function != Function::projection || space == ClipSpace()) {
            compare_matrices(function, verdict, goldens, evidence);
        }
    }
    add_pictures(assessment, goldens, evidence);
    // Our own next assignment takes depth either way.
    if (!is_in_handout && space == ClipSpace() && has_lecture_depth(assessment)) {
        evidence.notes.push_back({"lecture_depth", tell("note.lecture_depth")});
    }
    if (own_view) {
        add_once(evidence.notes, note_on_view(*own_view, assessment, goldens.pictures));
    }
    return evidence;
}

}  // namespace rasterlab::assignment1
