#pragma once

#include <map>
#include <string>

namespace rasterlab {

/// Bytes by path. A file that starts with "#!" is made executable.
using FileSet = std::map<std::string, std::string>;

enum class ArchiveFormat { zip, tar };

/// The same files always give the same bytes.
std::string pack(const FileSet& files, ArchiveFormat format);

}  // namespace rasterlab
