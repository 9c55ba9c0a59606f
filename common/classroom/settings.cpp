#include "common/classroom/settings.hpp"

#include <fmt/format.h>

#include <optional>

#include "common/classroom/replacement.hpp"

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

UsageError name_it_again(const std::string& flag, const std::string& problem) {
    return UsageError(
        fmt::format("{}. Name it again with {}, or start from the defaults with --forget-settings",
                    problem, flag));
}

/// The nearest file, in the output folder or up to two above it, whose path ends as this one does.
std::optional<fs::path> namesake_near(fs::path folder, const fs::path& file) {
    for (int level = 0; level < 3; ++level, folder = folder.parent_path()) {
        for (fs::path start = file.root_path(); const fs::path& part : file.relative_path()) {
            if (const fs::path namesake = folder / file.lexically_relative(start);
                fs::is_regular_file(namesake)) {
                return namesake;
            }
            start /= part;
        }
    }
    return std::nullopt;
}

/// For a record that does not say where its folder was, and so cannot tell that it is a copy.
fs::path file_near(const fs::path& folder, const std::string& flag, const fs::path& stored) {
    fs::path own = namesake_near(folder, stored).value_or(stored);
    if (fs::exists(stored) && digest_if_there(own) != digest_if_there(stored)) {
        throw name_it_again(flag, fmt::format("the file for {} could be {}, as last time, or {}",
                                              flag, stored.string(), own.string()));
    }
    return own;
}

/// The file that stands to the output folder now as the stored one did then.
fs::path file_meant(const FolderPlaces& places, const std::string& flag, const fs::path& stored) {
    if (places.then.empty()) {
        return file_near(places.now, flag, stored);
    }
    fs::path own = (places.now / stored.lexically_relative(places.then)).lexically_normal();
    if (own == stored || fs::exists(own)) {
        return own;
    }
    if (fs::exists(places.then / kStateFolder)) {
        throw name_it_again(
            flag, fmt::format("this folder is a copy of {}, whose {} was {}, and there is no {}",
                              places.then.string(), flag, stored.string(), own.string()));
    }
    // The output folder was moved by itself.
    return stored;
}

/// Its folder's links are followed, so that it compares with the output folder's path.
fs::path whole_path(const fs::path& file) {
    return fs::weakly_canonical(fs::absolute(file).parent_path()) / file.filename();
}

}  // namespace

SettingsInForce settings_in_force(const Settings& given, StoredSettings stored,
                                  const FolderPlaces& places) {
    SettingsInForce in_force{given, {}, {}};
    for (const auto& [name, member, is_file] : kFlags) {
        std::string& value = in_force.settings.*member;
        if (!value.empty()) {
            // A file that is named again may have been saved in another encoding.
            stored.erase(name + std::string("-encoding"));
            in_force.to_store[name] = is_file ? whole_path(value).string() : value;
        } else if (stored.contains(name)) {
            value = is_file ? file_meant(places, name, stored.at(name)).string() : stored.at(name);
            in_force.to_store[name] = value;
            in_force.recalled.push_back(name + (" " + value));
            if (is_file && !fs::exists(value)) {
                throw name_it_again(
                    name, fmt::format("the file that was given to {} last time, {}, is gone", name,
                                      value));
            }
        }
    }
    return in_force;
}

}  // namespace rasterlab
