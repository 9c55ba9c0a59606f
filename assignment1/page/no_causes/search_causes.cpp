// Stands in for withheld/search_causes.cpp in a page that a course gives out.
#include "assignment1/page/verdict.hpp"

namespace rasterlab::assignment1 {

std::vector<Cause> search_causes(const Reading& /*reading*/, const Evidence& /*evidence*/) {
    return {};
}

}  // namespace rasterlab::assignment1
