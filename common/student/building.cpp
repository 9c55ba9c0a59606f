#include "common/student/building.hpp"

#include "common/judging/plain_words.hpp"
#include "common/student/answer_file.hpp"
#include "common/student/child_calls.hpp"
#include "common/support/strings.hpp"
#include "common/support/system.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kMostWarnings = 3;

/// What the line says after ": error: " or the like, if it is of that kind.
std::optional<std::string> words_after(const std::string& line, const char* kind) {
    const size_t start = line.find(": ", std::min(line.find(kind), line.size()) + 1);
    return start == std::string::npos ? std::nullopt
                                      : std::optional(without_asides(line.substr(start + 2)));
}

CompilerMessage message_at(const SourcePlace& place, const std::string& words,
                           const std::string& text) {
    const auto byte = place.column > 0 ? std::optional(place.column - 1) : std::nullopt;
    return {place.file, quote_line(text, place.line, byte), words};
}

/// An error inside Eigen is put at the student's line that led to it, which GCC names before the
/// error and Clang after it.
CompilerMessage first_error_in(const Strings& log, const std::string& text,
                               const Project& project) {
    SourcePlace place;
    std::optional<std::string> error;
    for (const std::string& line : log) {
        const bool is_aside = contains(line, ": warning") || (contains(line, ": note") && !error);
        if (const SourcePlace named = place_named_in(line, project); named.line > 0 && !is_aside) {
            place = named;
        }
        for (const char* kind : {": error", ": fatal error"}) {
            error = error ? error : words_after(line, kind);
        }
        if (error && place.line > 0) {
            return message_at(place, *error, text);
        }
    }
    return {};
}

/// The linker names a call, if anything. A function of that name with other parameters is the
/// better place.
CompilerMessage missing_function_in(const Strings& log, const std::string& text,
                                    const Project& project) {
    constexpr std::string_view kOpening = "undefined reference to ";
    const std::string* line =
        first_where(log, [&](const std::string& one) { return contains(one, kOpening); });
    if (line == nullptr) {
        return {};
    }
    const std::string words = without_asides(line->substr(line->find(kOpening)));
    const std::string name =
        split(words.substr(std::min(kOpening.size() + 1, words.size())), '(')[0];
    const std::string file = fs::path(project.answer).filename().string();
    for (const SourcePlace& place :
         {place_of_function(name, file, text), place_named_in(*line, project)}) {
        if (place.line > 0) {
            return message_at(place, words, text);
        }
    }
    return {file, {1, {}}, words};
}

}  // namespace

Evidence read_build_log(const std::string& log, bool has_succeeded, const std::string& text,
                        const Project& project) {
    const Strings lines = split(with_unix_line_ends(log), '\n');
    Evidence evidence;
    if (has_succeeded) {
        for (const std::string& line : lines) {
            const SourcePlace place = place_named_in(line, project);
            const std::optional<std::string> warning = words_after(line, ": warning");
            if (warning && place.line > 0 && evidence.warnings.size() < kMostWarnings) {
                evidence.warnings.push_back(message_at(place, *warning, text));
            }
        }
        return evidence;
    }
    evidence.status = Status::compile_error;
    evidence.log = printable(log, true);
    evidence.first_error = first_error_in(lines, text, project);
    if (const CompilerMessage missing = missing_function_in(lines, text, project);
        !missing.file.empty()) {
        const std::string header = fs::path(missing.file).replace_extension(".hpp").string();
        evidence.detail = say("build.undefined", {header});
        evidence.first_error = missing;
    } else if (evidence.first_error.file.empty()) {
        evidence.detail = say("build.failed");
    } else {
        evidence.detail = compile_error_text(evidence.first_error.words);
    }
    return evidence;
}

std::string save_stamp(const Project& project) {
    const size_t digest = std::hash<std::string>()(read_file(project.answer));
    const auto time = fs::last_write_time(project.answer).time_since_epoch().count();
    return std::to_string(static_cast<long long>(time)) + " " + std::to_string(digest) + "\n";
}

Evidence build_answer(const Project& project, const std::string& stamp) {
    // This program was started by make, whose jobs it cannot share, and reads the errors in
    // English.
    set_environment("MAKEFLAGS", "--no-print-directory");
    set_environment("LANGUAGE", "en");
    const fs::path folder = fs::path(project.programs).parent_path();
    Strings command = {fs::path(project.cmake).string(), "--build", folder.string(), "--target"};
    append(command, split(project.targets, ' '));
    if (*project.configuration != '\0') {
        append(command, Strings{"--config", project.configuration});
    }
    // Make takes a file that was saved during its compile for one that is compiled. So the object
    // also depends on this note of which save it was made from.
    const fs::path note = folder / (std::string("last-build") + project.suffix + ".txt");
    if (!fs::exists(note) || read_file(note) != stamp) {
        write_file(note, stamp);
    }
    const QuietRun build = run_quietly(command, project);
    return read_build_log(build.printed, build.has_succeeded, answer_text(project), project);
}

}  // namespace rasterlab
