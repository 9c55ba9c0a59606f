#pragma once

#include <list>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/sandbox/scratch.hpp"
#include "common/text/text.hpp"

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
};

struct ListingLimits {
    std::uint64_t entries;
    std::uint64_t unpacked_bytes;
    int cpu_seconds;
};

constexpr ListingLimits kSubmissionLimits{50'000, 2ULL << 30U, 20};

/// The encoding of archives' names that are not UTF-8: that of Simplified Chinese Windows.
constexpr const char* kDefaultNameEncoding = "GB18030";

/// Everything under the folder, sorted by name. Links are not followed. Throws Rejection if there
/// are more than `max_entries`.
std::vector<StoredFile> list_folder(const fs::path& folder, std::uint64_t max_entries);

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
Unpacked unpack_all(std::vector<StoredFile> files, const std::string& encoding);

}  // namespace rasterlab
