#include "common/student/flags.hpp"

#include <getopt.h>

#include "common/judging/text_page.hpp"
#include "common/support/files.hpp"

namespace rasterlab {
namespace {

/// What `getopt_long` returns for a long name is this, plus its flag's place in the list.
constexpr int kFirstLongCode = 256;

struct OptionTables {
    /// The colon has a missing value reported apart from an unknown flag.
    std::string letters = ":";
    std::vector<option> words = {};
};

OptionTables tables_for(const std::vector<Flag>& flags) {
    OptionTables tables;
    int code = kFirstLongCode;
    for (const Flag& flag : flags) {
        for (const std::string* name : {&flag.name, &flag.other_name}) {
            if (name->starts_with("--")) {
                tables.words.push_back({name->c_str() + 2,
                                        flag.form.empty() ? no_argument : required_argument,
                                        nullptr, code});
            } else if (name->starts_with('-')) {
                tables.letters += name->substr(1) + (flag.form.empty() ? "" : ":");
            }
        }
        ++code;
    }
    tables.words.emplace_back();
    return tables;
}

[[noreturn]] void refuse(const std::string& word, const char* why) {
    throw UsageError(word + why + ". See --help");
}

}  // namespace

FlagValues read_flags(const std::vector<Flag>& flags, Strings arguments) {
    const OptionTables tables = tables_for(flags);
    arguments.insert(arguments.begin(), "");
    std::vector<char*> words;
    for (std::string& argument : arguments) {
        words.push_back(argument.data());
    }
    const int count = static_cast<int>(words.size());
    words.push_back(nullptr);

    FlagValues values;
    optind = 0;
    for (int code = 0; (code = getopt_long(count, words.data(), tables.letters.c_str(),
                                           tables.words.data(), nullptr)) != -1;) {
        if (code == '?' || code == ':') {
            const bool is_letter = optopt > 0 && optopt < kFirstLongCode;
            refuse(is_letter ? std::string{'-', static_cast<char>(optopt)} : words[optind - 1],
                   code == ':' ? " needs a value" : " is not an option");
        }
        const std::string letter{'-', static_cast<char>(code)};
        const auto has_letter = [&](const Flag& one) {
            return one.name == letter || one.other_name == letter;
        };
        const Flag& flag =
            code < kFirstLongCode ? *first_where(flags, has_letter) : flags[code - kFirstLongCode];
        if (!values.emplace(flag.name, flag.form.empty() ? "" : optarg).second) {
            refuse(flag.name, " is given twice");
        }
    }
    for (const Flag& flag : flags) {
        if (!flag.name.starts_with('-') && optind < count) {
            values[flag.name] = words[optind++];
        }
    }
    if (optind < count) {
        refuse(words[optind], " is not expected");
    }
    return values;
}

std::string describe_flags(const std::vector<Flag>& flags, Language language) {
    TextPage page{{language, standard_output()}};
    for (const Flag& flag : flags) {
        const std::string names =
            flag.name + (flag.other_name.empty() ? "" : ", " + flag.other_name);
        page.add_labelled(names + " " + flag.form, Tint::plain, flag.help, 2, 25);
    }
    return page.text;
}

std::array<int, 2> read_pixel(const std::string& flag, const std::string& text, int side) {
    const Strings pieces = split(text, ',');
    const auto coordinate = [&](size_t index) {
        const double number = pieces.size() == 2 ? parse_number(pieces[index]).value_or(-1) : -1;
        if (number < 0 || number >= side || number != static_cast<int>(number)) {
            throw UsageError(flag + " needs two whole numbers from 0 to " +
                             std::to_string(side - 1) + ", such as 350,589, not \"" + text + "\"");
        }
        return static_cast<int>(number);
    };
    return {coordinate(0), coordinate(1)};
}

}  // namespace rasterlab
