#pragma once

#include <cstdint>
#include <exception>

#include "common/judging/finding.hpp"
#include "common/judging/measured.hpp"

namespace rasterlab {

enum class Status { graded, compile_error, no_submission, ambiguous, rejected, grader_error };

std::string status_name(Status status);

/// In English it is the name.
Text status_text(Status status);

struct RubricItem {
    std::string id;
    Text title;
    bool is_bonus = false;
    /// For a bonus, the function that nothing else needs, if there is one.
    std::string function = {};
    bool is_by_hand = false;
    /// Whatever compiles earns it.
    bool is_for_building = false;
};

/// One thing that earns a share of a rubric item. An item's checks weigh the same.
struct Check {
    std::string item;
    /// The findings that made it fail. None means that it passed.
    Strings lost_to;
    /// It failed, but its picture is still recognisable, and those findings are charged elsewhere.
    bool keeps_share = false;
};

/// Each image is a data URI.
struct PictureSet {
    Text title;
    std::string expected;
    std::string actual;
    std::string difference;
    /// Lit pixels that are missing or should not be there.
    size_t wrong_pixels = 0;
    /// Lines one pixel wide fade when a picture is shrunk, so a page brightens them.
    bool has_thin_lines = true;
    /// The id of the finding that it shows, if it belongs to one. It then has no difference.
    std::string finding = {};
};

/// One of a function's results beside its golden matrix, each as four lines of text.
struct MatrixPair {
    std::string call;
    Strings expected;
    Strings actual;
    /// How many of the function's golden matrices it matched, in any accepted convention.
    size_t matched = 0;
    size_t total = 0;
};

struct Diagram {
    Text title;
    /// A data URI in each language.
    Text image;
    /// The id of the finding that it proves, if it belongs to one.
    std::string finding = {};
};

/// A line of the student's, safe to show.
struct QuotedLine {
    size_t number = 0;
    /// The second, the fourth and so on are marked.
    Strings pieces;
    /// Of the first mark, in the file's own characters.
    size_t column = 1;
};

/// Safe to show, and as wide as it looks.
std::string shown_code(const std::string& code);

/// That line of a file's text. It marks the character at the line's `byte`, or else all its code.
QuotedLine quote_line(const std::string& text, size_t line, std::optional<size_t> byte = {});

/// An error or a warning of the compiler's, in the student's file.
struct CompilerMessage {
    /// Empty if there is no such message.
    std::string file = {};
    QuotedLine line = {};
    std::string words = {};
};

/// One of the assignment's functions, as the student's source has it.
struct WrittenFunction {
    std::string name;
    SourcePlace place;
    /// It uses none of its parameters, like the starter's.
    bool is_stub = false;
};

/// What is wrong in the code, where a finding says what is wrong in its results.
struct Cause {
    std::string id;
    std::string function;
    Text message;
    /// With it and its function's other causes undone, the code was built and judged right,
    /// or if it `leaves_others`, at least rid of what it explains.
    bool verified = false;
    /// The ids of findings, and of the causes that it hides or is hidden by.
    Strings explains = {};
    Strings together_with = {};
    std::string file = {};
    std::vector<QuotedLine> lines = {};
    /// Lines that start with "- " or "+ ".
    Strings fix = {};
    bool leaves_others = false;
    /// The student's own name for the function that has its first line.
    std::string lies_in = function;
    /// The findings and notes that show once it is undone, which keep it out of the patch.
    Strings uncovers = {};
};

bool is_explained(const std::string& finding, const std::vector<Cause>& causes);

struct ListedFile {
    std::string name;
    std::uint64_t size = 0;
};

struct ShownSource {
    std::string name;
    std::string text;
    /// It defines one of the functions, where the others are only included.
    bool is_answer = false;
};

/// What a person needs to see of the files.
struct Contents {
    std::vector<ListedFile> files = {};
    /// How many more there are.
    size_t unlisted = 0;
    std::vector<ShownSource> sources = {};
    /// The same for answers that differ only in comments, spacing and names.
    std::string shape_digest = {};
};

/// Everything that was found out about a submission. No rubric has been applied yet.
struct Evidence {
    Status status = Status::graded;
    /// Why it could not be graded, and the compiler's errors if that is why.
    Text detail = {};
    std::string log = {};
    /// The files that were graded, or the rivals of an ambiguous submission.
    Strings files = {};
    /// Of the files that define the functions. Empty for the untouched starter.
    std::string answer_digest = {};
    Strings confinement = {};

    std::vector<Finding> findings = {};
    std::vector<Note> notes = {};
    std::vector<Check> checks = {};
    std::vector<MatrixPair> matrices = {};
    std::vector<PictureSet> pictures = {};
    std::vector<Diagram> diagrams = {};
    std::string thumbnail = {};
    std::string printed = {};
    /// For the assignment's search for causes, if it has one.
    std::vector<repair::Measured> measured = {};
    /// No score depends on them.
    std::vector<Cause> causes = {};
    Contents contents = {};
    std::vector<WrittenFunction> functions = {};
    /// What `log` says, if that has a place.
    CompilerMessage first_error = {};
    std::vector<CompilerMessage> warnings = {};
};

/// Points each finding at its function, and marks those of unwritten functions as still to do.
void place_findings(Evidence& evidence);

/// What to show under `detail`: the rival files, one to a line, or else the log.
std::string particulars(const Evidence& evidence);

/// Whether the confinement refused the code something.
bool was_refused(const Evidence& evidence);

Evidence grader_fault(const std::exception& error);

}  // namespace rasterlab
