#pragma once

#include "common/grader/classroom/gradebook/summary.hpp"
#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab {

std::string index_html(const ClassSummary& summary, const Assignment& assignment,
                       Language language);

}  // namespace rasterlab
