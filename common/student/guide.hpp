#pragma once

#include "common/student/project.hpp"

/// What the targets `check`, `watch` and `submit` say to a student.
namespace rasterlab {

struct CheckResult;
enum class Language;

/// Prints the next step, and writes the whole report to a page in the build folder.
void announce(const Project& project, const CheckResult& verdict, Language language);

/// The whole of the `main` behind `check`, and with --submit behind `submit`. It holds none of the
/// student's code, so it can build that, and explain a build that fails.
int run_guide(int argc, char** argv, const Project& project);

/// The whole of the `main` of self_check, which says the same of the code that it was linked with.
/// It exits with 1 if required points are lost.
int run_self_check(int argc, char** argv, const Project& project, LinkedCall call);

}  // namespace rasterlab
