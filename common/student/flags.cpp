#include "common/student/flags.hpp"
#include <fmt/format.h>
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include "common/support/files.hpp"

namespace rasterlab {

FlagValues read_flags(const std::vector<Flag>& flags, const Strings& arguments) try {
    CLI::App app;
    app.set_help_flag();
    FlagValues values;
    for (const Flag& flag : flags) {
        const std::string names =
            flag.name + (flag.other_name.empty() ? "" : "," + flag.other_name);
        if (flag.form.empty() && names.starts_with('-')) {
            app.add_flag_callback(names, [&] { values[flag.name] = ""; });
        } else {
            const auto keep = [&](const CLI::results_t& given) {
                values[flag.name] = given.front();
                return true;
            };
            app.add_option(names, CLI::callback_t(keep))->type_name(flag.form);
        }
    }
    app.parse(Strings(arguments.rbegin(), arguments.rend()));
    return values;
} catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + ". See --help");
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
