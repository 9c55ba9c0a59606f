#pragma once

#include <kainjow/mustache.hpp>
#include <span>
#include "common/judging/evidence.hpp"
#include "common/judging/figure.hpp"

namespace rasterlab {

using PageData = kainjow::mustache::data;
using PageFields = kainjow::mustache::object;
using PageList = kainjow::mustache::list;

/// Fills in a template of common/grader/reports/templates. `{{name}}` is escaped, and besides
/// `fields` it can use `style`, `lang`, and every "label." message with an underscore for the dot.
std::string render_page(const std::string& name, PageFields fields, Language language,
                        std::span<const Message> more_labels = {});

/// The report's fields for the graded code, with its causes marked, and for the list of files.
PageFields contents_fields(const Evidence& evidence, Language language);

/// The id of that line of that file in the report.
std::string line_anchor(const Evidence& evidence, const std::string& file, size_t line);

}  // namespace rasterlab
