#include "common/classroom/settings.hpp"

#include <fmt/format.h>

#include "common/io/files.hpp"

namespace rasterlab {
namespace {

struct Flag {
    const char* name;
    std::string Settings::*value;
    bool is_file = false;
};

// A file comes before its encoding.
constexpr Flag kFlags[] = {{"--rubric", &Settings::rubric, true},
                           {"--roster", &Settings::roster, true},
                           {"--overrides", &Settings::overrides, true},
                           {"--groups", &Settings::groups, true},
                           {"--pattern", &Settings::pattern},
                           {"--id-column", &Settings::id_column},
                           {"--grade-column", &Settings::grade_column},
                           {"--zip-encoding", &Settings::zip_encoding},
                           {"--csv-encoding", &Settings::csv_encoding},
                           {"--roster-encoding", &Settings::roster_encoding},
                           {"--overrides-encoding", &Settings::overrides_encoding},
                           {"--lang", &Settings::language},
                           {"--hints", &Settings::hints}};

}  // namespace

SettingsInForce settings_in_force(const Settings& given, StoredSettings stored) {
    SettingsInForce in_force{given, {}, {}};
    for (const auto& [name, member, is_file] : kFlags) {
        std::string& value = in_force.settings.*member;
        if (!value.empty()) {
            // A file that is named again may have been saved in another encoding.
            stored.erase(name + std::string("-encoding"));
            in_force.to_store[name] =
                is_file ? fs::absolute(value).lexically_normal().string() : value;
        } else if (stored.contains(name)) {
            in_force.to_store[name] = value = stored.at(name);
            in_force.recalled.push_back(name + (" " + value));
            if (is_file && !fs::exists(value)) {
                throw UsageError(
                    fmt::format("the file that was given to {0} last time, {1}, is gone. Name it "
                                "again with {0}, "
                                "or start from the defaults with --forget-settings",
                                name, value));
            }
        }
    }
    return in_force;
}

}  // namespace rasterlab
