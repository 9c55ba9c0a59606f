#pragma once

#include <map>
#include <string>

#include "common/support/files.hpp"
#include "common/support/lists.hpp"

namespace rasterlab {

/// The flags of `grade` that an output folder remembers, so that leaving one out of a later run
/// changes no grade. One that is empty was not given.
struct Settings {
    std::string rubric;
    std::string roster;
    std::string overrides;
    std::string pattern;
    std::string id_column;
    std::string grade_column;
    std::string zip_encoding;
    std::string csv_encoding;
    std::string roster_encoding;
    std::string overrides_encoding;
    std::string language;
    std::string hints;
    std::string groups;
};

/// Values by flag.
using StoredSettings = std::map<std::string, std::string>;

struct SettingsInForce {
    Settings settings;
    StoredSettings to_store;
    /// Those that came from the folder and not from the command, as "--flag value".
    Strings recalled;
};

/// Where the output folder was when it stored its settings, if that is known, and where it is.
struct FolderPlaces {
    fs::path then;
    fs::path now;
};

/// Lays the given settings over the stored ones. A folder that was copied or moved together with
/// its files reads its own. Throws UsageError if a stored file has gone, or could be either of two.
SettingsInForce settings_in_force(const Settings& given, StoredSettings stored,
                                  const FolderPlaces& places);

}  // namespace rasterlab
