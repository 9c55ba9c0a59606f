#include "assignment1/judge/squash_view.hpp"
#include "assignment1/page/requests.hpp"
#include "assignment1/viewer/stage/stage.hpp"

namespace rasterlab::assignment1 {
namespace {

ViewState state_of(const Json& view) {
    ViewState state;
    state.angle_degrees = view.at("angle");
    if (const Json& axis = view.at("axis"); !axis.is_null()) {
        state.axis = Eigen::Vector3f(axis.at(0).get<float>(), axis.at(1).get<float>(),
                                     axis.at(2).get<float>());
    }
    state.eye = {0, 0, kEyeDistance};
    state.fov_degrees = view.at("fov");
    state.z_near = view.at("near");
    state.z_far = view.at("far");
    state.has_chosen_planes = view.at("has_chosen_planes");
    state.ghost = view.at("ghost");
    const float aspect = view.at("aspect");
    state.width = static_cast<int>(std::lround(kSceneSize * std::min(aspect, 1.0F)));
    state.height = static_cast<int>(std::lround(kSceneSize / std::max(aspect, 1.0F)));
    return state;
}

}  // namespace

Json pictures_of(const Reading& reading, const Json& view, Language language) {
    const Stage stage{{scene_triangle()}};
    ViewState state = state_of(view);
    const MatrixCaller call = caller_of(reading);
    Shot shot = take_shot(stage, state, call);
    const Canvas canvas = draw_shot(stage, state, shot);
    Json pictures = {
        {"triangle", to_svg(canvas, {{}, {255, 255, 255}, {60, 220, 90}, {90, 160, 255}})},
        {"call", shot.turning_call},
        {"projection_call", describe_call(Function::projection, shot.projection->arguments)},
        {"problems", Json::array()}};
    for (const Text& problem : shot.problems) {
        pictures["problems"].push_back(problem.in(language));
    }
    state.has_chosen_planes = true;
    const Shot squashed = take_shot(stage, state, call);
    pictures["squash"] =
        to_svg(squash_view(*squashed.projection, stage.mesh(state), squashed.model_to_view(), {},
                           {kLeastSquashSide, kLeastSquashSide, view.at("progress")}),
               language);
    return pictures;
}

}  // namespace rasterlab::assignment1
