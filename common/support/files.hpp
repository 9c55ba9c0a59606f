#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace rasterlab {

namespace fs = std::filesystem;

/// A wrong flag or input file. Whoever ran the command can put it right.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The whole file. Throws std::runtime_error with the path and the cause.
std::string read_file(const fs::path& path);

/// Replaces the file in one step, so that a reader finds the old bytes or the new, never a part.
/// Throws std::runtime_error with the path and the cause.
void write_file(const fs::path& path, std::string_view bytes);

}  // namespace rasterlab
