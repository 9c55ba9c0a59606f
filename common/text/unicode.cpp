#include "common/text/unicode.hpp"

#include <iconv.h>
#include <utf8.h>
#include <utf8proc.h>

#include <iterator>
#include <memory>

#include "common/io/files.hpp"
#include "common/text/strings.hpp"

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

std::string folded(std::string_view text) {
    const std::string valid = printable(text, true);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())),
        std::free);
    return result ? reinterpret_cast<const char*>(result.get()) : valid;
}

std::optional<std::string> decode_text(std::string bytes, const std::string& encoding) {
    constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
    std::string declared = bytes.starts_with(kUtf8Mark) ? "UTF-8" : encoding;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        declared = "UTF-16";
    }
    iconv_t converter = iconv_open("UTF-8", declared.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw UsageError("there is no text encoding called " + encoding);
    }
    std::string text(4 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    size_t unread = bytes.size();
    size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    if (unread != 0) {
        return std::nullopt;
    }
    text.resize(text.size() - room);
    return text.starts_with(kUtf8Mark) ? text.substr(kUtf8Mark.size()) : text;
}

std::optional<std::string> decode_utf8_or(const std::string& bytes, const std::string& encoding) {
    // UTF-16 with only English in it is valid too, but for its zeros.
    return decode_text(
        bytes, is_utf8(bytes) && bytes.find('\0') == std::string::npos ? "UTF-8" : encoding);
}

}  // namespace rasterlab
