#pragma once

#include <kainjow/mustache.hpp>

#include <span>
#include "common/judging/svg.hpp"

namespace rasterlab {

using PageData = kainjow::mustache::data;
using PageFields = kainjow::mustache::object;
using PageList = kainjow::mustache::list;

/// Fills in a template of common/grader/reports/templates. `{{name}}` is escaped, and besides
/// `fields` it can use `style`, `lang`, and every "label." message with an underscore for the dot.
std::string render_page(const std::string& name, PageFields fields, Language language,
                        std::span<const Message> more_labels = {});

}  // namespace rasterlab
