// What `rasterlab preview` starts.
#include "common/grader/preview/preview.hpp"

#include "assignment2/autograde/definition.hpp"
#include "assignment2/autograde/examine.hpp"
#include "assignment2/viewer/viewer.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab;
    using namespace rasterlab::assignment2;
    FillViewer viewer;
    return preview_submission(argc, argv, definition(), viewer, [&](const Runner& runner) {
        return viewer.show(judge_submission(runner, matrices::kDefaultSeed));
    });
}
