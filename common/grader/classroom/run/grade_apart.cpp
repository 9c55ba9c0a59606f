#include "common/grader/classroom/run/steps.hpp"

#include <nlohmann/json.hpp>

#include "common/grader/base/text_json.hpp"
#include "common/grader/classroom/run/progress_bar.hpp"
#include "common/grader/classroom/state/record_json.hpp"
#include "common/grader/sandbox/worker.hpp"

/// An empty optional is a null.
template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    static void to_json(nlohmann::json& json, const std::optional<Value>& value) {
        json = value ? nlohmann::json(*value) : nlohmann::json();
    }
    static void from_json(const nlohmann::json& json, std::optional<Value>& value) {
        value = json.is_null() ? std::nullopt : std::optional(json.get<Value>());
    }
};

namespace rasterlab {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Attachment, name, path)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StaffAdditions, points, adjust, comment)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StudentSummary, status, detail, score, item_points, is_late,
                                   override_reason, findings, concerns, feedback, answer_digest,
                                   thumbnail, doubts, unmarked, late_doubt, submission_digest,
                                   was_compiled, causes, bonus, hand, is_past_last_day, is_absent,
                                   has_extension, has_own_comment, keeps_cell, grade_to_replace,
                                   is_replace_spent, shape_digest, attachments, files, standing,
                                   decisions)

namespace {

/// The summary as CBOR, and then the WriteError that prevented one. Only one of them is not empty.
WorkerResult grade_in_worker(const Entrant& entrant, const Inputs& inputs,
                             const EvidenceCache& cache, const std::string& strays) try {
    std::string bytes;
    nlohmann::json::to_cbor(grade_student(entrant, inputs, cache, strays), bytes);
    return {bytes, ""};
} catch (const WriteError& error) {
    return {"", error.what()};
}

StudentSummary summary_from(const WorkerResult& result, const Entrant& entrant) {
    if (!result.at(1).empty()) {
        throw WriteError(result[1]);
    }
    StudentSummary student = nlohmann::json::from_cbor(result[0]).get<StudentSummary>();
    student.entrant = &entrant;
    return student;
}

/// What a person chose in the submission's place may still be graded.
StudentSummary summary_after_fault(const std::string& fault, const Entrant& entrant,
                                   const Inputs& inputs, EvidenceCache cache,
                                   const std::string& strays) {
    cache.faults.own = fault;
    const WorkerEnd end =
        run_worker([&] { return grade_in_worker(entrant, inputs, cache, strays); });
    if (end.fault.empty()) {
        return summary_from(end.result, entrant);
    }
    cache.faults.chosen = end.fault;
    return grade_student(entrant, inputs, cache, strays);
}

}  // namespace

std::vector<StudentSummary> grade_apart(const std::vector<const Entrant*>& entrants,
                                        const Inputs& inputs, const EvidenceCache& cache,
                                        const std::string& strays, unsigned jobs) {
    std::vector<StudentSummary> students(entrants.size());
    std::map<size_t, std::string> faults;
    ProgressBar progress(entrants.size());
    run_workers(
        entrants.size(), jobs,
        [&](size_t index) { return grade_in_worker(*entrants[index], inputs, cache, strays); },
        [&](size_t index, const WorkerEnd& end) {
            if (end.fault.empty()) {
                students[index] = summary_from(end.result, *entrants[index]);
            } else {
                faults[index] = end.fault;
            }
            progress.advance();
        });
    for (const auto& [index, fault] : faults) {
        students[index] = summary_after_fault(fault, *entrants[index], inputs, cache, strays);
    }
    return students;
}

}  // namespace rasterlab
