#include "common/support/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <locale>
#include <sstream>

namespace rasterlab {

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lowered;
}

std::string trimmed(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    const size_t first = text.find_first_not_of(kSpace);
    if (first == std::string_view::npos) {
        return {};
    }
    return std::string(text.substr(first, text.find_last_not_of(kSpace) - first + 1));
}

std::string with_unix_line_ends(std::string_view text) {
    std::string converted;
    converted.reserve(text.size());
    for (size_t i = 0; i < text.size(); ++i) {
        if (!text.substr(i).starts_with("\r\n")) {
            converted += text[i] == '\r' ? '\n' : text[i];
        }
    }
    return converted;
}

Strings split(std::string_view text, char separator) {
    Strings pieces;
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::min(text.find(separator, start), text.size());
        pieces.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

std::string line_in(std::string_view text, size_t number) {
    const Strings lines = split(text, '\n');
    return number >= 1 && number <= lines.size() ? lines[number - 1] : "";
}

std::string join(const Strings& pieces, std::string_view separator) {
    std::string joined;
    for (size_t i = 0; i < pieces.size(); ++i) {
        joined.append(i == 0 ? "" : separator).append(pieces[i]);
    }
    return joined;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, text) != choices.end();
}

std::optional<double> parse_number(std::string_view text) {
    std::istringstream stream(trimmed(text));
    stream.imbue(std::locale::classic());
    double value = 0;
    if (stream >> value && stream.eof() && std::isfinite(value)) {
        return value;
    }
    return std::nullopt;
}

std::string fixed_number(double value) {
    if (std::abs(value) >= 1e7) {
        return fmt::format("{:.3e}", value);
    }
    return fmt::format("{:.3f}", std::abs(value) < 0.0005 ? 0.0 : value);
}

std::string short_number(double value) {
    std::string digits = fixed_number(value);
    if (std::abs(value) < 1e7) {
        digits.erase(digits.find_last_not_of('0') + 1);
        digits.erase(digits.find_last_not_of('.') + 1);
    }
    return digits;
}

std::string escape_controls(std::string_view text, bool keep_lines) {
    const auto byte_at = [&](size_t i) {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
    };
    std::string escaped;
    for (size_t i = 0; i < text.size(); ++i) {
        const unsigned byte = byte_at(i);
        const bool is_layout = byte == '\t' || (byte == '\n' && keep_lines);
        if ((byte < 0x20 && !is_layout) || byte == 0x7f) {
            escaped += fmt::format("\\x{:02x}", byte);
        } else if (byte == 0xc2 && (byte_at(i + 1) & 0xe0U) == 0x80) {
            // U+0080 to U+009F: terminals obey these too.
            escaped += fmt::format("\\u{:04x}", byte_at(++i));
        } else {
            escaped += text[i];
        }
    }
    return escaped;
}

std::string environment_or(const char* variable, const std::string& otherwise) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

}  // namespace rasterlab
