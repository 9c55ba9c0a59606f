#include "common/text/flags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/io/files.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {

FlagValues read_flags(const std::vector<Flag>& flags, const std::vector<std::string>& arguments) {
    FlagValues values;
    bool flags_have_ended = false;
    for (size_t i = 0; i < arguments.size(); ++i) {
        const std::string& word = arguments[i];
        if (word == "--" && !flags_have_ended) {
            flags_have_ended = true;
            continue;
        }
        const bool is_flag = !flags_have_ended && word.size() > 1 && word[0] == '-';
        const bool is_long = word.starts_with("--");
        const std::string name = word.substr(0, is_long ? word.find('=') : 2);
        const auto flag = std::find_if(flags.begin(), flags.end(), [&](const Flag& one) {
            return is_flag ? one.name == name || one.other_name == name
                           : one.name[0] != '-' && !values.contains(one.name);
        });
        if (flag == flags.end()) {
            throw UsageError("\"" + word + "\" was not expected. See --help");
        }
        const std::string joined =
            word.substr(std::min(word.size(), name.size() + (is_long ? 1 : 0)));
        if (!is_flag) {
            values[flag->name] = word;
        } else if (flag->form.empty()) {
            if (is_one_of(lower_case(joined), {"false", "off", "no", "0"})) {
                values.erase(flag->name);
            } else if (is_one_of(lower_case(joined), {"", "true", "on", "yes", "1"})) {
                values[flag->name] = "";
            } else {
                throw UsageError(name + " takes no value. See --help");
            }
        } else if (values.contains(flag->name) || (word == name && i + 1 == arguments.size())) {
            throw UsageError(name + " needs one value: " + flag->form + ". See --help");
        } else {
            values[flag->name] = word == name ? arguments[++i] : joined;
        }
    }
    return values;
}

std::vector<Flag> with_usual_flags(std::vector<Flag> flags, bool takes_submission) {
    // clang-format off
    flags.insert(flags.end(), {
        {"--lang", "en|zh", {"The language of messages; the locale's by default", "提示所用的语言，默认跟随系统"}},
        {"--version", "", {"Print the version", "显示版本"}},
        {"--help", "", {"Print this help", "显示本帮助"}, "-h"},
    });
    if (takes_submission) {
        flags.insert(flags.begin(), {"PATH", "", {"A source file, a folder or an archive", "源文件、文件夹或压缩包"}});
        // `rasterlab` has read it already, to choose this program.
        flags.push_back({"--assignment", "N", {"Which assignment; 1 by default", "第几次作业，默认为 1"}});
    }
    // clang-format on
    return flags;
}

Language language_in(const FlagValues& values) {
    const std::string name = values.contains("--lang") ? values.at("--lang") : "";
    if (values.contains("--lang") && !is_one_of(name, {"en", "zh"})) {
        throw UsageError("--lang needs en or zh, not \"" + name + "\"");
    }
    return language_named(name);
}

std::string submission_in(const FlagValues& values) {
    if (!values.contains("PATH")) {
        throw UsageError("PATH is required. See --help");
    }
    if (!fs::exists(values.at("PATH"))) {
        throw UsageError("PATH: Path does not exist: " + values.at("PATH"));
    }
    return values.at("PATH");
}

std::string describe_flags(const std::vector<Flag>& flags, Language language) {
    std::string text;
    for (const Flag& flag : flags) {
        const std::string names =
            flag.name + (flag.other_name.empty() ? "" : ", " + flag.other_name);
        text += fmt::format("  {:25}{}\n", names + " " + flag.form, flag.help.in(language));
    }
    return text;
}

}  // namespace rasterlab
