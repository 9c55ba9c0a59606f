#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// What a name says about a file. Names use '/' and are matched in either letter case.
namespace rasterlab {

enum class FileKind { unit, header, archive, notes, other };

/// `notes` are the small text files that intake reads: CMakeLists.txt, and platforms' receipts.
FileKind kind_of(std::string_view name);

inline bool is_source(FileKind kind) {
    return kind == FileKind::unit || kind == FileKind::header;
}

/// The most that is read of one file of this kind.
std::uint64_t size_limit(FileKind kind);

/// Whether the path is, or is inside, something that a tool left behind: .git, __MACOSX,
/// CMakeFiles.
bool is_litter(std::string_view name);

std::string base_name(std::string_view name);
/// Up to and including the last '/'.
std::string folder_of(std::string_view name);
/// The base name without its extension, or both of them for .tar.gz and the like.
std::string stem_of(std::string_view name);
/// "main-1.cpp" gives "main.cpp": Canvas numbers an upload whose name it has seen before.
std::string without_upload_number(const std::string& name);

}  // namespace rasterlab
