// make_goldens FOLDER: writes the scene as the solution draws it.
#include <iostream>

#include "assignment2/autograde/pictures.hpp"
#include "assignment2/linked/calls.hpp"
#include "common/grader/base/png.hpp"
#include "common/student/child_calls.hpp"

int main(int argc, char** argv) try {
    using namespace rasterlab;
    using namespace rasterlab::assignment2;
    if (argc != 2) {
        throw UsageError("name the folder to write to");
    }
    const fs::path folder = argv[1];
    fs::create_directories(folder);
    const Work work = work_in_handout(linked_caller(call_linked));
    for (const int side : {kSceneSide, kReportSide}) {
        for (const bool is_supersampled : {false, true}) {
            write_file(folder / golden_name(side, is_supersampled),
                       encode_png(image_of(work.draw_scene({side, is_supersampled}).picture)));
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << "\n";
    return 1;
}
