#pragma once

#include <map>

#include "common/intake/listing.hpp"
#include "common/intake/source.hpp"

namespace rasterlab {

/// A submission's source files, each scanned when it is first needed: some folders hold all of
/// Eigen. Whatever reads them throws Rejection past the limit on source code.
class Submission {
public:
    /// `supplied` headers, by name, stand in for any that the submission includes and lacks.
    Submission(std::vector<StoredFile> files, const std::string& name_encoding,
               const std::map<std::string, fs::path>& supplied = {});

    bool is_supplied(const Source& source) const;

    const std::vector<StoredFile>& files() const { return unpacked_.files; }

    const Source& source(const StoredFile& file);

    /// The source files that hold one of the words, outside comments or not.
    std::vector<const Source*> sources_with(const std::vector<std::string>& words);

    /// The file of this submission that an include means, if any. Letter case and wrong folders
    /// are forgiven, as other systems and include paths forgave them.
    const Source* resolve(const Source& from, const Include& include);

    /// `start` and every file that it includes, directly or not.
    std::vector<const Source*> closure(const Source& start);
    /// The same for each in turn, with no file twice.
    std::vector<const Source*> closure(const std::vector<const Source*>& starts);

private:
    Unpacked unpacked_;
    std::list<StoredFile> supplied_;
    std::map<std::string, Source> scanned_;
    /// By lower-case base name.
    std::multimap<std::string, const StoredFile*> includable_;
    std::uint64_t scanned_bytes_ = 0;
};

/// How many leading folders two names share.
size_t shared_folders(const std::string& left, const std::string& right);

/// Whether `name` is within the folder above the one that holds `home`.
bool is_nearby(const std::string& name, const std::string& home);

/// The usual spelling of an include of Eigen or OpenCV, or nothing for any other header.
std::string library_header(const std::string& include_path);

}  // namespace rasterlab
