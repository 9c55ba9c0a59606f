#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// What a name says about a file. Names use '/' and are matched in either letter case.
namespace rasterlab {

enum class FileKind { unit, header, archive, notes, class_metadata, other };

/// main.cpp.txt is a source file: Notepad and mail servers make those.
/// `notes` are the small text files that intake reads: build files, and platforms' receipts.
/// Gradescope's `class_metadata` is large, because it has every attempt's results and pictures.
FileKind kind_of(std::string_view name);

/// CMakeLists.txt or a Visual Studio project. They are read, never run.
bool is_build_file(std::string_view name);
constexpr std::uint64_t kMaxBuildFileBytes = 1U << 20U;

inline bool is_source(FileKind kind) {
    return kind == FileKind::unit || kind == FileKind::header;
}

/// A write-up or a picture, which a marker may want to open. No grade depends on one.
bool is_for_marker(std::string_view name);
constexpr std::uint64_t kMaxDocumentBytes = 32U << 20U;

/// From the last dot on, in lower case.
std::string extension_of(std::string_view name);

/// The most that is read of one file of this kind.
std::uint64_t size_limit(FileKind kind);

/// The number alone, for a message that names a limit.
std::string in_mebibytes(std::uint64_t bytes);

/// Whether the path is, or is inside, something that a tool left behind: .git, __MACOSX,
/// CMakeFiles.
bool is_litter(std::string_view name);

/// A path from an archive, fit to be a name: without "", "." and "..", and with the middle of an
/// overlong one replaced by a number, so that it keeps its first folder, its file and its kind.
std::string tidy_name(std::string path);

std::string base_name(std::string_view name);
/// Up to and including the last '/'.
std::string folder_of(std::string_view name);
/// The base name without its extension, or both of them for .tar.gz and the like.
std::string stem_of(std::string_view name);
/// "main-1.cpp" gives "main.cpp": Canvas numbers an upload whose name it has seen before.
std::string without_upload_number(const std::string& name);

}  // namespace rasterlab
