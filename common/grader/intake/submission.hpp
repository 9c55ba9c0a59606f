#pragma once

#include <map>
#include <set>

#include "common/grader/intake/file_kinds.hpp"
#include "common/grader/intake/listing.hpp"
#include "common/grader/source/source.hpp"

namespace rasterlab {

/// A submission's source files, each scanned when it is first needed: some folders hold all of
/// Eigen. Whatever reads them throws Rejection past the limit on source code.
class Submission {
public:
    /// `supplied` headers, by the end of their path, stand in for any that the submission lacks.
    Submission(std::vector<StoredFile> files, const std::string& name_encoding,
               const std::map<std::string, fs::path>& supplied = {});

    bool is_supplied(const Source& source) const;

    const std::vector<StoredFile>& files() const { return unpacked_.files; }

    const Source& source(const StoredFile& file) const;

    /// The source files whose code has one of the names, loosely spelled. With a `home`, only those
    /// of its own tree.
    Sources sources_with(const Strings& names, const std::string& home = {}) const;

    /// Whether the file lies with another assignment or another program than `home` does.
    bool is_foreign(const std::string& name, const std::string& home) const;

    /// The file that an include means in the program of `home`, if it is one of this submission's
    /// or a supplied one. Letter case and wrong folders are forgiven, as other systems and include
    /// paths forgave them, but only an exact path leads out of `home`'s own tree.
    const Source* resolve(const Source& from, const Include& include,
                          const std::string& home) const;

    /// The units and every file that they include, directly or not. The first unit is the home,
    /// unless another is named.
    Sources closure(const Sources& units, const std::string& home = {}) const;

private:
    const Source& keep(const StoredFile& file, Source&& source) const;

    Unpacked unpacked_;
    std::list<StoredFile> supplied_;
    /// By lower-case base name.
    std::multimap<std::string, const StoredFile*> includable_;
    std::set<std::string> folders_with_main_;
    // What has been read so far.
    mutable std::map<std::string, Source> scanned_;
    mutable std::uint64_t scanned_bytes_ = 0;
};

/// The first of the .cpp files for which `likelihood` is greatest. Null if there is none.
template <typename Likelihood>
const Source* likeliest_unit(const Sources& sources, Likelihood likelihood) {
    const Source* best = nullptr;
    for (const Source* source : sources) {
        if (kind_of(source->name) == FileKind::unit &&
            (best == nullptr || likelihood(source) > likelihood(best))) {
            best = source;
        }
    }
    return best;
}

/// Whether `name` is within the folder above the one that holds `home`.
bool is_nearby(const std::string& name, const std::string& home);

/// The usual spelling of an include of Eigen or OpenCV, or nothing for any other header.
std::string library_header(const std::string& include_path);

}  // namespace rasterlab
