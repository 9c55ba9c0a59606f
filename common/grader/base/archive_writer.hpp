#pragma once

#include <map>
#include <string>

#include "common/support/files.hpp"

namespace rasterlab {

/// Bytes by path. A file that starts with "#!" is made executable.
using FileSet = std::map<std::string, std::string>;

enum class ArchiveFormat { zip, tar, tar_gz, seven_zip };

/// The same files always give the same bytes.
std::string pack(const FileSet& files, ArchiveFormat format);

/// Writes a zip of these files, by their names in it, holding only one at a time in memory.
void zip_files(const std::map<std::string, fs::path>& files, const fs::path& zip);

}  // namespace rasterlab
