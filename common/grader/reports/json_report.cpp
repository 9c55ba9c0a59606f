#include "common/grader/reports/json.hpp"
#include "common/grader/reports/writers.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {

std::string result_json(const Result& result, Language language) {
    const Evidence& evidence = result.evidence;
    const bool is_ambiguous = evidence.status == Status::ambiguous;
    Json json = {{"format", kResultFormat},
                 {"assignment", result.assignment},
                 {"student", result.student},
                 {"status", status_name(evidence.status)},
                 {"score", result.score ? json_number(*result.score) : Json()},
                 {"max_score", json_number(result.max_score)},
                 {"needs_person", needs_person(result)},
                 {"late", result.lateness.is_late},
                 {"days_late", result.lateness.days ? Json(*result.lateness.days) : Json()},
                 {"comment", result.comment},
                 {"message", evidence.detail.in(language)},
                 {"log", evidence.log},
                 {"files", is_ambiguous ? Json::array() : Json(evidence.files)},
                 {"candidates", is_ambiguous ? Json(evidence.files) : Json::array()},
                 {"findings", findings_json(result, language)},
                 {"causes", causes_json(evidence, language)}};
    for (const char* list : {"notes", "items", "adjustments"}) {
        json[list] = Json::array();
    }
    for (const Note& note : evidence.notes) {
        json["notes"].push_back({{"id", note.id},
                                 {"message", note.text.in(language)},
                                 {"doubt", is_doubt(result, note)}});
    }
    for (const ItemScore& score : result.items) {
        json["items"].push_back({{"id", score.item.id},
                                 {"points", json_number(score.points)},
                                 {"max_points", json_number(score.max_points)},
                                 {"bonus", score.item.is_bonus},
                                 {"by_hand", score.item.is_by_hand},
                                 {"unmarked", score.is_unmarked},
                                 {"lost_to", score.lost_to}});
    }
    for (const Adjustment& adjustment : result.adjustments) {
        json["adjustments"].push_back({{"kind", adjustment.kind},
                                       {"points", json_number(adjustment.points)},
                                       {"reason", adjustment.reason.in(language)}});
    }
    json["printed"] = evidence.printed;
    json["confinement"] = evidence.confinement;
    return json_text(json, 2) + "\n";
}

}  // namespace rasterlab
