#include "common/grader/base/encodings.hpp"

#include <iconv.h>

#include "common/support/files.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

std::optional<std::string> marked_encoding(std::string_view bytes) {
    for (const auto& [mark, encoding] :
         {std::pair(kUtf8Mark, "UTF-8"), {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}}) {
        if (bytes.starts_with(mark)) {
            return encoding;
        }
    }
    return std::nullopt;
}

std::string utf8_or(const std::string& bytes, const std::string& encoding) {
    // UTF-16 with only English in it is valid too, but for its zeros.
    return is_utf8(bytes) && bytes.find('\0') == std::string::npos ? "UTF-8" : encoding;
}

std::optional<std::string> converted(std::string bytes, const std::string& from_encoding,
                                     const std::string& to_encoding) {
    iconv_t converter = iconv_open(to_encoding.c_str(), from_encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw UsageError("there is no text encoding called " + from_encoding);
    }
    std::string text(4 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    size_t unread = bytes.size();
    size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return unread == 0 ? std::optional(text) : std::nullopt;
}

}  // namespace

std::optional<std::string> decode_text(std::string bytes, const std::string& encoding) {
    const std::string declared = marked_encoding(bytes).value_or(encoding);
    const std::optional<std::string> text = converted(std::move(bytes), declared, "UTF-8");
    return text && text->starts_with(kUtf8Mark) ? text->substr(kUtf8Mark.size()) : text;
}

std::optional<std::string> decode_utf8_or(const std::string& bytes, const std::string& encoding) {
    return decode_text(bytes, utf8_or(bytes, encoding));
}

std::string encoded_like(const std::string& text, const std::string& model,
                         const std::string& encoding) {
    const std::optional<std::string> marked = marked_encoding(model);
    return converted(std::string(marked ? kUtf8Mark : "") + text, "UTF-8",
                     marked.value_or(utf8_or(model, encoding)))
        .value();
}

}  // namespace rasterlab
