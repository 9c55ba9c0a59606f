#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include "common/support/lists.hpp"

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
    template <std::integral Count>
    requires(sizeof(Count) > 1) Text(Count count) : Text(std::to_string(count)) {}

    const std::string& in(Language language) const { return language == Language::zh ? zh : en; }
    bool empty() const { return en.empty(); }
    bool operator==(const Text&) const = default;
};

Text operator+(const Text& left, const Text& right);

/// One entry of a catalogue. `{0}`, `{1}` and so on stand for its arguments.
struct Message {
    const char* id;
    const char* en;
    const char* zh;
};

Text format_message(const Message& message, const std::vector<Text>& arguments = {});

/// The message whose id is `id` followed by `ending`. It is looked up while compiling, so an id
/// that the catalogue lacks is a compile error.
consteval const Message* find_message(const Message* first, const Message* last, const char* id,
                                      const char* ending = "") {
    for (const Message* message = first; message != last; ++message) {
        const char* have = message->id;
        const char* start = id;
        const char* rest = ending;
        for (; *start != 0 && *have == *start; ++start) {
            ++have;
        }
        for (; *start == 0 && *rest != 0 && *have == *rest; ++rest) {
            ++have;
        }
        if (*start == 0 && *rest == 0 && *have == 0) {
            return message;
        }
    }
    throw "the catalogue has no message with this id";
}

/// A message of that catalogue, which is written as its id.
template <const auto& catalogue>
struct MessageIn {
    consteval MessageIn(const char* id)
        : message(find_message(std::begin(catalogue), std::end(catalogue), id)) {}

    const Message* message;
};

}  // namespace rasterlab
