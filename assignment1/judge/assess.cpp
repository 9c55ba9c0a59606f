#include "assignment1/judge/assess.hpp"

#include <Eigen/Geometry>
#include <numbers>

#include "assignment1/judge/messages.hpp"
#include "assignment1/judge/squash_view.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/math/transform.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

using Ids = Strings;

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

/// The findings that hold when only unit axes are counted.
Ids unit_axis_findings(const Verdict& rotation) {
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

/// The triangle faces the camera, so seen from there it is only scaled.
Transforms due_transforms(float angle_degrees) {
    const float distance = kEyeDistance - scene_triangle().positions[0].z();
    const auto size =
        static_cast<float>(1 / (distance * std::tan(to_radians(kSceneProjection[0]) / 2)));
    // In float, as the goldens are, since a quarter turn puts an edge exactly between two pixels.
    const Eigen::Matrix2f turn =
        Eigen::Rotation2Df(angle_degrees * std::numbers::pi_v<float> / 180).toRotationMatrix();
    const Eigen::Matrix4f model =
        frame_to_parent({.x = {turn(0, 0), turn(1, 0), 0}, .y = {turn(0, 1), turn(1, 1), 0}});
    return {model, scene_view(), scaling({size, size, 0})};
}

/// A wrong picture is put down to the findings of whichever functions fed it a wrong matrix. With
/// none, the matrices are within tolerance, and a harmless difference costs nothing.
Ids picture_findings(const Verdict& model, const Verdict& projection, size_t picture) {
    // The scene is square, and depth does not move a pixel.
    Ids ids = ids_of(projection.findings, {"planes_behind_camera", "wrong_depth", "wrong_aspect"});
    const Eigen::Matrix4f due = rotation_z(kPictureAngles[picture]);
    const Eigen::Matrix4f* actual = model.matrix(picture);
    if (actual == nullptr || ids_of(model.findings) == Ids{"model.not_implemented"} ||
        !std::equal(actual->data(), actual->data() + actual->size(), due.data(), is_close)) {
        const Ids more = ids_of(model.findings);
        append(ids, more);
    }
    return ids;
}

void assess_pictures(const std::vector<Canvas>& due, Assessment& assessment) {
    const Verdict& model = assessment.verdicts.at(Function::model);
    const Verdict& projection = assessment.verdicts.at(Function::projection);
    for (size_t i = 0; i < kPictureAngles.size(); ++i) {
        const bool can_draw = model.matrix(i) != nullptr && assessment.projection;
        const Canvas actual = can_draw ? draw_scene(*model.matrix(i), *assessment.projection)
                                       : Canvas(kSceneSize, kSceneSize);
        const Comparison comparison = compare_pictures(due[i], actual);
        const bool keeps_share =
            can_draw && shows_the_triangle({*model.matrix(i), scene_view(), *assessment.projection},
                                           due_transforms(kPictureAngles[i]));
        assessment.evidence.checks.push_back(
            {i == 0 ? "picture_at_0" : "pictures_turned",
             comparison.matches() ? Ids() : picture_findings(model, projection, i), keeps_share});
        assessment.drawings.push_back({actual, comparison});
    }
}

void assess_projection(const ClipSpace& space, Assessment& assessment) {
    const Verdict& projection = assessment.verdicts.at(Function::projection);
    Evidence& evidence = assessment.evidence;
    const Ids depth_faults =
        ids_of(projection.findings, {"upside_down", "mirrored", "degrees_as_radians",
                                     "fov_not_halved", "wrong_aspect", "wrong_scale"});
    evidence.checks.push_back(
        {"projection_xy", ids_of(projection.findings, {"planes_behind_camera", "wrong_depth"})});
    evidence.checks.push_back({"projection_depth", depth_faults});
    if (projection.matrix(0) != nullptr) {
        assessment.projection = upright(*projection.matrix(0), space);
    }
    if (!projection.findings.empty() && projection.matrix(1) != nullptr) {
        // A square view would hide a wrong aspect ratio.
        const size_t call =
            ids_of(projection.findings, {"wrong_aspect"}).size() < projection.findings.size() ? 2
                                                                                              : 1;
        assessment.squash = squash_view(projection.answer.samples.at(call), scene_triangle(),
                                        scene_view(), space, {kSceneSize, kSceneSize});
    }
}

}  // namespace

std::vector<RubricItem> rubric_items() {
    const std::string bonus = function_name(Function::rotation);
    return {{"model", tell("item.model")},
            {"projection_xy", tell("item.projection_xy")},
            {"projection_depth", tell("item.projection_depth")},
            {"picture_at_0", tell("item.picture_at_0")},
            {"pictures_turned", tell("item.pictures_turned")},
            {"rotation_unit_axes", tell("item.rotation_unit_axes"), true, bonus},
            {"rotation_any_axis", tell("item.rotation_any_axis"), true, bonus}};
}

std::vector<Step> steps() {
    return {
        {function_name(Function::model), tell("item.model"), tell("step.model.task"), {"model"}},
        {function_name(Function::projection),
         tell("step.projection"),
         tell("step.projection.task"),
         {"projection_xy", "projection_depth"}},
        {function_name(Function::rotation),
         tell("step.rotation"),
         tell("step.rotation.task"),
         {"rotation_unit_axes", "rotation_any_axis"}}};
}

std::vector<Canvas> due_pictures() {
    std::vector<Canvas> pictures;
    for (const float angle : kPictureAngles) {
        const Transforms due = due_transforms(angle);
        pictures.push_back(draw_scene(due.model, due.projection));
    }
    return pictures;
}

Verdict verdict_on(Function function, const MatrixCaller& call, std::uint32_t seed,
                   const ClipSpace& space) {
    Verdict verdict{call(function, graded_calls(function, seed)), {}};
    verdict.findings = judge(function, verdict.answer, space);
    for (Finding& finding : verdict.findings) {
        finding.where = verdict.answer.place;
    }
    return verdict;
}

Assessment assess(const MatrixCaller& call, const std::vector<Canvas>& due, std::uint32_t seed,
                  const ClipSpace& space) {
    Assessment assessment;
    Evidence& evidence = assessment.evidence;
    for (const Function function : kRequiredFirst) {
        const Verdict& verdict = assessment.verdicts[function] =
            verdict_on(function, call, seed, space);
        evidence.printed += verdict.answer.printed;
        append(evidence.findings, verdict.findings);
    }
    const Verdict& rotation = assessment.verdicts[Function::rotation];
    evidence.checks.push_back({"model", ids_of(assessment.verdicts[Function::model].findings)});
    evidence.checks.push_back({"rotation_unit_axes", unit_axis_findings(rotation)});
    evidence.checks.push_back({"rotation_any_axis", ids_of(rotation.findings)});
    assess_projection(space, assessment);
    assess_pictures(due, assessment);
    return assessment;
}

}  // namespace rasterlab::assignment1
