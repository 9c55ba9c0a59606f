#include "common/grader/classroom/state/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "common/grader/classroom/state/replacement.hpp"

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

bool is_copy(const FolderPlaces& places) {
    return !places.then.empty() && fs::exists(places.then / kStateFolder);
}

/// The file that stands to the output folder now as the stored one did then.
fs::path counterpart_of(const fs::path& stored, const FolderPlaces& places) {
    if (places.then.empty()) {
        return namesake_near(places.now, stored).value_or(stored);
    }
    return (places.now / stored.lexically_relative(places.then)).lexically_normal();
}

/// Whether the output folder has gone from its old place, and brought none of its files along.
bool has_moved_alone(const StoredSettings& stored, const FolderPlaces& places) {
    const auto has_come_along = [&](const Flag& flag) {
        const fs::path file =
            flag.is_file && stored.contains(flag.name) ? stored.at(flag.name) : "";
        return !file.empty() && counterpart_of(file, places) != file &&
               fs::exists(counterpart_of(file, places));
    };
    return !is_copy(places) && std::ranges::none_of(kFlags, has_come_along);
}

fs::path file_meant(const std::string& flag, const StoredSettings& settings,
                    const FolderPlaces& places) {
    fs::path stored = settings.at(flag);
    fs::path own = counterpart_of(stored, places);
    if (own == stored || has_moved_alone(settings, places)) {
        return stored;
    }
    if (!fs::exists(own)) {
        throw name_it_again(flag,
                            fmt::format("this folder was copied or moved from {}, where {} was "
                                        "{}. Here there is no {}",
                                        places.then.string(), flag, stored.string(), own.string()));
    }
    // Unless it is known for a copy, it may have been put beside another course's file.
    if (!is_copy(places) && fs::exists(stored) && digest_if_there(own) != digest_if_there(stored)) {
        throw name_it_again(flag, fmt::format("the file for {} could be {}, as last time, or {}",
                                              flag, stored.string(), own.string()));
    }
    return own;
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
            value = is_file ? file_meant(name, stored, places).string() : stored.at(name);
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
