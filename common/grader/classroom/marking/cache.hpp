#pragma once

#include "common/grader/classroom/marking/marks.hpp"
#include "common/grader/classroom/state/output_folder.hpp"
#include "common/grader/sandbox/time_limit.hpp"

namespace rasterlab {

/// Remembers each student's compiled code and evidence, so that a new rubric needs no compiling and
/// a stopped run resumes. An entry counts only for the same files and the same grader.
struct EvidenceCache {
    const Assignment& assignment;
    Toolchain& toolchain;
    const OutputFolder& output;
    std::string fingerprint;
    std::string name_encoding;
    const Rubric& rubric;

    /// How the grader has already failed on a student's own files, and on what a person chose in
    /// their place. It does not read those again, and gives a `grader_error` for them.
    struct Faults {
        std::string own;
        std::string chosen;
    } faults = {};

    struct Found {
        Evidence evidence;
        /// Of the student's files. It is the same whether the class is zipped or not.
        std::string digest = {};
        /// Nothing usable was remembered.
        bool was_compiled = false;
        /// Of the time for grading it.
        double spare_seconds = kGradingSeconds;
    };

    /// Throws only if it cannot write.
    Found evidence_for(const Entrant& entrant) const;

    /// The same for what a person chose in its place. `digest` is the submission's own.
    Found evidence_for_choice(const Entrant& entrant, const std::string& digest,
                              const MarksRow& marks) const;
};

}  // namespace rasterlab
