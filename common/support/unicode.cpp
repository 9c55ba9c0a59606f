#include "common/support/unicode.hpp"
#include <utf8.h>
#include <iterator>
#include "common/support/strings.hpp"

namespace rasterlab {

bool is_utf8(std::string_view bytes) {
    return utf8::is_valid(bytes.begin(), bytes.end());
}

std::string printable(std::string_view bytes, bool keep_lines) {
    // The space is there because older versions throw on a character that the end cuts short.
    const std::string padded = std::string(bytes) + " ";
    std::string valid;
    utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(valid));
    valid.pop_back();
    return escape_controls(valid, keep_lines);
}

std::string shortened(std::string_view text, size_t limit) {
    text = text.substr(0, limit);
    return {text.begin(), utf8::find_invalid(text.begin(), text.end())};
}

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    utf8::utf8to32(text.begin(), text.end(), std::back_inserter(characters));
    return characters;
}

}  // namespace rasterlab
