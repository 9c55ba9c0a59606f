#include "common/grader/reports/hosted_results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/grader/reports/brief.hpp"
#include "common/grader/reports/html.hpp"
#include "common/grader/reports/json.hpp"
#include "common/grader/reports/writers.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

struct LabelledImage {
    std::string label;
    std::string uri;
};

std::vector<LabelledImage> images_of(const Evidence& evidence, Language language) {
    std::vector<LabelledImage> images;
    for (const Diagram& diagram : evidence.diagrams) {
        images.push_back({diagram.title.in(language), diagram.image.in(language)});
    }
    for (const PictureSet& set : evidence.pictures) {
        if (!set.finding.empty()) {
            images.push_back(
                {say("labelled", {set.title, say("label.expected")}).in(language), set.expected});
            images.push_back(
                {say("labelled", {set.title, say("label.actual")}).in(language), set.actual});
            continue;
        }
        const Text caption =
            set.wrong_pixels == 0 ? say("picture.matches") : say("label.difference_key");
        images.push_back({say("labelled", {set.title, caption}).in(language), set.difference});
    }
    return images;
}

/// Null where the path leads nowhere. Gradescope may change this file at any time.
Json json_at(const Json& json, const char* path) {
    const Json::json_pointer pointer(path);
    return json.is_object() && json.contains(pointer) ? json.at(pointer) : Json();
}

std::optional<Moment> moment_at(const Json& json, const char* path) {
    const Json text = json_at(json, path);
    return text.is_string() ? parse_moment(text.get<std::string>()) : std::nullopt;
}

std::string item_name(const ItemScore& score, Language language) {
    return score.item.title.in(language) +
           (score.item.is_bonus ? " (" + say("label.bonus").in(language) + ")" : "");
}

}  // namespace

std::string gradescope_results(const Result& result, Language language) {
    // Gradescope needs a score, so one that is in doubt is marked where it can be searched for.
    const std::string review = needs_person(result) ? say("hosted.review").in(language) : "";
    Json tests = Json::array();
    if (!review.empty()) {
        tests.push_back({{"name", "NEEDS REVIEW"}, {"status", "failed"}, {"output", review}});
    }
    for (const ItemScore& score : result.items) {
        if (result.evidence.status == Status::graded) {
            tests.push_back({{"name", item_name(score, language)},
                             {"score", json_number(score.points)},
                             {"max_score", json_number(score.item.is_bonus ? 0 : score.max_points)},
                             {"status", score.points == score.max_points ? "passed" : "failed"},
                             {"output", findings_text(result, score.lost_to, language)},
                             {"output_format", "text"}});
        }
    }
    std::string gallery;
    for (const LabelledImage& image : images_of(result.evidence, language)) {
        gallery += fmt::format(R"(<p>{}<br><img width="420" alt="" src="{}"></p>)",
                               escape_html(image.label), image.uri);
    }
    if (!gallery.empty()) {
        tests.push_back({{"name", say("label.pictures").in(language)},
                         {"status", has_lost_required_points(result) ? "failed" : "passed"},
                         {"output", gallery},
                         {"output_format", "html"}});
    }
    return json_text({{"score", json_number(result.score.value_or(0))},
                      {"output", trimmed(review + "\n\n" + result_text(result, {language}))},
                      {"output_format", "text"},
                      {"extra_data",
                       {{"status", status_name(result.evidence.status)},
                        {"needs_person", needs_person(result)}}},
                      {"tests", tests}},
                     2) +
           "\n";
}

std::string autolab_results(const Result& result, const std::string& problem, Language language) {
    // One problem holds the total, so that penalties and waivers need no problems of their own.
    // Autolab stores a 0 if it is given no problem, and leaves the score blank for a null.
    const bool is_blank = !result.score || needs_person(result);
    const Json scores = {{problem, is_blank ? Json() : json_number(*result.score)}};
    return result_text(result, {language}) + json_text({{"scores", scores}}) + "\n";
}

std::string prairielearn_results(const Result& result, Language language) {
    const Evidence& evidence = result.evidence;
    const bool is_gradable = evidence.status == Status::graded && !needs_person(result);
    Json json = {{"gradable", is_gradable}, {"output", result_text(result, {language})}};
    if (!is_gradable) {
        // PrairieLearn escapes these itself.
        json["format_errors"] =
            (evidence.detail.empty() ? say("hosted.unsure") : evidence.detail).in(language);
        return json_text(json, 2) + "\n";
    }
    json["score"] =
        result.max_score > 0 ? std::min(1.0, result.score.value_or(0) / result.max_score) : 1.0;
    for (const ItemScore& score : result.items) {
        json["tests"].push_back(
            {{"name", item_name(score, language)},
             {"points", json_number(score.points)},
             {"max_points", json_number(score.item.is_bonus ? 0 : score.max_points)},
             {"output", findings_text(result, score.lost_to, language)}});
    }
    for (const LabelledImage& image : images_of(evidence, language)) {
        json["images"].push_back({{"label", image.label}, {"url", image.uri}});
    }
    return json_text(json, 2) + "\n";
}

GradescopeHistory read_gradescope_history(const std::string& metadata, const Rubric& rubric) {
    const Json json = Json::parse(metadata, nullptr, false);
    GradescopeHistory history{{moment_at(json, "/created_at")}};
    const std::optional<Moment> everyones = moment_at(json, "/assignment/due_date");
    // The rubric's deadline takes the place of everyone's, but not of an extension.
    std::optional<Moment>& deadline = history.timing.platforms_deadline;
    deadline = rubric.deadline ? std::nullopt : everyones;
    for (const Json& user : json_at(json, "/users")) {
        const std::optional<Moment> own = moment_at(user, "/assignment/due_date");
        const std::optional<Moment> to_beat = deadline ? deadline : everyones;
        if (own && (!to_beat || own->in_utc() > to_beat->in_utc())) {
            deadline = own;
        }
    }
    for (const Json& earlier : json_at(json, "/previous_submissions")) {
        const Json score = json_at(earlier, "/score");
        if (json_at(earlier, "/autograder_error") != true) {
            const std::string text = score.is_string() ? score.get<std::string>() : score.dump();
            history.best_earlier = std::max(history.best_earlier, parse_number(text).value_or(0));
        }
    }
    return history;
}

void keep_earlier_score(Result& result, double best_earlier) {
    if (result.lateness.is_late && result.score && *result.score < best_earlier) {
        result.adjustments.push_back({"earlier_score",
                                      say("adjust.earlier_score", {short_number(best_earlier)}),
                                      best_earlier - *result.score});
        result.score = best_earlier;
    }
}

}  // namespace rasterlab
