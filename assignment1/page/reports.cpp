#include <fmt/format.h>

#include <algorithm>

#include "assignment1/judge/assess.hpp"
#include "assignment1/page/requests.hpp"
#include "assignment1/page/verdict.hpp"
#include "common/grader/repair/quoting.hpp"
#include "common/grader/scoring/hints.hpp"
#include "common/judging/matrices/finding_words.hpp"
#include "common/judging/sections.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr size_t kMostLines = 20;

Json line_json(const QuotedLine& line) {
    return {{"number", line.number}, {"column", line.column}, {"pieces", line.pieces}};
}

/// The first reason for each line, in the file's order.
Json unread_json(const Reading& reading, Language language) {
    std::map<size_t, Json> by_line;
    for (const auto& [span, reason] : reading.unread) {
        if (by_line.size() < kMostLines) {
            const QuotedLine line = quote_lines(*reading.source, {span}).at(0);
            by_line.emplace(line.number, Json{{"line", line.number},
                                              {"reason", reason.in(language)},
                                              {"quoted", line_json(line)}});
        }
    }
    Json list = Json::array();
    for (const auto& [number, one] : by_line) {
        list.push_back(one);
    }
    return list;
}

Json section_json(const Section& section, const Result& result, Language language) {
    Json json = {{"findings", Json::array()}};
    for (const Finding* finding : section.findings) {
        Json details = Json::array();
        for (const FindingLine& line : lines_of(*finding)) {
            details.push_back(
                {{"label", line.label.in(language)}, {"value", line.value.in(language)}});
        }
        json["findings"].push_back({{"title", title_of(*finding, result).in(language)},
                                    {"line", finding->place.line},
                                    {"details", details}});
    }
    if (const Cause* cause = section.cause) {
        json["cause"] = {{"message", cause->message.in(language)},
                         {"remarks", remarks_on(section, result.evidence).in(language)},
                         {"lines", Json::array()},
                         {"fix", cause->fix}};
        for (const QuotedLine& line : cause->lines) {
            json["cause"]["lines"].push_back(line_json(line));
        }
    }
    return json;
}

std::string value_text(const repair::Value& value) {
    Strings rows;
    for (int row = 0; row < value.rows; ++row) {
        rows.emplace_back();
        for (int column = 0; column < value.columns; ++column) {
            rows.back() += fmt::format("{:>10.4g}", value.at(row, column) + 0);
        }
    }
    return value.is_number() ? fmt::format("{:.6g}", value.number() + 0) : join(rows, "\n");
}

/// What the function prints in one telling call.
Json printed_json(const Reading& reading, Function function) {
    Json json = {{"values", Json::array()}};
    if (const auto way = reading.ways.find(function); way != reading.ways.end()) {
        Arguments call =
            function == Function::model ? about_z(kPictureAngles[1]) : Arguments{1, 1, 1, 120};
        call = function == Function::projection ? kSceneProjection : call;
        call = way->second.negates_planes ? with_negative_planes({call})[0] : call;
        json["call"] = describe_call(function, call);
        for (const auto& [span, value] : printed_by(way->second, call)) {
            if (json["values"].size() < kMostLines) {
                json["values"].push_back(
                    {{"expression", abridged(way->second.program->text(span), 60)},
                     {"value", value_text(value)}});
            }
        }
    }
    return json;
}

Json step_json(const Step& step, const Result& result, Language language) {
    const std::vector<Finding>& findings = result.evidence.findings;
    const Finding* first =
        first_where(findings, [&](const Finding& one) { return one.function == step.function; });
    const bool is_wrong = first != nullptr && !first->is_to_do;
    Json json = {{"title", step.title.in(language)},
                 {"task", step.task.in(language)},
                 {"is_bonus", step.function == function_name(Function::rotation)},
                 {"state", is_wrong           ? "wrong"
                           : first != nullptr ? "to_do"
                                              : "done"},
                 {"sections", Json::array()}};
    for (const Section& section : sections_of(result.evidence)) {
        const std::string& function =
            section.cause != nullptr ? section.cause->function : section.findings.at(0)->function;
        if (is_wrong && function == step.function) {
            json["sections"].push_back(section_json(section, result, language));
        }
    }
    return json;
}

/// A repair that has passed a second reading replaces the hints, as a proven one does.
Evidence told(Evidence evidence, Hints hints) {
    for (Cause& cause : evidence.causes) {
        cause.verified = !cause.fix.empty();
    }
    evidence = as_told(evidence, hints);
    for (Cause& cause : evidence.causes) {
        cause.verified = false;
    }
    return evidence;
}

Json report_json(const Reading& reading, const Evidence& evidence, Language language) {
    Result result;
    result.evidence = evidence;
    result.steps = reading.unread.empty() ? steps() : std::vector<Step>();
    result.finding_words = finding_words();
    Json json = {{"findings", findings_json(result, language)},
                 {"causes", causes_json(evidence, language)},
                 {"unread", unread_json(reading, language)},
                 {"notes", Json::array()},
                 {"steps", Json::array()}};
    for (const Note& note : evidence.notes) {
        json["notes"].push_back({{"id", note.id}, {"message", note.text.in(language)}});
    }
    for (const Step& step : result.steps) {
        json["steps"].push_back(step_json(step, result, language));
    }
    return json;
}

}  // namespace

Json reports_on(const Reading& reading, bool searches, Language language) {
    Evidence evidence = reading.unread.empty() ? judge_reading(reading) : Evidence();
    const bool may_search = has(evidence.measured, true, &repair::Measured::is_sought);
    if (searches && may_search) {
        const std::vector<Cause> found = search_causes(reading, evidence);
        std::erase_if(evidence.causes,
                      [&](const Cause& stop) { return is_explained(stop.explains.at(0), found); });
        evidence.causes.insert(evidence.causes.begin(), found.begin(), found.end());
    }
    Json reports = {{"may_search", may_search && !searches}, {"printed", Json::array()}};
    for (const Function function : kRequiredFirst) {
        reports["printed"].push_back(printed_json(reading, function));
    }
    for (const auto& [name, hints] : {std::pair("finding", Hints::finding),
                                      {"cause", Hints::cause},
                                      {"line", Hints::line},
                                      {"fix", Hints::fix}}) {
        reports[name] = report_json(reading, told(evidence, hints), language);
    }
    return reports;
}

}  // namespace rasterlab::assignment1
