#pragma once

#include "common/classroom/summary.hpp"

namespace rasterlab {

std::string index_html(const ClassSummary& summary, Language language);

}  // namespace rasterlab
