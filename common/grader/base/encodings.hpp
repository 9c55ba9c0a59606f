#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rasterlab {

/// Text as it compares: in lower case, with one spelling for "é", and with full-width digits,
/// brackets and spaces as plain ones.
std::string folded(std::string_view text);

/// A column's heading as it compares: folded, and without spaces, hyphens and underscores.
std::string plain_heading(const std::string& heading);

/// Converts from the encoding that a byte-order mark declares, or else from `encoding`, and drops
/// the mark. Returns nothing if the bytes are not in that encoding.
std::optional<std::string> decode_text(std::string bytes, const std::string& encoding);

/// The same, but bytes that are valid UTF-8 are taken for it.
std::optional<std::string> decode_utf8_or(const std::string& bytes, const std::string& encoding);

/// The other way: the text in the encoding that `decode_utf8_or` finds in `model`, with its mark.
std::string encoded_like(const std::string& text, const std::string& model,
                         const std::string& encoding);

}  // namespace rasterlab
