#include "assignment1/autograde/examine.hpp"

#include <map>
#include <optional>

#include "assignment1/judge/judge_depth.hpp"
#include "assignment1/judge/likeness.hpp"
#include "assignment1/judge/messages.hpp"
#include "assignment1/judge/squash_view.hpp"
#include "assignment1/scene.hpp"
#include "common/image/png.hpp"
#include "common/io/digest.hpp"
#include "common/io/install.hpp"
#include "common/render/compare.hpp"
#include "common/render/wireframe.hpp"
#include "common/report/svg.hpp"
#include "common/text/describe.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

using Ids = std::vector<std::string>;

constexpr int kThumbnailSize = 72;

struct Verdict {
    Answer answer;
    std::vector<Finding> findings;

    /// The matrix of the call with this index, if it returned.
    const Eigen::Matrix4f* matrix(size_t call) const {
        return call < answer.samples.size() ? &answer.samples[call].matrix : nullptr;
    }
};

Ids ids_of(const std::vector<Finding>& findings,
           std::initializer_list<std::string_view> except = {}) {
    Ids ids;
    for (const Finding& finding : findings) {
        if (!is_one_of(finding.id.substr(finding.id.find('.') + 1), except)) {
            ids.push_back(finding.id);
        }
    }
    return ids;
}

std::string png_uri(const Canvas& canvas) {
    return data_uri("image/png", encode_png(canvas));
}

/// The findings that hold when only unit axes are counted.
Ids unit_axis_causes(const Verdict& rotation) {
    Answer unit = rotation.answer;
    std::erase_if(unit.samples, [](const Sample& sample) { return !has_unit_axis(sample); });
    // The unit axes come first, so a function that refuses the others has answered for them.
    if (!unit.samples.empty() && !has_unit_axis({unit.fatal_call, {}})) {
        unit.outcome = Outcome::returned;
    }
    return judge(Function::rotation, unit).empty()
               ? Ids()
               : ids_of(rotation.findings, {"axis_not_normalized"});
}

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

/// A wrong picture is put down to the findings of whichever functions fed it a wrong matrix. With
/// none, the matrices are within tolerance, and a harmless difference costs nothing.
Ids picture_causes(const Verdict& model, const Verdict& projection, const Goldens& goldens,
                   size_t picture) {
    // The scene is square, and depth does not move a pixel.
    Ids causes =
        ids_of(projection.findings, {"planes_behind_camera", "wrong_depth", "wrong_aspect"});
    const Eigen::Matrix4f& golden = goldens.matrices.at(Function::model)[picture].matrix;
    const Eigen::Matrix4f* actual = model.matrix(picture);
    const bool is_unwritten = ids_of(model.findings) == Ids{"model.not_implemented"};
    if (actual == nullptr || is_unwritten ||
        !matches_golden(Function::model, golden, *actual, kTolerance)) {
        const Ids more = ids_of(model.findings);
        causes.insert(causes.end(), more.begin(), more.end());
    }
    return causes;
}

void compare_pictures_of(const Verdict& model, const Verdict& projection, const Goldens& goldens,
                         Evidence& evidence) {
    for (size_t i = 0; i < kPictureAngles.size(); ++i) {
        const bool can_draw = model.matrix(i) != nullptr && projection.matrix(0) != nullptr;
        const Canvas actual = can_draw ? draw_scene(*model.matrix(i), *projection.matrix(0))
                                       : Canvas(kSceneSize, kSceneSize);
        const Comparison comparison = compare_pictures(goldens.pictures[i], actual);
        const Transforms due{goldens.matrices.at(Function::model)[i].matrix, scene_view(),
                             goldens.matrices.at(Function::projection)[0].matrix};
        const bool keeps_share =
            can_draw &&
            shows_the_triangle({*model.matrix(i), due.view, *projection.matrix(0)}, due);
        evidence.checks.push_back(
            {i == 0 ? "picture_at_0" : "pictures_turned",
             comparison.matches() ? Ids() : picture_causes(model, projection, goldens, i),
             keeps_share});
        const std::string& expected_uri = goldens.picture_uris[i];
        const bool is_same = actual == goldens.pictures[i];
        evidence.pictures.push_back({tell("picture.title", {short_number(kPictureAngles[i])}),
                                     expected_uri, is_same ? expected_uri : png_uri(actual),
                                     is_same ? expected_uri : png_uri(comparison.difference),
                                     comparison.missing + comparison.extra});
    }
    Canvas thumbnail(kThumbnailSize, kThumbnailSize);
    if (model.matrix(1) != nullptr && projection.matrix(0) != nullptr) {
        draw_wireframe(thumbnail, scene_triangle(),
                       {*model.matrix(1), scene_view(), *projection.matrix(0)});
    }
    evidence.thumbnail = png_uri(thumbnail);
}

void explain_projection(const Verdict& projection, Evidence& evidence) {
    const Ids depth_faults =
        ids_of(projection.findings, {"upside_down", "mirrored", "degrees_as_radians",
                                     "fov_not_halved", "wrong_aspect", "wrong_scale"});
    evidence.checks.push_back(
        {"projection_xy", ids_of(projection.findings, {"planes_behind_camera", "wrong_depth"})});
    evidence.checks.push_back({"projection_depth", depth_faults});
    if (depth_faults.empty() && landing_depth(*projection.matrix(0), -kSceneProjection[2]) > 0) {
        evidence.notes.push_back({"lecture_depth", tell("note.lecture_depth")});
    }
    if (!projection.findings.empty() && projection.matrix(1) != nullptr) {
        const Figure still = squash_view(projection.answer.samples[1], scene_triangle(),
                                         scene_view(), 1, kSceneSize, kSceneSize);
        evidence.diagrams.push_back({tell("squash.title"),
                                     {data_uri("image/svg+xml", to_svg(still, Language::en)),
                                      data_uri("image/svg+xml", to_svg(still, Language::zh))}});
    }
}

repair::Measured measured(Function function, const Verdict& verdict) {
    repair::Measured measured{function_name(function), {}, {}};
    for (const auto& [arguments, matrix] : verdict.answer.samples) {
        const Eigen::Matrix4f by_rows = matrix.transpose();
        measured.arguments.emplace_back(arguments.begin(), arguments.end());
        measured.results.emplace_back(by_rows.data(), by_rows.data() + by_rows.size());
    }
    if (verdict.answer.outcome == Outcome::crashed) {
        measured.arguments.emplace_back(verdict.answer.fatal_call.begin(),
                                        verdict.answer.fatal_call.end());
    }
    measured.is_sought = !verdict.findings.empty();
    return measured;
}

}  // namespace

Evidence examine(const Caller& call, const Goldens& goldens, std::uint32_t seed) {
    Evidence evidence;
    std::map<Function, Verdict> verdicts;
    for (const Function function : {Function::model, Function::projection, Function::rotation}) {
        Verdict& verdict = verdicts[function];
        verdict.answer = call(function, graded_calls(function, seed));
        evidence.printed += verdict.answer.printed;
        verdict.findings = judge(function, verdict.answer);
        for (const Finding& finding : verdict.findings) {
            evidence.findings.emplace_back(finding).where = verdict.answer.place;
        }
        if (verdict.answer.outcome == Outcome::returned ||
            verdict.answer.outcome == Outcome::crashed) {
            evidence.measured.push_back(measured(function, verdict));
        }
        compare_matrices(function, verdict, goldens, evidence);
    }
    evidence.checks.push_back({"model", ids_of(verdicts[Function::model].findings)});
    evidence.checks.push_back(
        {"rotation_unit_axes", unit_axis_causes(verdicts[Function::rotation])});
    evidence.checks.push_back({"rotation_any_axis", ids_of(verdicts[Function::rotation].findings)});
    explain_projection(verdicts[Function::projection], evidence);
    compare_pictures_of(verdicts[Function::model], verdicts[Function::projection], goldens,
                        evidence);
    return evidence;
}

}  // namespace rasterlab::assignment1
