#include "common/classroom/summary.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "common/report/html.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

using Marks = std::vector<const Mark*>;

constexpr size_t kBins = 7;
constexpr size_t kMistakesShown = 8;

std::string report_path(const Mark& mark) {
    return "students/" + mark.entrant->folder + "/report.html";
}

PageList links_to(const Marks& marks) {
    PageList links;
    for (const Mark* mark : marks) {
        links.emplace_back(
            PageFields{{"name", mark->entrant->label}, {"link", report_path(*mark)}});
    }
    return links;
}

/// Students with the same concern share a line, and the grader's own failures come first.
PageList attention_of(const ClassSummary& summary, Language language) {
    std::map<std::pair<int, std::string>, Marks> groups;
    for (const Mark& mark : summary.marks) {
        if (mark.status != Status::graded && !mark.override_reason) {
            const int urgency =
                mark.status == Status::no_submission ? 0 : static_cast<int>(mark.status);
            groups[{-urgency, status_name(mark.status) + ": " + mark.detail.in(language)}]
                .push_back(&mark);
        }
        for (const Text& concern : mark.concerns) {
            groups[{-2, concern.in(language)}].push_back(&mark);
        }
    }
    for (const Text& concern : summary.concerns) {
        groups[{1, concern.in(language)}];
    }
    PageList lines;
    for (const auto& [reason, marks] : groups) {
        lines.emplace_back(PageFields{{"who", links_to(marks)}, {"why", reason.second}});
    }
    return lines;
}

PageList identical_answers(const ClassSummary& summary) {
    std::map<std::string, Marks> by_digest;
    for (const Mark& mark : summary.marks) {
        by_digest[mark.answer_digest].push_back(&mark);
    }
    PageList groups;
    for (const auto& [digest, marks] : by_digest) {
        const std::string& first = marks[0]->entrant->submission_key;
        // A group's members share one submission, which is no news.
        const bool are_apart = std::any_of(marks.begin(), marks.end(), [&](const Mark* mark) {
            return mark->entrant->submission_key != first;
        });
        if (!digest.empty() && are_apart) {
            groups.emplace_back(PageFields{{"who", links_to(marks)}});
        }
    }
    return groups;
}

PageList histogram_of(const std::vector<double>& scores, double top) {
    const double width = std::max(top, 1.0) / kBins;
    // The last bin is for full marks alone.
    std::vector<size_t> counts(kBins + 1);
    for (const double score : scores) {
        ++counts[std::min(kBins, static_cast<size_t>(score / width + 1e-9))];
    }
    const size_t tallest = std::max<size_t>(1, *std::max_element(counts.begin(), counts.end()));
    PageList bins;
    for (size_t bin = 0; bin <= kBins; ++bin) {
        const std::string from =
            short_number(std::round(width * static_cast<double>(bin) * 10) / 10);
        bins.emplace_back(PageFields{{"count", std::to_string(counts[bin])},
                                     {"size", std::to_string(140 * counts[bin] / tallest)},
                                     {"range", bin < kBins ? from + "+" : from}});
    }
    return bins;
}

/// The commonest first, each with its message if it has one.
PageList ranking(const std::map<std::string, size_t>& counts,
                 const std::map<std::string, std::string>& messages) {
    std::vector<std::pair<std::string, size_t>> ranked(counts.begin(), counts.end());
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    PageList mistakes;
    for (size_t i = 0; i < ranked.size() && i < kMistakesShown; ++i) {
        const auto& [id, count] = ranked[i];
        mistakes.emplace_back(
            PageFields{{"id", id},
                       {"count", std::to_string(count)},
                       {"size", std::to_string(100 * count / ranked[0].second)},
                       {"message", messages.contains(id) ? messages.at(id) : ""}});
    }
    return mistakes;
}

PageList commonest_mistakes(const ClassSummary& summary) {
    std::map<std::string, size_t> counts;
    for (const Mark& mark : summary.marks) {
        for (const std::string& id : mark.findings) {
            ++counts[id];
        }
    }
    return ranking(counts, {});
}

PageList commonest_causes(const ClassSummary& summary, Language language) {
    std::map<std::string, size_t> counts;
    std::map<std::string, std::string> messages;
    for (const Mark& mark : summary.marks) {
        for (const auto& [id, message] : mark.causes) {
            ++counts[id];
            messages.emplace(id, message.in(language));
        }
    }
    return ranking(counts, messages);
}

PageFields row_of(const Mark& mark, Language language) {
    const Text override =
        mark.override_reason
            ? say("adjust.override", {short_number(mark.score.value_or(0)), *mark.override_reason})
            : Text();
    std::vector<std::string> causes;
    for (const auto& [id, message] : mark.causes) {
        causes.push_back(id);
    }
    return {{"name", mark.entrant->label},
            {"link", report_path(mark)},
            {"id", mark.entrant->id},
            {"score", mark.score ? short_number(*mark.score) : ""},
            {"status", status_name(mark.status)},
            {"late", mark.is_late},
            {"findings", join(mark.findings, " ")},
            {"cause_ids", join(causes, " ")},
            {"override", override.in(language)},
            {"has_thumbnail", !mark.thumbnail.empty()},
            {"thumbnail", mark.thumbnail}};
}

}  // namespace

std::string grades_csv(const ClassSummary& summary) {
    std::vector<Row> rows = {{"student", "id", "score", "max_score", "status", "late"}};
    for (const RubricItem& item : summary.items) {
        rows[0].push_back(item.id);
    }
    rows[0].insert(rows[0].end(), {"findings", "override", "attention", "report"});
    for (const Mark& mark : summary.marks) {
        Row& row = rows.emplace_back(Row{
            mark.entrant->label, mark.entrant->id, mark.score ? short_number(*mark.score) : "",
            short_number(summary.max_score), status_name(mark.status), mark.is_late ? "yes" : ""});
        for (const double points : mark.item_points) {
            row.push_back(mark.status == Status::grader_error ? "" : short_number(points));
        }
        Row concerns;
        for (const Text& concern : mark.concerns) {
            concerns.push_back(concern.en);
        }
        row.insert(row.end(), {join(mark.findings, " "), mark.override_reason.value_or(""),
                               join(concerns, " "), report_path(mark)});
    }
    return "\xEF\xBB\xBF" + csv_text(rows);
}

std::string index_html(const ClassSummary& summary, Language language) {
    std::vector<double> scores;
    PageList rows;
    for (const Mark& mark : summary.marks) {
        rows.emplace_back(row_of(mark, language));
        if (mark.score && (mark.status != Status::no_submission || mark.override_reason)) {
            scores.push_back(*mark.score);
        }
    }
    std::sort(scores.begin(), scores.end());
    const size_t count = scores.size();
    const double mean =
        count > 0 ? std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(count)
                  : 0;
    const double median = count > 0 ? (scores[count / 2] + scores[(count - 1) / 2]) / 2 : 0;
    const PageList attention = attention_of(summary, language);
    const PageList identical = identical_answers(summary);
    const PageList causes = commonest_causes(summary, language);
    const Text figures =
        say("class.summary",
            {std::to_string(summary.marks.size()), short_number(std::round(mean * 10) / 10),
             short_number(median), short_number(summary.max_score)});
    return render_page("index.html",
                       {{"title", summary.title.in(language)},
                        {"summary", figures.in(language)},
                        {"has_attention", !attention.empty()},
                        {"attention", attention},
                        {"has_identical", !identical.empty()},
                        {"identical_heading",
                         say("class.identical", {std::to_string(identical.size())}).in(language)},
                        {"identical", identical},
                        {"bins", histogram_of(scores, summary.max_with_bonus)},
                        {"mistakes", commonest_mistakes(summary)},
                        {"has_causes", !causes.empty()},
                        {"causes", causes},
                        {"rows", rows}},
                       language);
}

}  // namespace rasterlab
