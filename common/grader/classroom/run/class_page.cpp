#include "common/grader/classroom/run/steps.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "common/grader/classroom/messages.hpp"
#include "common/grader/reports/html.hpp"
#include "common/judging/sections.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

using Students = std::vector<const StudentSummary*>;

constexpr size_t kMostBins = 10;
constexpr size_t kNamesShown = 12;
constexpr size_t kMistakesShown = 8;

/// A long list is folded away.
PageFields links_to(const Students& students, Language language) {
    PageList links;
    for (const StudentSummary* student : students) {
        links.emplace_back(
            PageFields{{"name", student->entrant->label}, {"link", report_path(*student)}});
    }
    return {{"who", links},
            {"is_many", students.size() > kNamesShown},
            {"many", tell_staff("class.many", {students.size()}).in(language)}};
}

/// Each is there once, with all that is missing. Those who lack the same share a line.
PageList waiting_students(const ClassSummary& summary, Language language) {
    std::map<std::vector<std::pair<Fact, std::string>>, Students> by_gaps;
    for (const StudentSummary& student : summary.students) {
        std::vector<std::pair<Fact, std::string>> gaps;
        for (const auto& [fact, text] : student.gaps) {
            gaps.emplace_back(fact, text.in(language));
        }
        if (!gaps.empty()) {
            by_gaps[gaps].push_back(&student);
        }
    }
    constexpr StaffMessage kFacts[] = {"fact.owner", "fact.score", "fact.lateness", "fact.cell"};
    PageList lines;
    for (const auto& [gaps, students] : by_gaps) {
        PageList reasons;
        for (const auto& [fact, text] : gaps) {
            reasons.emplace_back(
                PageFields{{"fact", tell_staff(kFacts[static_cast<size_t>(fact)]).in(language)},
                           {"why", text}});
        }
        PageFields line = links_to(students, language);
        line["gaps"] = reasons;
        lines.emplace_back(line);
    }
    return lines;
}

/// What is about the whole class comes first.
PageList information(const ClassSummary& summary, Language language) {
    std::map<std::string, Students> by_concern;
    for (const StudentSummary& student : summary.students) {
        for (const Text& concern : student.concerns) {
            by_concern[concern.in(language)].push_back(&student);
        }
        if (student.status == Status::compile_error && !student.override_reason) {
            by_concern[tell_staff("attention.compile_error").in(language)].push_back(&student);
        }
    }
    PageList lines;
    for (const Text& concern : summary.concerns) {
        lines.emplace_back(PageFields{{"is_for_class", true}, {"why", concern.in(language)}});
    }
    for (const auto& [concern, students] : by_concern) {
        PageFields line = links_to(students, language);
        line["why"] = concern;
        lines.emplace_back(line);
    }
    return lines;
}

PageList identical_answers(const ClassSummary& summary, Language language) {
    std::map<std::string, Students> by_digest;
    for (const StudentSummary& student : summary.students) {
        by_digest[student.shape_digest.empty() ? student.answer_digest : student.shape_digest]
            .push_back(&student);
    }
    PageList groups;
    for (const auto& [digest, students] : by_digest) {
        const std::string& first = students[0]->entrant->submission_key;
        // A group's members share one submission, which is no news.
        const bool are_apart = std::ranges::any_of(students, [&](const StudentSummary* student) {
            return student->entrant->submission_key != first;
        });
        if (!digest.empty() && are_apart) {
            const std::string& bytes = students[0]->answer_digest;
            const bool is_exact = std::ranges::all_of(students, [&](const StudentSummary* student) {
                return student->answer_digest == bytes;
            });
            PageFields group = links_to(students, language);
            group["exact"] = is_exact ? tell_staff("class.same_bytes").in(language) : "";
            groups.emplace_back(group);
        }
    }
    return groups;
}

/// The least of 1, 2, 5, 10, 20 and so on that needs few enough bins.
double bin_width(double top) {
    for (int power = 0;; ++power) {
        for (const double step : {1, 2, 5}) {
            if (const double width = step * std::pow(10, power); top <= width * kMostBins) {
                return width;
            }
        }
    }
}

PageList histogram_of(const std::vector<double>& scores, const ClassSummary& summary) {
    const double width = bin_width(summary.max_with_bonus);
    std::vector<size_t> counts(static_cast<size_t>(summary.max_with_bonus / width + 1e-9) + 1);
    for (const double score : scores) {
        ++counts[std::min(counts.size() - 1, static_cast<size_t>(score / width + 1e-9))];
    }
    const size_t tallest = std::max<size_t>(1, *std::ranges::max_element(counts));
    PageList bins;
    for (size_t bin = 0; bin < counts.size(); ++bin) {
        const double from = width * static_cast<double>(bin);
        bins.emplace_back(
            PageFields{{"count", std::to_string(counts[bin])},
                       {"size", std::to_string(140 * counts[bin] / tallest)},
                       {"is_bonus", from > summary.max_score},
                       {"range", short_number(from) + (from < summary.max_with_bonus ? "+" : "")}});
    }
    return bins;
}

PageList change_fields(const ClassSummary& summary, Language language) {
    const auto shown = [](const std::optional<double>& score) {
        return score ? short_number(*score) : "-";
    };
    PageList changes;
    for (const auto& [student, before, after, why] : summary.changes) {
        changes.emplace_back(PageFields{{"name", student},
                                        {"before", shown(before)},
                                        {"after", shown(after)},
                                        {"why", why.in(language)}});
    }
    return changes;
}

/// The commonest first, each with its message.
PageList ranking(const std::map<std::string, size_t>& counts,
                 const std::map<std::string, std::string>& messages) {
    std::vector<std::pair<std::string, size_t>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked,
                             [](const auto& a, const auto& b) { return a.second > b.second; });
    PageList mistakes;
    for (size_t i = 0; i < ranked.size() && i < kMistakesShown; ++i) {
        const auto& [id, count] = ranked[i];
        mistakes.emplace_back(PageFields{{"id", id},
                                         {"count", std::to_string(count)},
                                         {"size", std::to_string(100 * count / ranked[0].second)},
                                         {"message", messages.at(id)}});
    }
    return mistakes;
}

PageList commonest_mistakes(const ClassSummary& summary, const Assignment& assignment,
                            Language language) {
    std::map<std::string, size_t> counts;
    std::map<std::string, std::string> messages;
    for (const StudentSummary& student : summary.students) {
        for (const std::string& id : student.findings) {
            ++counts[id];
            messages.emplace(id, finding_title(id, assignment.finding_words).in(language));
        }
    }
    return ranking(counts, messages);
}

PageList commonest_causes(const ClassSummary& summary, Language language) {
    std::map<std::string, size_t> counts;
    std::map<std::string, std::string> messages;
    for (const StudentSummary& student : summary.students) {
        for (const auto& [id, message] : student.causes) {
            ++counts[id];
            messages.emplace(id, message.in(language));
        }
    }
    return ranking(counts, messages);
}

PageFields row_of(const StudentSummary& student, const Assignment& assignment, Language language) {
    const Text override = student.override_reason
                              ? say("adjust.override", {short_number(student.score.value_or(0)),
                                                        *student.override_reason})
                              : Text();
    Strings ids = student.findings;
    PageList findings;
    for (const std::string& id : student.findings) {
        findings.emplace_back(finding_title(id, assignment.finding_words).in(language));
    }
    for (const auto& [id, message] : student.causes) {
        ids.push_back(id);
    }
    PageList files;
    for (const auto& [name, path] : student.attachments) {
        files.emplace_back(PageFields{{"name", name}, {"link", path}});
    }
    return {{"name", student.entrant->label},
            {"bonus", student.bonus > 0 ? short_number(student.bonus) : ""},
            {"held", !student.gaps.empty()},
            {"left", student.is_left},
            {"uploaded", student.uploaded ? short_number(*student.uploaded) : ""},
            {"files", files},
            {"has_many_files", files.size() > 3},
            {"file_count", std::to_string(files.size())},
            {"link", report_path(student)},
            {"id", student.entrant->id},
            {"score", student.score ? short_number(*student.score) : ""},
            {"status", status_for_staff(student.status).in(language)},
            {"late", student.is_late},
            {"findings", findings},
            {"ids", join(ids, " ")},
            {"override", override.in(language)},
            {"has_thumbnail", !student.thumbnail.empty()},
            {"thumbnail", student.thumbnail}};
}

}  // namespace

std::string index_html(const ClassSummary& summary, const Assignment& assignment,
                       Language language) {
    std::vector<double> scores;
    PageList rows;
    for (const StudentSummary& student : summary.students) {
        rows.emplace_back(row_of(student, assignment, language));
        const bool was_scored =
            student.status == Status::graded || student.status == Status::compile_error;
        if (student.score && (was_scored || student.override_reason)) {
            scores.push_back(*student.score);
        }
    }
    std::ranges::sort(scores);
    const size_t count = scores.size();
    const double mean =
        count > 0 ? std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(count)
                  : 0;
    const double median = count > 0 ? (scores[count / 2] + scores[(count - 1) / 2]) / 2 : 0;
    const PageList waiting = waiting_students(summary, language);
    const PageList notices = information(summary, language);
    const PageList identical = identical_answers(summary, language);
    const PageList causes = commonest_causes(summary, language);
    const Text figures = tell_staff(
        "class.summary", {summary.students.size(), short_number(std::round(mean * 10) / 10),
                          short_number(median), short_number(summary.max_score)});
    const double bonus = summary.max_with_bonus - summary.max_score;
    const bool has_bonus = bonus >= 0.005;
    return render_page(
        "index.html",
        {{"title", summary.title.in(language)},
         {"summary",
          (figures + (has_bonus ? tell_staff("class.bonus", {short_number(bonus)}) : Text()))
              .in(language)},
         {"has_bonus", has_bonus},
         {"has_changes", !summary.changes.empty()},
         {"change_count", std::to_string(summary.changes.size())},
         {"changes", change_fields(summary, language)},
         {"readiness", readiness_text(summary).in(language)},
         {"has_upload", !summary.upload_file.empty()},
         {"upload_file", summary.upload_file},
         {"marks_file", summary.marks_file},
         {"has_waiting", !waiting.empty()},
         {"waiting", waiting},
         {"about_overrides",
          tell_staff("class.overrides", {short_number(summary.max_score)}).in(language)},
         {"has_information", !notices.empty()},
         {"information", notices},
         {"has_identical", !identical.empty()},
         {"identical_heading", tell_staff("class.identical", {identical.size()}).in(language)},
         {"identical", identical},
         {"bins", histogram_of(scores, summary)},
         {"mistakes", commonest_mistakes(summary, assignment, language)},
         {"has_causes", !causes.empty()},
         {"causes", causes},
         {"rows", rows}},
        language, kStaffMessages);
}

}  // namespace rasterlab
