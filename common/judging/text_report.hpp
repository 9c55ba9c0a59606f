#pragma once

#include "common/judging/text_page.hpp"

/// A result as text.
namespace rasterlab {

/// Everything: each cause and finding, the notes, and the points of each item.
std::string result_text(const Result& result, const TextStyle& style);

/// The screen of a student at work: the steps, and in full only what to do next. `memory` is what
/// `memory_of` gave for the last save.
std::string next_step_text(const Result& result, const std::string& memory, const TextStyle& style);

/// The parts that those share. A section's heading is its line for an editor.
void add_heading(TextPage& page, const Section& section, const Result& result);
void add_section(TextPage& page, const Section& section, const Result& result, bool is_brief);
void add_doubts_and_stop(TextPage& page, const Result& result);
void add_notes(TextPage& page, const Result& result);
void add_warnings(TextPage& page, const Evidence& evidence);
void add_printed(TextPage& page, const Evidence& evidence);
void add_score(TextPage& page, const Result& result);

}  // namespace rasterlab
