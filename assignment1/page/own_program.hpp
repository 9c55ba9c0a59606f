#pragma once

#include "assignment1/page/way.hpp"

/// Where the student's own program decides how a function is called. The grader runs `main` to find
/// out, and the page can only read it.
namespace rasterlab::assignment1 {

/// It leaves parameters to their defaults, or reads a global variable that other code may set.
bool depends_on_main(const Way& way);

/// For a function with more parameters than the assignment's, a way to call it with `main`'s values
/// for the others. A wrong result may be the fault of those values, so only a right one is given.
std::optional<Way> right_way_from_main(Function function, const Way& bare);

/// Negative planes count if the program passes them and the function does better on them. If its
/// text does not tell, that is added to `unread`.
void settle_planes(Way& projection, std::vector<repair::Unread>& unread);

}  // namespace rasterlab::assignment1
