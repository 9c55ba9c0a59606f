#include "common/assignment/assignment.hpp"

#include <algorithm>
#include <array>

#include "common/compile/build.hpp"
#include "common/intake/file_kinds.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

/// A file that cannot be read may be the answer, so a submission with nothing better is refused
/// and not marked as empty.
void account_for_damage(const Submission& submission, Evidence& evidence) {
    for (const StoredFile& file : submission.files()) {
        const std::optional<Text> problem = why_unreadable(file);
        if (!problem || std::count(evidence.files.begin(), evidence.files.end(), file.name) > 0 ||
            (!evidence.files.empty() && submission.is_foreign(file.name, evidence.files[0]))) {
            continue;
        }
        if (evidence.answer_digest.empty() && evidence.status != Status::ambiguous) {
            throw Rejection(*problem);
        }
        evidence.notes.push_back({"unreadable", *problem, Doubt::if_points_lost});
        return;
    }
}

/// The answer may be in a document, or under other names, so a person looks before it is a zero.
void name_what_was_handed_in(const std::vector<StoredFile>& files, Evidence& evidence) {
    constexpr size_t kShown = 10;
    std::vector<std::string> names;
    size_t count = 0;
    for (const StoredFile& file : files) {
        if (!file.name.ends_with('/') && ++count <= kShown) {
            names.push_back(shortened(file.name, 200));
        }
    }
    const Text more = count > kShown
                          ? Text(", ") + say("outcome.more", {std::to_string(count - kShown)})
                          : Text();
    if (count > 0) {
        evidence.notes.push_back({"nothing_found",
                                  say("note.nothing_found", {Text(join(names, ", ")) + more}),
                                  Doubt::always});
    }
}

}  // namespace

std::string status_name(Status status) {
    return std::array{"graded",    "compile_error", "no_submission",
                      "ambiguous", "rejected",      "grader_error"}
        .at(static_cast<size_t>(status));
}

std::string particulars(const Evidence& evidence) {
    return evidence.status == Status::ambiguous ? join(evidence.files, "\n") : evidence.log;
}

Evidence grader_fault(const std::exception& error) {
    const bool is_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
    return {Status::grader_error, say("grader_error"),
            is_memory ? "the grader ran out of memory; see `ulimit -v`"
                      : printable(error.what(), true)};
}

Built build_submission(const Assignment& assignment, Toolchain& toolchain,
                       const std::function<std::vector<StoredFile>()>& list_files,
                       const std::string& name_encoding) {
    Built built;
    Evidence& evidence = built.evidence;
    try {
        Submission submission(list_files(), name_encoding, assignment.supplied_headers);
        assignment.build(submission, toolchain, built);
        if (evidence.status == Status::no_submission) {
            name_what_was_handed_in(submission.files(), evidence);
        }
        account_for_damage(submission, evidence);
    } catch (const CompileError& error) {
        evidence.status = Status::compile_error;
        evidence.detail = error.summary;
        evidence.log = error.what();
        // A report that quotes the code does not compile either.
        if (evidence.files.size() == 1 && kind_of(evidence.files[0]) == FileKind::other) {
            evidence.notes.push_back(
                {"nothing_found", say("note.nothing_found", {evidence.files[0]}), Doubt::always});
        } else if (!error.doubt.empty()) {
            evidence.notes.push_back({"may_build_elsewhere", error.doubt, Doubt::always});
        }
    } catch (const Rejection& rejection) {
        evidence.status = Status::rejected;
        evidence.detail = rejection.reason;
    } catch (const std::exception& error) {
        evidence = grader_fault(error);
    }
    evidence.confinement = active_layers();
    return built;
}

Evidence examine_submission(const Assignment& assignment, Toolchain& toolchain, const Built& built,
                            std::uint32_t seed) {
    Evidence evidence = built.evidence;
    try {
        if (evidence.status == Status::graded) {
            assignment.examine(built, toolchain, seed, evidence);
        }
    } catch (const std::exception& error) {
        return grader_fault(error);
    }
    return evidence;
}

}  // namespace rasterlab
