#include "common/grader/cli/commands.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "common/grader/pipeline/steps.hpp"
#include "common/grader/pipeline/verdicts.hpp"
#include "common/grader/sandbox/time_limit.hpp"
#include "common/grader/sandbox/worker.hpp"

namespace rasterlab {
namespace {

enum class Presence { absent, untouched, worked_on };

std::vector<Presence> read_presences(const std::vector<Assignment>& assignments,
                                     const fs::path& path) {
    const TimeLimit limit(kGradingSeconds);
    const Submission submission(list_submission(path), kDefaultNameEncoding);
    std::vector<Presence> found;
    for (const Assignment& assignment : assignments) {
        const Choice choice = choose_answer(assignment, submission);
        const bool is_written =
            choice.is_ambiguous || !evidence_of_choice(assignment, choice).answer_digest.empty();
        const Presence if_there = is_written ? Presence::worked_on : Presence::untouched;
        const bool is_absent = choice.sources.empty() || choice.is_another_assignment;
        found.push_back(is_absent ? Presence::absent : if_there);
    }
    return found;
}

/// Nothing if the files cannot be read. Grading then says why.
std::optional<std::vector<Presence>> presences(const std::vector<Assignment>& assignments,
                                               const fs::path& path) {
    const WorkerEnd end = run_worker([&] {
        WorkerResult numbers;
        for (const Presence presence : read_presences(assignments, path)) {
            numbers.push_back(std::to_string(static_cast<int>(presence)));
        }
        return numbers;
    });
    std::vector<Presence> found;
    for (const std::string& number : end.result) {
        found.push_back(static_cast<Presence>(std::stoi(number)));
    }
    return end.fault.empty() ? std::optional(found) : std::nullopt;
}

fs::path numbered(const fs::path& file, int number) {
    return file.empty() || file == "-"
               ? file
               : file.parent_path() / (file.stem().string() + "-" + std::to_string(number) +
                                       file.extension().string());
}

}  // namespace

Text others_held(const std::vector<Assignment>& assignments, const Assignment& graded,
                 const fs::path& submission) {
    std::vector<Assignment> others = assignments;
    std::erase_if(others, [&](const Assignment& one) { return one.number == graded.number; });
    const auto found = presences(others, submission);
    Text lines;
    for (size_t i = 0; found && i < others.size(); ++i) {
        if ((*found)[i] == Presence::worked_on) {
            lines =
                lines + say("course.also_holds", {others[i].title, others[i].number}) + Text("\n");
        }
    }
    return lines;
}

int run_check_all(const std::vector<Assignment>& assignments, const CheckOptions& options) {
    if (options.watch || !options.rubric.empty()) {
        throw UsageError(
            "--watch and --rubric are for one assignment, and cannot go with --assignment all");
    }
    const auto found = presences(assignments, options.submission);
    // With none to be found, each says for itself what it looked for.
    const bool has_any =
        found && std::ranges::any_of(*found, [](Presence one) { return one != Presence::absent; });
    const bool prints_json = options.json == "-";
    int status = 0;
    const char* before = prints_json ? "[\n" : "";
    for (size_t i = 0; i < assignments.size(); ++i) {
        const Assignment& assignment = assignments[i];
        if (has_any && (*found)[i] == Presence::absent) {
            std::cerr << say("course.lacks", {assignment.title}).in(options.language) << "\n";
            continue;
        }
        std::cout << std::exchange(before, prints_json ? ",\n" : "\n");
        CheckOptions own = options;
        for (fs::path* file : {&own.json, &own.html, &own.patch}) {
            *file = numbered(*file, assignment.number);
        }
        status = std::max(status, run_check(assignment, own));
    }
    std::cout << (prints_json ? "]\n" : "");
    return status;
}

}  // namespace rasterlab
