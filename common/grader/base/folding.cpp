#include <utf8proc.h>

#include <memory>

#include "common/grader/base/encodings.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {

std::string folded(std::string_view text) {
    const std::string valid = printable(text, true);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())),
        std::free);
    return result ? reinterpret_cast<const char*>(result.get()) : valid;
}

std::string plain_heading(const std::string& heading) {
    std::string plain = folded(heading);
    std::erase_if(plain, [](char letter) { return contains(" _-\n", {&letter, 1}); });
    return plain;
}

}  // namespace rasterlab
