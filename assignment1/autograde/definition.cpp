#include "assignment1/autograde/definition.hpp"

#include "assignment1/autograde/candidates.hpp"
#include "assignment1/autograde/convention_words.hpp"
#include "assignment1/autograde/examine.hpp"
#include "assignment1/autograde/functions.hpp"
#include "assignment1/autograde/own_view.hpp"
#include "assignment1/judge/assess.hpp"
#include "assignment1/judge/messages.hpp"
#include "common/judging/matrices/finding_words.hpp"

namespace rasterlab::assignment1 {
namespace {

fs::path golden_folder() {
    return data_path("assignment1/autograde/golden");
}

Strings finding_ids() {
    Strings ids;
    const auto add = [&](Function function, std::initializer_list<const char*> suffixes) {
        for (const char* suffix : suffixes) {
            ids.push_back(short_name(function) + "." + suffix);
        }
    };
    for (const Function function : kFunctions) {
        add(function, {"missing", "not_implemented", "crashed", "timed_out", "not_finite",
                       "degrees_as_radians"});
        if (function != Function::projection) {
            add(function, {"clockwise", "not_a_rotation", "wrong_axis", "wrong_angle"});
        }
    }
    add(Function::rotation, {"axis_not_normalized"});
    add(Function::projection,
        {"wrong_w_row", "upside_down", "mirrored", "fov_not_halved", "wrong_aspect", "wrong_scale",
         "planes_behind_camera", "wrong_depth"});
    return ids;
}

const Goldens& goldens() {
    static const Goldens loaded = load_goldens(golden_folder());
    return loaded;
}

Evidence examine_confined(const Runner& runner, std::uint32_t seed) {
    const bool is_in_handout =
        runner.function(function_name(Function::projection)).traits.is_in_handout;
    return examine(confined_matrix_caller(runner), goldens(), seed,
                   clip_space_of(runner.conventions()),
                   runner.is_trial() ? std::nullopt : call_own_view(runner), is_in_handout);
}

}  // namespace

Assignment definition() {
    const fs::path course = data_path("common/render/course");
    const fs::path math = data_path("common/math");
    return {.number = 1,
            .folder = "assignment1",
            .title = tell("title"),
            .topic = "Transforms",
            .keywords = {"transform", "rotation", "projection", "变换", "旋转", "投影"},
            .answer_file = "transforms.cpp",
            .functions = {function_name(Function::model), function_name(Function::rotation),
                          function_name(Function::projection)},
            .foreign_names = {"load_colors", "rasterize_triangle", "set_fragment_shader",
                              "set_texture"},
            .supplied_headers = {{"transforms.hpp", data_path("assignment1/transforms.hpp")},
                                 {"rasterizer.hpp", course / "rasterizer.hpp"},
                                 {"rasterizer.h", course / "rasterizer.hpp"},
                                 {"Triangle.hpp", course / "Triangle.hpp"},
                                 {"Triangle.h", course / "Triangle.hpp"},
                                 {"math/camera.hpp", math / "camera.hpp"},
                                 {"math/interpolate.hpp", math / "interpolate.hpp"},
                                 {"math/transform.hpp", math / "transform.hpp"},
                                 {"math/view_volume.hpp", math / "view_volume.hpp"}},
            .data_folders = {golden_folder(), course, math},
            .items = rubric_items(),
            .finding_ids = finding_ids(),
            .finding_words = finding_words(),
            .steps = steps(),
            .chargeable_notes = {"angle_axis", "handout_math"},
            .conventions = clip_space_choices(),
            .convention_words = convention_words,
            .plan = plan_for,
            .find_functions = find_functions,
            .examine = examine_confined,
            .preload = goldens};
}

}  // namespace rasterlab::assignment1
