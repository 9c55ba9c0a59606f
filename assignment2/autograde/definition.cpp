#include "assignment2/autograde/definition.hpp"

#include "assignment2/autograde/examine.hpp"
#include "assignment2/autograde/functions.hpp"
#include "assignment2/autograde/pictures.hpp"
#include "assignment2/autograde/trial.hpp"

namespace rasterlab::assignment2 {

Assignment definition() {
    const fs::path course = data_path("assignment2/autograde/course");
    return {.number = 2,
            .folder = "assignment2",
            .title = tell("title"),
            .topic = "Triangles",
            .keywords = {"triangle", "z-buffer", "zbuffer", "depth", "三角形", "深度", "光栅化"},
            .answer_file = "triangles.cpp",
            .functions = {kFillFunction},
            .other_functions = {kInsideFunction},
            .foreign_names = {"set_fragment_shader", "set_texture", "fragment_shader"},
            .supplied_headers = {{"triangles.hpp", data_path("assignment2/triangles.hpp")},
                                 {"rasterizer.hpp", course / "rasterizer.hpp"},
                                 {"Triangle.hpp", course / "Triangle.hpp"}},
            .more_kit_sources = {data_path("common/grader/driver/kit"),
                                 data_path("common/grader/repair/guesses/kit"),
                                 data_path("common/judging/matrices/projection_form.hpp"),
                                 data_path("assignment2/linked/frame_calls.hpp")},
            .data_folders = {data_path(kGoldenFolder), course},
            .items = rubric_items(),
            .finding_ids = finding_ids(),
            .finding_words = finding_words(),
            .steps = steps(),
            .plan = plan_for,
            .find_functions = find_functions,
            .examine = examine,
            .try_guesses = try_guesses};
}

}  // namespace rasterlab::assignment2
