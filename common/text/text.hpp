#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rasterlab {

enum class Language { en, zh };

/// Chinese when LC_ALL, LC_MESSAGES or LANG (the first that is set) starts with "zh".
Language language_of_locale();

/// "en" or "zh". Any other name, the empty one included, gives the locale's language.
Language language_named(std::string_view name);

/// One piece of feedback in every language, so that a stored result can be shown in either.
struct Text {
    std::string en;
    std::string zh;

    Text() = default;
    Text(std::string english, std::string chinese)
        : en(std::move(english)), zh(std::move(chinese)) {}
    /// Names, numbers and code read the same in both.
    Text(const std::string& verbatim) : en(verbatim), zh(verbatim) {}

    const std::string& in(Language language) const { return language == Language::zh ? zh : en; }
    bool empty() const { return en.empty(); }
    bool operator==(const Text&) const = default;
};

Text operator+(const Text& left, const Text& right);

/// One entry of the catalogue. `{0}`, `{1}` and so on stand for its arguments.
struct Message {
    std::string_view key;
    std::string_view en;
    std::string_view zh;
};

/// The part of the catalogue that every assignment shares.
std::span<const Message> common_messages();

/// Fills in the message `key`. Throws std::logic_error if `messages` has none.
Text format_message(std::span<const Message> messages, std::string_view key,
                    const std::vector<Text>& arguments);

inline Text say(std::string_view key, const std::vector<Text>& arguments = {}) {
    return format_message(common_messages(), key, arguments);
}

}  // namespace rasterlab
