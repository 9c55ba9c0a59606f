#include "common/support/unicode.hpp"
#include <utf8.h>
#include <algorithm>
#include <iterator>
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

bool starts_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80;
}

}  // namespace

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

std::string abridged(std::string_view bytes, size_t limit) {
    const std::string safe = printable(bytes);
    return safe.size() <= limit ? safe : shortened(safe, limit) + "...";
}

std::string first_letter(std::string_view text) {
    size_t size = 1;
    while (size < text.size() && !starts_character(text[size])) {
        ++size;
    }
    return std::string(text.substr(0, size));
}

size_t count_characters(std::string_view bytes) {
    return std::ranges::count_if(bytes, starts_character);
}

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    utf8::utf8to32(text.begin(), text.end(), std::back_inserter(characters));
    return characters;
}

}  // namespace rasterlab
