#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include "common/support/lists.hpp"

namespace rasterlab {

/// Lowers ASCII letters and leaves every other byte alone.
std::string lower_case(std::string_view text);

std::string trimmed(std::string_view text);

/// Turns "\r\n" and a lone "\r" into "\n".
std::string with_unix_line_ends(std::string_view text);

/// Every piece between separators, empty ones included.
Strings split(std::string_view text, char separator);

/// Lines count from 1. Empty if there is no such line.
std::string line_in(std::string_view text, size_t number);

std::string join(const Strings& pieces, std::string_view separator);

bool contains(std::string_view text, std::string_view part);

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices);

/// The finite decimal number that is the whole of `text`: "20abc" and "nan" give nothing.
std::optional<double> parse_number(std::string_view text);

/// At most three decimals and no trailing zeros: 2.5, 0.866, 35.
std::string short_number(double value);

/// Exactly three decimals, and never "-0.000".
std::string fixed_number(double value);

/// Spells control characters as \x1b and the like, so that a terminal shows them and does not
/// obey them. Tabs stay, and so do line ends if `keep_lines`.
std::string escape_controls(std::string_view text, bool keep_lines = false);

/// An environment variable's value, or `otherwise` if it is unset or empty.
std::string environment_or(const char* variable, const std::string& otherwise);

}  // namespace rasterlab
