#include "common/grader/cli/commands.hpp"

#include <algorithm>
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

CheckPlan plan_for_what_is_there(const std::vector<Assignment>& assignments,
                                 const CheckOptions& options) {
    const auto found = presences(assignments, options.submission);
    const auto claim = [&](const Assignment& one) {
        const bool is_there = found && (*found)[&one - assignments.data()] != Presence::absent;
        return std::pair(is_there, one.number == kDefaultAssignment);
    };
    const Assignment& chosen = *std::ranges::max_element(assignments, {}, claim);
    CheckPlan plan{{{&chosen, options}}};
    for (size_t i = 0; found && i < assignments.size(); ++i) {
        const Assignment& other = assignments[i];
        if ((*found)[i] == Presence::worked_on && &other != &chosen) {
            plan.remarks.push_back(say("course.also_holds", {other.title, other.number}));
        }
    }
    return plan;
}

CheckPlan plan_for_all(const std::vector<Assignment>& assignments, const CheckOptions& options) {
    if (!options.rubric.empty()) {
        throw UsageError("--rubric is for one assignment, and cannot go with --assignment all");
    }
    const auto found = presences(assignments, options.submission);
    // With none to be found, each says for itself what it looked for.
    const bool has_any =
        found && std::ranges::any_of(*found, [](Presence one) { return one != Presence::absent; });
    CheckPlan plan{{}, true};
    for (size_t i = 0; i < assignments.size(); ++i) {
        const Assignment& assignment = assignments[i];
        if (has_any && (*found)[i] == Presence::absent) {
            plan.absent.push_back(assignment.title);
            continue;
        }
        CheckOptions own = options;
        for (fs::path* file : {&own.json, &own.html, &own.patch}) {
            *file = numbered(*file, assignment.number);
        }
        plan.checks.emplace_back(&assignment, own);
    }
    return plan;
}

}  // namespace rasterlab
