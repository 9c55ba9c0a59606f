#pragma once

#include <list>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/grader/sandbox/scratch.hpp"
#include "common/support/messages.hpp"

namespace rasterlab {

/// A submission is past a limit, or cannot be read.
struct Rejection : std::runtime_error {
    explicit Rejection(const Text& why) : std::runtime_error(why.en), reason(why) {}
    Text reason;
};

struct StoredFile {
    /// Its path within the submission, as printable UTF-8. A folder's ends in '/'.
    std::string name;
    /// Where its bytes are. Empty for a folder or link, or if they were not worth unpacking.
    fs::path copy;
    std::uint64_t size = 0;
    /// Why it could not be read.
    std::string damage = {};
    /// It is the whole submission, and text, so it is read as a source whatever its name.
    bool is_renamed_source = false;
    /// Its path byte for byte, for a patch. Empty where `name` is that already.
    std::string exact_name = {};
};

inline const std::string& exact_name_of(const StoredFile& file) {
    return file.exact_name.empty() ? file.name : file.exact_name;
}

/// Why a file that may hold the answer cannot be read: it is damaged, too large, or a stand-in
/// for the real one. The text gives the remedy.
std::optional<Text> why_unreadable(const StoredFile& file);

struct ListingLimits {
    std::uint64_t entries;
    std::uint64_t unpacked_bytes;
    int cpu_seconds;
    /// For a class. A student's listing stops one past it, which is enough to refuse that student.
    std::uint64_t entries_per_student = 0;
    /// For write-ups and pictures, apart from the rest. Past it, they are only listed.
    std::uint64_t document_bytes = 0;
};

constexpr ListingLimits kSubmissionLimits{50'000, 2ULL << 30U, 20};

/// The exit status by which rasterlab-unpack says so.
constexpr int kUnpackerOutOfMemory = 4;

/// The encoding of archives' names that are not UTF-8: that of Simplified Chinese Windows.
constexpr const char* kDefaultNameEncoding = "GB18030";

/// Everything under the folder, sorted by name. Links are not followed. In a class, `student_depth`
/// folders wrap the students' entries. Throws Rejection past a limit.
std::vector<StoredFile> list_folder(const fs::path& folder, const ListingLimits& limits,
                                    int student_depth = 0);

/// Unpacks one archive, confined, into `scratch`. If it breaks off, the last file has the archive's
/// own `name` and says why. Throws Rejection past a limit.
std::vector<StoredFile> list_archive(const StoredFile& archive, const Scratch& scratch,
                                     const ListingLimits& limits, const std::string& encoding);

/// The files of a source file, folder or archive, with no archive opened yet. A lone source file
/// comes with the headers beside it that it includes.
std::vector<StoredFile> list_submission(const fs::path& path);

/// A submission's files, with every archive replaced by what it holds.
struct Unpacked {
    std::vector<StoredFile> files;
    std::list<Scratch> scratch;
};

/// Throws Rejection past a limit.
Unpacked unpack_all(std::vector<StoredFile> files, const std::string& encoding,
                    std::uint64_t document_bytes = 0);

/// A submission's folders and source files, for a `ChangeWatch`.
std::vector<fs::path> paths_to_watch(const fs::path& submission);

/// What the names of a submission's files are relative to, as seen from the current folder.
fs::path folder_of_files(const fs::path& submission);

}  // namespace rasterlab
