#pragma once

#include "common/grader/classroom/state/output_folder.hpp"
#include "common/judging/evidence.hpp"

namespace rasterlab {

struct Attachment {
    /// As the student named it.
    std::string name;
    /// Of its copy, from the output folder.
    std::string path;
};

/// Whether it is for a marker, and no picture.
bool is_write_up(const std::string& name);

/// Copies a student's write-up and pictures to where a marker can open them. What a browser would
/// run, such as HTML or SVG, becomes plain text. `digest` is that of the student's code. Throws
/// OutOfTime.
std::vector<Attachment> save_attachments(const Entrant& entrant, const Evidence& evidence,
                                         const std::string& digest,
                                         const std::string& name_encoding,
                                         const OutputFolder& output);

/// The file that tells a later run which copies are there. It is a draft too, like them.
std::string attachments_memo(const Entrant& entrant);

}  // namespace rasterlab
