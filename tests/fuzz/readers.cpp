#include "tests/fuzz/readers.hpp"

#include <fmt/chrono.h>

#include "assignment1/autograde/definition.hpp"
#include "assignment1/autograde/functions.hpp"
#include "assignment1/autograde/program.hpp"
#include "assignment1/page/requests.hpp"
#include "assignment2/autograde/definition.hpp"
#include "assignment2/causes/propose.hpp"
#include "assignment3/autograde/definition.hpp"
#include "assignment3/autograde/main_text.hpp"
#include "assignment3/causes/suspects.hpp"
#include "common/grader/causes/bench.hpp"
#include "common/grader/classroom/downloads/layouts.hpp"
#include "common/grader/classroom/downloads/matching.hpp"
#include "common/grader/classroom/roster/names.hpp"
#include "common/grader/classroom/run/inputs.hpp"
#include "common/grader/compile/diagnostics.hpp"
#include "common/grader/pipeline/steps.hpp"
#include "common/grader/pipeline/verdicts.hpp"
#include "common/grader/repair/machine.hpp"
#include "common/grader/repair/quoting.hpp"
#include "common/grader/source/strict/strict.hpp"
#include "common/grader/source/syntax/parser.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

void require(bool holds, const std::string& fact) {
    if (!holds) {
        throw std::logic_error("it is not so that " + fact);
    }
}

template <typename Reading>
void unless_refused(Reading reading) try {
    reading();
} catch (const UsageError&) {
    return;
} catch (const Rejection&) {
    return;
}

const Assignment& first_assignment() {
    static const Assignment assignment = assignment1::definition();
    return assignment;
}

void choose_and_stage(const Assignment& assignment, const fs::path& file) {
    // A lone file that is not text would be taken for an archive, which is libarchive's to read.
    const std::vector<StoredFile> files = {list_submission(file).at(0), {"notes/", {}}};
    const Submission submission(files, kDefaultNameEncoding, assignment.supplied_headers);
    const Choice choice = choose_answer(assignment, submission);
    if (choice.sources.empty()) {
        return;
    }
    evidence_of_choice(assignment, choice);
    contents_of(assignment, submission, choice, choice.sources);
    const BuildPlan plan = assignment.plan(submission, units_for(submission, choice.sources));
    for (const bool is_trimmed : {false, true}) {
        const Staged staged = stage(submission, plan, {is_trimmed, {{0, ""}}}, file.parent_path());
        macro_of_build_file(submission, staged.sources);
        describe(diagnose(choice.sources[0]->code.text, staged));
    }
}

void interpret(const Source& source) {
    assignment1::reports_on(assignment1::read_answer(source.code.text), false, Language::en);
    repair::Program program = repair::program_of({&source});
    repair::Machine machine{program};
    for (const Definition& definition : program.sources[0]->definitions) {
        if (const std::optional<int> routine = parse_function(program, 0, definition)) {
            check_strictly(program, *routine);
            const size_t count = program.routines[*routine].parameters.size();
            repair::Run run;
            machine.run(*routine, std::vector(count, repair::Value(3)), run);
        }
    }
}

void read_shaders(const fs::path& file, const Source& source) {
    static const Assignment third = assignment3::definition();
    unless_refused([&] { choose_and_stage(third, file); });
    assignment3::projection_arguments({&source});
    assignment3::notes_on_text({&source}, true);
    repair::Measured shader{third.functions[0], {}, {}};
    for (const std::string& id : third.finding_ids) {
        shader.symptoms[id] = id;
    }
    const repair::Proposal proposal = assignment3::propose({&source}, {shader}, {});
    patched_text(source.code.text, 0, switched_text(proposal.guesses));
}

void read_source(const fs::path& file, const std::string& bytes) {
    static const Assignment second = assignment2::definition();
    unless_refused([&] { choose_and_stage(first_assignment(), file); });
    unless_refused([&] { choose_and_stage(second, file); });
    const Source source = scan_source("main.cpp", bytes);
    const std::vector<const Source*> sources = {&source};
    assignment1::literal_planes(sources);
    for (const std::string& function : first_assignment().functions) {
        assignment1::notes_on_code({{}, {}, {}, sources, 1}, function);
        location_in(sources, function);
    }
    repair::Measured fill{"", {}, {}};
    for (const char* symptom :
         {"coverage.wrong.hole", "coverage.wrong_colour", "depth.wrong", "scene.mirrored",
          "supersampling.wrong_samples.dim", "supersampling.not_cleared"}) {
        fill.symptoms[symptom] = symptom;
    }
    const std::vector<repair::Guess> guesses =
        assignment2::propose(sources, {{}, fill}, {}).guesses;
    for (const repair::Guess& guess : guesses) {
        quoted_cause(sources, guess.cause);
    }
    patched_text(source.code.text, 0, switched_text(guesses));
    for (const int line : {1, 2, 10, 999'999'999}) {
        if (const auto statement = start_of_statement(source, line)) {
            require(quote_lines(source, {*statement}).at(0).number <= source.code.text.size(),
                    "a quoted line is in the file");
        }
    }
    read_shaders(file, source);
    interpret(source);
}

Download two_students() {
    Download download;
    download.entrants = {{.key = "a", .name = "Jane Doe", .id = "31"},
                         {.key = "b", .name = "张三"}};
    return download;
}

void read_tables(const fs::path& file) {
    static const Rubric rubric = [] {
        Rubric with_essay = load_rubric(first_assignment());
        with_essay.by_hand = {{"essay", 5}};
        return with_essay;
    }();
    Download download = two_students();
    unless_refused([&] {
        Gradebook book = open_gradebook(read_roster(file, {}, ""), "", first_assignment());
        for (const Row& row : book.roster.table.rows) {
            require(row.size() == book.roster.table.header.size(),
                    "a row is as wide as the header");
        }
        unless_refused([&] { read_teams(file, {}, book.roster); });
        match_roster(download, book.roster);
    });
    name_entrants(download.entrants);
    unless_refused([&] { read_overrides(file, {}, download.entrants); });
    unless_refused([&] {
        read_marks(file.parent_path(), {}, {rubric, download.entrants, "", kDefaultNameEncoding});
    });
}

void read_date(const std::string& text) {
    const std::optional<Moment> moment = parse_moment(text);
    if (!moment) {
        return;
    }
    require(
        std::chrono::abs(moment->utc_offset.value_or(std::chrono::minutes(0))).count() <= 14 * 60,
        "an offset is that of some place on Earth");
    const std::tm parts = fmt::gmtime(moment->clock_reading.time_since_epoch().count());
    const std::optional<Moment> again = parse_moment(fmt::format("{:%Y-%m-%d %H:%M:%S}", parts));
    const bool has_four_digits = parts.tm_year + 1900 >= 1000 && parts.tm_year + 1900 <= 9999;
    require(!has_four_digits || (again && again->clock_reading == moment->clock_reading),
            "a date reads back as it is written");
}

void read_name(const std::string& bytes) {
    const std::string entry = tidy_name(printable(bytes));
    if (entry.empty()) {
        return;
    }
    for (const NameReader& reader :
         {NameReader(read_canvas_name), NameReader(read_moodle_name),
          NameReader(read_blackboard_name), NameReader(read_gradescope_name),
          NameReader(read_plain_name)}) {
        const std::string folder = safe_file_name(reader(entry).value_or(EntryName()).name);
        require(!folder.empty() && folder.size() < 250 && !contains(folder, "/") && folder != "..",
                "a name makes one folder");
    }
    has_other_name(entry, "Jane Doe");
    spellings_of(entry);
    unless_refused([&] { pattern_reader(entry)("31_Jane Doe.zip"); });
}

}  // namespace

void read_as(const std::string& kind, const std::string& bytes) {
    if (kind == "date") {
        return read_date(bytes);
    }
    if (kind == "name") {
        return read_name(bytes);
    }
    const Scratch folder;
    const fs::path file = folder.path() / (kind == "source" ? "main.cpp" : kMarksFile);
    write_file(file, bytes);
    if (kind == "source") {
        read_source(file, bytes);
    } else if (kind == "table") {
        read_tables(file);
    } else {
        require(kind == "rubric", kind + " is a kind of input");
        unless_refused([&] { load_rubric(first_assignment(), file); });
    }
}

}  // namespace rasterlab
