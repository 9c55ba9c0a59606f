#pragma once

#include "common/student/project.hpp"

/// A student's two programs that show a viewer. Each function is the whole of a `main`.
namespace rasterlab {

class Viewer;

/// On the functions that this program was linked with, so that a debugger can stop in them.
int run_rasterizer(int argc, char** argv, Viewer& viewer, const Project& project,
                   LinkedCall call_linked);

/// At every save it builds again, prints the verdict and redraws the window. It holds none of the
/// student's code, so it outlives their crashes and keeps its view.
int run_watcher(int argc, char** argv, Viewer& viewer, const Project& project);

}  // namespace rasterlab
