// make_goldens FOLDER: writes each picture that a report sets beside a student's.
#include <iostream>

#include "assignment3/judge/pictures/spheres.hpp"
#include "assignment3/linked/calls.hpp"
#include "common/grader/base/png.hpp"
#include "common/student/child_calls.hpp"

int main(int argc, char** argv) try {
    using namespace rasterlab;
    using namespace rasterlab::assignment3;
    if (argc != 2) {
        throw UsageError("name the folder to write to");
    }
    fs::create_directories(argv[1]);
    for (const Motif& motif : all_motifs()) {
        const ColourImage picture =
            picture_of(work_in_handout(linked_caller(call_linked)), motif).value();
        write_file(fs::path(argv[1]) / (motif.golden() + ".png"), encode_png(picture));
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << "\n";
    return 1;
}
