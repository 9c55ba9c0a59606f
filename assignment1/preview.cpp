// What `rasterlab preview` starts.
#include "common/grader/preview/preview.hpp"

#include "assignment1/autograde/definition.hpp"
#include "assignment1/autograde/functions.hpp"
#include "assignment1/viewer/viewer.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab;
    using namespace rasterlab::assignment1;
    MatrixViewer viewer;
    return preview_submission(argc, argv, definition(), viewer, [&](const Runner& runner) {
        viewer.show(confined_matrix_caller(runner));
        return Text();
    });
}
