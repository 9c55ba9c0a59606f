#pragma once

#include <string>
#include <string_view>

namespace rasterlab {

bool is_utf8(std::string_view bytes);

/// Anyone's bytes as text that is safe to show: valid UTF-8, with control characters spelled out.
std::string printable(std::string_view bytes, bool keep_lines = false);

/// At most `limit` bytes of valid UTF-8, cut between characters.
std::string shortened(std::string_view text, size_t limit);

/// `printable`, and cut off with "..." after `limit` bytes.
std::string abridged(std::string_view bytes, size_t limit);

/// The bytes of its first character. Empty if it has none.
std::string first_letter(std::string_view text);

/// Anyone's bytes, counted as UTF-8.
size_t count_characters(std::string_view bytes);

/// Of valid UTF-8.
std::u32string characters_of(std::string_view text);

}  // namespace rasterlab
