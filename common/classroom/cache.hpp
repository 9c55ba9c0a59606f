#pragma once

#include "common/assignment/assignment.hpp"
#include "common/classroom/entrant.hpp"

namespace rasterlab {

/// Remembers each student's compiled code and evidence, so that a new rubric needs no compiling and
/// a stopped run resumes. An entry counts only for the same files and the same grader.
struct EvidenceCache {
    const Assignment& assignment;
    Toolchain& toolchain;
    fs::path folder;
    std::string fingerprint;
    std::string name_encoding;
    std::uint32_t seed;

    /// The names of the files that `evidence_for` may write in `folder`.
    static std::vector<std::string> files_for(const Entrant& entrant);

    struct Found {
        Evidence evidence;
        /// Of the student's files. It is the same whether the class is zipped or not.
        std::string digest = {};
        /// Nothing usable was remembered.
        bool was_compiled = false;
    };

    /// Throws only if it cannot write.
    Found evidence_for(const Entrant& entrant) const;
};

}  // namespace rasterlab
