#include "assignment3/autograde/definition.hpp"

#include "assignment3/autograde/examine.hpp"
#include "assignment3/autograde/functions.hpp"

namespace rasterlab::assignment3 {

Assignment definition() {
    return {.number = 3,
            .folder = "assignment3",
            .title = tell("title"),
            .topic = "Shading",
            .keywords = {"shading", "shader", "texture", "着色", "纹理"},
            .answer_file = "shading.cpp",
            .functions = {kPhong, kTexture, kBump, kDisplacement, kInterpolation},
            .supplied_headers = {{"shading.hpp", data_path("assignment3/shading.hpp")}},
            .more_kit_sources = {data_path("common/grader/repair/guesses/kit"),
                                 data_path("common/judging/matrices/projection_form.hpp"),
                                 data_path("assignment3/linked/shader_calls.hpp")},
            .data_folders = {data_path(kGoldenFolder)},
            .items = rubric_items(),
            .finding_ids = finding_ids(),
            .finding_words = finding_words(),
            .steps = steps(),
            .plan = plan_for,
            .find_functions = find_functions,
            .examine = examine,
            .try_guesses = try_guesses};
}

}  // namespace rasterlab::assignment3
