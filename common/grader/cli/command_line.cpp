#include "common/grader/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <csignal>
#include <set>

#include "common/grader/cli/commands.hpp"
#include "common/grader/packaging/packages.hpp"
#include "common/grader/sandbox/worker.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

/// What the flags of all the commands are read into.
struct Flags {
    CheckOptions check;
    ClassOptions grade;
    fs::path rubric;
    fs::path out;
    fs::path metadata;
    std::string platform;
    std::string language;
    std::string assignment;
    std::string hints;
};

/// CLI11 would read a path as words, stopping at its first space.
CLI::Option* add_path(CLI::App* command, const std::string& name, fs::path& path,
                      const std::string& help) {
    return command
        ->add_option_function<std::string>(
            name, [&path](const std::string& text) { path = text; }, help)
        ->type_name(name.starts_with('-') ? "FILE" : "");
}

void add_rubric_and_language(CLI::App* command, Flags& flags) {
    add_path(command, "--rubric", flags.rubric,
             "Points, items marked by hand, late policy and seed; see `rasterlab rubric`")
        ->check(CLI::Validator(CLI::ExistingFile).description(""));
    command
        ->add_option("--lang", flags.language,
                     "The language of the feedback; the locale's by default")
        ->check(CLI::IsMember({"en", "zh"}));
}

void add_hints(CLI::App* command, Flags& flags) {
    command
        ->add_option("--hints", flags.hints,
                     "How much to tell of a mistake: line by default; fix shows the answer")
        ->check(CLI::IsMember(kHintNames));
}

CLI::Option* add_submission(CLI::App* command, Flags& flags, const std::string& otherwise = {}) {
    return add_path(command, "PATH", flags.check.submission,
                    "A source file, a folder or an archive" + otherwise)
        ->check(CLI::Validator(CLI::ExistingPath).description(""));
}

void add_platform(CLI::App* command, Flags& flags) {
    command->add_option("PLATFORM", flags.platform)
        ->required()
        ->check(CLI::IsMember({"gradescope", "autolab", "prairielearn"}));
}

void add_check(CLI::App& app, Flags& flags) {
    CLI::App* check = app.add_subcommand("check", "Grade one submission and name its mistakes");
    add_submission(check, flags, "; the current folder by default");
    add_path(check, "--json", flags.check.json, "Write the result; - for standard output");
    add_path(check, "--html", flags.check.html, "Write a page with the matrices and pictures");
    add_path(check, "--patch", flags.check.patch, "Write the repair, for `patch -p1`");
    add_hints(check, flags);
    add_rubric_and_language(check, flags);
    check->add_flag("--watch", flags.check.watch, "Show the next step, again at every save");
    check->footer(
        "Exits 0 when no required points are lost, 1 when some are, 2 on wrong usage and 3 when "
        "the\n"
        "grader itself failed.\n\nExamples:\n"
        "  rasterlab check\n"
        "  rasterlab check ~/GAMES101 --html report.html\n"
        "  rasterlab check ~/GAMES101 --assignment all\n"
        "  rasterlab check main.cpp --watch --lang zh");
}

void add_grade(CLI::App& app, Flags& flags) {
    ClassOptions& options = flags.grade;
    const CLI::Validator existing_file = CLI::Validator(CLI::ExistingFile).description("");
    CLI::App* grade = app.add_subcommand("grade", "Grade a whole class");
    add_path(grade, "CLASS", options.download,
             "A platform's download, or a folder or archive with an entry for each student")
        ->required()
        ->check(CLI::Validator(CLI::ExistingPath).description(""));
    add_path(grade, "--out", options.out, "Where the grades and reports go")
        ->required()
        ->type_name("DIR")
        ->check([](const std::string& path) { return path.empty() ? "a folder is needed" : ""; });
    options.jobs = available_cores();
    grade->add_option("-j,--jobs", options.jobs, "How many to grade at once; all cores by default")
        ->check(CLI::Range(1, 1024).description(""));
    add_hints(grade, flags);
    add_rubric_and_language(grade, flags);
    Settings& settings = options.settings;
    grade
        ->add_option("--roster", settings.roster,
                     "The gradebook's export, as CSV or .xlsx, to be filled in")
        ->type_name("FILE")
        ->check(existing_file);
    grade
        ->add_option("--overrides", settings.overrides,
                     "A CSV of student, points and reason; DIR/overrides.csv by default")
        ->type_name("FILE")
        ->check(existing_file);
    grade
        ->add_option("--groups", settings.groups,
                     "A table of students and the teams that they hand in as")
        ->type_name("FILE")
        ->check(existing_file);
    grade->add_option("--pattern", settings.pattern,
                      "How entries are named, with {name}, {id}, {attempt} and *");
    grade->add_option("--id-column", settings.id_column, "The heading of the roster's ids");
    grade->add_option("--grade-column", settings.grade_column,
                      "The heading of the roster's column to fill in");
    grade->add_option("--zip-encoding", settings.zip_encoding,
                      "Of archives' names that are not UTF-8; GB18030 by default");
    grade->add_option("--csv-encoding", settings.csv_encoding, "Of any table that is not UTF-8");
    grade->add_option("--roster-encoding", settings.roster_encoding, "Of the roster alone");
    grade->add_option("--overrides-encoding", settings.overrides_encoding,
                      "Of the overrides alone");
    grade->add_flag("--zero-absent", options.zeroes_absent,
                    "Enter 0 for those who handed nothing in, once the assignment is closed");
    grade->add_flag("--replace-grades", options.replaces_grades,
                    "Also replace grades in the roster that this folder did not write");
    grade->add_flag("--forget-settings", options.forgets_settings,
                    "Use only the flags given now, and not those that DIR remembers");
    grade->add_flag("--no-sandbox", options.allows_no_sandbox,
                    "Go on even where files cannot be isolated");
    grade->footer(
        "Run it again to resume or regrade. DIR remembers the assignment, the rubric, the roster\n"
        "and how to read them. Marks by hand, extensions and comments go in "
        "DIR/marks.csv.\n\nExamples:\n"
        "  rasterlab grade submissions.zip --out graded --roster gradebook.csv\n"
        "  rasterlab grade class --out graded --pattern '{id}_{name}*' --lang zh");
}

void add_shipping(CLI::App& app, Flags& flags) {
    CLI::App* handout = app.add_subcommand("handout", "Write the zip that students receive");
    add_path(handout, "--out", flags.out, "The zip to write")->required();
    add_path(handout, "--rubric", flags.rubric, "Build in this rubric's weights, but not its seed")
        ->check(CLI::ExistingFile.description(""));
    handout->footer("Example:\n  rasterlab handout --out handout.zip --rubric ours.yaml");

    CLI::App* bundle = app.add_subcommand("bundle", "Write the upload for a hosted grader");
    add_platform(bundle, flags);
    add_path(bundle, "--out", flags.out, "The zip to write")->required();
    add_rubric_and_language(bundle, flags);
    bundle->footer(
        "Example:\n  rasterlab bundle gradescope --out autograder.zip --rubric ours.yaml");

    CLI::App* hosted = app.add_subcommand(
        "hosted", "Print one result in a hosted grader's format, as the bundles do");
    add_platform(hosted, flags);
    add_submission(hosted, flags)->required();
    add_hints(hosted, flags);
    add_rubric_and_language(hosted, flags);
    add_path(hosted, "--metadata", flags.metadata,
             "Gradescope's submission_metadata.json, for the deadline");
    hosted->footer("Example:\n  rasterlab hosted gradescope submission > results.json");
}

void add_assignment(CLI::App* command, Flags& flags) {
    command
        ->add_option(
            "--assignment", flags.assignment,
            command->get_name() == "check"
                ? "Which assignment, or all; by default the one that is there"
                : "Which assignment; " + std::to_string(kDefaultAssignment) + " by default")
        ->type_name("N")
        ->check(
            [](const std::string& number) { return number.empty() ? "a number is needed" : ""; });
}

Strings describe_each(const std::vector<Assignment>& assignments) {
    Strings lines;
    lines.reserve(assignments.size());
    for (const Assignment& assignment : assignments) {
        lines.push_back("  " + std::to_string(assignment.number) + "  " + assignment.title.en);
    }
    return lines;
}

/// `number` is as it was typed, or empty if it was not.
const Assignment& choose_assignment(const std::vector<Assignment>& assignments,
                                    const std::string& number, int otherwise = kDefaultAssignment) {
    const std::string wanted = number.empty() ? std::to_string(otherwise) : number;
    for (const Assignment& assignment : assignments) {
        if (parse_number(wanted) == assignment.number) {
            return assignment;
        }
    }
    throw UsageError("there is no assignment \"" + wanted + "\". --assignment takes one of:\n" +
                     join(describe_each(assignments), "\n"));
}

/// False if there is nothing more to do, as after --help.
bool parse(CLI::App& app, int argc, char** argv) {
    try {
        app.parse(argc, argv);
        return true;
    } catch (const CLI::Success& finished) {
        app.exit(finished);
        return false;
    } catch (const CLI::ParseError& error) {
        throw UsageError(std::string(error.what()) + ". See --help");
    }
}

int dispatch(const std::string& command, Flags& flags, const std::vector<Assignment>& assignments) {
    const Language language = language_named(flags.language);
    if (command == "grade") {
        flags.grade.settings.language = flags.language;
        flags.grade.settings.hints = flags.hints;
        flags.grade.settings.rubric = flags.rubric;
        const auto choose = [&](std::optional<int> remembered) -> const Assignment& {
            return choose_assignment(assignments, flags.assignment,
                                     remembered.value_or(kDefaultAssignment));
        };
        return run_grade(choose, flags.grade);
    }
    flags.check.language = language;
    flags.check.hints = hints_named(flags.hints);
    flags.check.rubric = flags.rubric;
    if (command == "check" && flags.assignment.empty()) {
        return run_check(plan_for_what_is_there(assignments, flags.check));
    }
    if (command == "check" && lower_case(flags.assignment) == "all") {
        return run_check(plan_for_all(assignments, flags.check));
    }
    const Assignment& assignment = choose_assignment(assignments, flags.assignment);
    if (command == "check") {
        return run_check({{{&assignment, flags.check}}});
    }
    if (command == "hosted") {
        return run_hosted(assignment, flags.platform, flags.check, flags.metadata);
    }
    if (command == "prepare") {
        return run_prepare(assignment);
    }
    if (command == "rubric") {
        std::cout << read_file(assignment.default_rubric());
        return 0;
    }
    write_file(flags.out, command == "handout"
                              ? make_handout(assignment, flags.rubric)
                              : make_bundle(assignment, flags.platform, flags.rubric, language));
    std::cout << "Wrote " << printable(flags.out.string()) << "\n";
    return 0;
}

/// Only the assignment's own program knows which flags take a value. So the submission is taken to
/// be the first argument that is a folder, a source file or an archive.
const Assignment& assignment_to_preview(const std::vector<Assignment>& assignments,
                                        const Strings& arguments) {
    const std::string* path = first_where(arguments, [](const std::string& word) {
        std::error_code ignored;
        return fs::is_directory(word, ignored) ||
               (fs::exists(word, ignored) && kind_of(word) != FileKind::other);
    });
    CheckOptions options;
    options.submission = path != nullptr ? fs::path(*path) : options.submission;
    return *plan_for_what_is_there(assignments, options).checks[0].first;
}

int run(int argc, char** argv, const std::vector<Assignment>& assignments) {
    std::set<int> numbers;
    for (const Assignment& assignment : assignments) {
        if (!numbers.insert(assignment.number).second) {
            throw GraderError(assignment.folder.string() + " has another assignment's number");
        }
    }
    Flags flags;
    CLI::App app("Grades GAMES101-style assignments, and names the mistake.", "rasterlab");
    if (argc > 1 && std::string_view(argv[1]) == "preview") {
        // Its other flags, --help among them, are the assignment's own.
        app.allow_extras()->set_help_flag();
        add_assignment(&app, flags);
        parse(app, argc, argv);
        run_preview(flags.assignment.empty()
                        ? assignment_to_preview(assignments, {argv + 2, argv + argc})
                        : choose_assignment(assignments, flags.assignment),
                    argv + 1);
    }
    app.set_version_flag("--version", "rasterlab " RASTERLAB_VERSION);
    app.require_subcommand(1);
    add_check(app, flags);
    add_grade(app, flags);
    app.add_subcommand("preview", "Show any submission in a window, reloading on save");
    add_shipping(app, flags);
    app.add_subcommand("rubric", "Print the default rubric, to copy and change")
        ->footer("Example:\n  rasterlab rubric > ours.yaml");
    app.add_subcommand("prepare", "Precompile Eigen now, and not at the first grading")
        ->footer("Example:\n  rasterlab prepare");
    for (CLI::App* command : app.get_subcommands({})) {
        add_assignment(command, flags);
    }
    app.footer("After any command, --assignment N chooses one of:\n" +
               join(describe_each(assignments), "\n") +
               "\n\nExamples:\n  rasterlab check ~/GAMES101\n"
               "  rasterlab grade submissions.zip --out graded\n"
               "  rasterlab preview main.cpp\n  rasterlab grade --help");
    return parse(app, argc, argv)
               ? dispatch(app.get_subcommands().front()->get_name(), flags, assignments)
               : 0;
}

}  // namespace

int run_command_line(int argc, char** argv, const std::vector<Assignment>& assignments) {
    // A file-size limit should be an error that we can report, and children ours to wait for.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    try {
        return run(argc, argv, assignments);
    } catch (const std::exception& error) {
        std::cerr << "error: " << printable(error.what(), true) << "\n";
        return dynamic_cast<const UsageError*>(&error) != nullptr ? kExitUsage : kExitGraderFailed;
    }
}

}  // namespace rasterlab
