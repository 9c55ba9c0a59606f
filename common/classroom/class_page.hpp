#pragma once

#include "common/classroom/summary.hpp"

namespace rasterlab {

std::string index_html(const ClassSummary& summary, const Assignment& assignment,
                       Language language);

}  // namespace rasterlab
