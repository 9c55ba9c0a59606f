#include "common/support/text.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

std::string fill_in(std::string_view pattern, const std::vector<Text>& arguments,
                    Language language) {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Text& argument : arguments) {
        values.push_back(argument.in(language));
    }
    return fmt::vformat(pattern, values);
}

}  // namespace

Language language_of_locale() {
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string value = environment_or(variable, "");
        if (!value.empty()) {
            return value.starts_with("zh") ? Language::zh : Language::en;
        }
    }
    return Language::en;
}

Language language_named(std::string_view name) {
    if (name == "en") {
        return Language::en;
    }
    return name == "zh" ? Language::zh : language_of_locale();
}

Text operator+(const Text& left, const Text& right) {
    return {left.en + right.en, left.zh + right.zh};
}

Text format_message(const Message& message, const std::vector<Text>& arguments) {
    return {fill_in(message.en, arguments, Language::en),
            fill_in(message.zh, arguments, Language::zh)};
}

}  // namespace rasterlab
