// The rasterlab program: its command line, and nothing else.
#include <CLI/CLI.hpp>
#include <csignal>

#include "assignment1/grader/commands.hpp"
#include "assignment1/grader/definition.hpp"
#include "assignment1/grader/shipping.hpp"
#include "common/classroom/parallel.hpp"
#include "common/grader/rubric.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab::assignment1 {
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
             "Points, waivers, late penalty and seed; see `rasterlab rubric`")
        ->check(CLI::Validator(CLI::ExistingFile).description(""));
    command
        ->add_option("--lang", flags.language,
                     "The language of the feedback; the locale's by default")
        ->check(CLI::IsMember({"en", "zh"}));
}

void add_submission(CLI::App* command, Flags& flags) {
    add_path(command, "PATH", flags.check.submission, "A source file, a folder or an archive")
        ->required()
        ->check(CLI::Validator(CLI::ExistingPath).description(""));
}

void add_platform(CLI::App* command, Flags& flags) {
    command->add_option("PLATFORM", flags.platform)
        ->required()
        ->check(CLI::IsMember({"gradescope", "autolab", "prairielearn"}));
}

void add_check(CLI::App& app, Flags& flags) {
    CLI::App* check = app.add_subcommand("check", "Grade one submission and name its mistakes");
    add_submission(check, flags);
    add_path(check, "--json", flags.check.json, "Write the result; - for standard output");
    add_path(check, "--html", flags.check.html, "Write a page with the matrices and pictures");
    add_rubric_and_language(check, flags);
    check->add_flag("--watch", flags.check.watch, "Grade again at every save");
    check->footer(
        "Exits 0 when no required points are lost, 1 when some are, 2 on wrong usage and 3 when "
        "the\n"
        "grader itself failed.\n\nExamples:\n"
        "  rasterlab check ~/GAMES101 --html report.html\n"
        "  rasterlab check assignment1/transforms.cpp --watch --lang zh");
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
        ->type_name("DIR");
    options.threads = available_cores();
    grade
        ->add_option("-j,--jobs", options.threads,
                     "How many to grade at once; all cores by default")
        ->check(CLI::Range(1, 1024).description(""));
    add_rubric_and_language(grade, flags);
    Settings& settings = options.settings;
    grade->add_option("--roster", settings.roster, "The gradebook's CSV export, to be filled in")
        ->type_name("FILE")
        ->check(existing_file);
    grade
        ->add_option("--overrides", settings.overrides,
                     "A CSV of student, points and reason; DIR/overrides.csv by default")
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
    grade->add_flag("--replace-grades", options.replaces_grades,
                    "Also replace grades in the roster that this folder did not write");
    grade->add_flag("--forget-settings", options.forgets_settings,
                    "Use only the flags given now, and not those that DIR remembers");
    grade->add_flag("--no-sandbox", options.allows_no_sandbox,
                    "Go on even where files cannot be isolated");
    grade->footer(
        "Run it again to resume or regrade. DIR remembers the rubric, the roster and how to read "
        "them.\n\nExamples:\n"
        "  rasterlab grade submissions.zip --out graded --roster gradebook.csv\n"
        "  rasterlab grade class --out graded --pattern '{id}_{name}*' --lang zh");
}

void add_shipping(CLI::App& app, Flags& flags) {
    CLI::App* handout = app.add_subcommand("handout", "Write the zip that students receive");
    add_path(handout, "--out", flags.out, "The zip to write")->required();
    handout->footer("Example:\n  rasterlab handout --out assignment1.zip");

    CLI::App* bundle = app.add_subcommand("bundle", "Write the upload for a hosted grader");
    add_platform(bundle, flags);
    add_path(bundle, "--out", flags.out, "The zip to write")->required();
    add_rubric_and_language(bundle, flags);
    bundle->footer(
        "Example:\n  rasterlab bundle gradescope --out autograder.zip --rubric ours.yaml");

    CLI::App* hosted = app.add_subcommand(
        "hosted", "Print one result in a hosted grader's format, as the bundles do");
    add_platform(hosted, flags);
    add_submission(hosted, flags);
    add_rubric_and_language(hosted, flags);
    add_path(hosted, "--metadata", flags.metadata,
             "Gradescope's submission_metadata.json, for the deadline");
    hosted->footer("Example:\n  rasterlab hosted gradescope submission > results.json");
}

int dispatch(const std::string& command, Flags& flags) {
    const Language language = language_named(flags.language);
    flags.check.language = language;
    flags.check.rubric = flags.rubric;
    flags.grade.settings.language = flags.language;
    flags.grade.settings.rubric = flags.rubric;
    if (command == "check") {
        return run_check(flags.check);
    }
    if (command == "grade") {
        return run_grade(flags.grade);
    }
    if (command == "hosted") {
        return run_hosted(flags.platform, flags.check, flags.metadata);
    }
    if (command == "prepare") {
        return run_prepare();
    }
    const Assignment assignment = definition();
    // A mistake in it should show now, and not when students are submitting.
    load_rubric(assignment, flags.rubric);
    const std::string rubric =
        read_file(flags.rubric.empty() ? assignment.default_rubric : flags.rubric);
    if (command == "rubric") {
        std::cout << rubric;
        return 0;
    }
    write_file(flags.out,
               command == "handout"
                   ? make_handout()
                   : make_bundle(flags.platform, rubric, language == Language::zh ? "zh" : "en"));
    std::cout << "Wrote " << printable(flags.out.string()) << "\n";
    return 0;
}

int run(int argc, char** argv) {
    if (argc > 1 && std::string_view(argv[1]) == "preview") {
        const fs::path preview = helper_program("rasterlab-preview");
        require_success(execv(preview.c_str(), argv + 1), "start " + preview.string());
    }
    Flags flags;
    CLI::App app("Grades GAMES101-style Assignment 1, and names the mistake.", "rasterlab");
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
    app.footer(
        "Examples:\n  rasterlab check ~/GAMES101/Assignment1\n  rasterlab grade submissions.zip "
        "--out graded\n"
        "  rasterlab preview main.cpp --squash\n  rasterlab grade --help");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& finished) {
        return app.exit(finished);
    } catch (const CLI::ParseError& error) {
        throw UsageError(std::string(error.what()) + ". See --help");
    }
    return dispatch(app.get_subcommands().front()->get_name(), flags);
}

}  // namespace
}  // namespace rasterlab::assignment1

int main(int argc, char** argv) {
    using namespace rasterlab;
    // A file-size limit should be an error that we can report, and children ours to wait for.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    try {
        return assignment1::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "error: " << printable(error.what(), true) << "\n";
        return dynamic_cast<const UsageError*>(&error) != nullptr ? assignment1::kExitUsage
                                                                  : assignment1::kExitGraderFailed;
    }
}
