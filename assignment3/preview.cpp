// What `rasterlab preview` starts.
#include "common/grader/preview/preview.hpp"

#include "assignment3/autograde/definition.hpp"
#include "assignment3/autograde/examine.hpp"
#include "assignment3/viewer/viewer.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab;
    assignment3::ShadingViewer viewer;
    return preview_submission(argc, argv, assignment3::definition(), viewer,
                              [&](const Runner& runner) {
                                  viewer.show(assignment3::work_of(runner, false));
                                  return Text();
                              });
}
