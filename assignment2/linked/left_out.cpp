// The linker takes this only if triangles.cpp has no bonus. The build gives it the bonus's name,
// so that a grader who is handed the whole folder does not take it for an answer.
#include "triangles.hpp"

void BONUS_FUNCTION(const Triangle& /*t*/, Frame& /*frame*/) {}
