#pragma once

#include <string>
#include <string_view>

namespace rasterlab {

bool is_utf8(std::string_view bytes);

/// Anyone's bytes as text that is safe to show: valid UTF-8, with control characters spelled out.
std::string printable(std::string_view bytes, bool keep_lines = false);

/// At most `limit` bytes of valid UTF-8, cut between characters.
std::string shortened(std::string_view text, size_t limit);

/// Of valid UTF-8.
std::u32string characters_of(std::string_view text);

}  // namespace rasterlab
