#include "common/hosted/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "common/report/html.hpp"
#include "common/report/json.hpp"
#include "common/report/writers.hpp"
#include "common/text/strings.hpp"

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
        const Text caption =
            say(set.wrong_pixels == 0 ? "picture.matches" : "label.difference_key");
        images.push_back({say("labelled", {set.title, caption}).in(language), set.difference});
    }
    return images;
}

/// Points for merely building do not make it a grade.
bool is_doubtful_zero(const Result& result) {
    double for_building = 0;
    for (const ItemScore& score : result.items) {
        for_building += score.item.is_for_building ? score.points : 0;
    }
    return needs_person(result) && result.score.value_or(0) <= for_building;
}

std::string item_name(const ItemScore& score, Language language) {
    return score.item.title.in(language) +
           (score.item.is_bonus ? " (" + say("label.bonus").in(language) + ")" : "");
}

}  // namespace

std::string gradescope_results(const Result& result, Language language) {
    Json tests = Json::array();
    for (const ItemScore& score : result.items) {
        if (result.evidence.status == Status::graded) {
            tests.push_back({{"name", item_name(score, language)},
                             {"score", json_number(score.points)},
                             {"max_score", json_number(score.item.is_bonus ? 0 : score.max_points)},
                             {"status", score.points == score.max_points ? "passed" : "failed"},
                             {"output", findings_text(result, score.causes, language)},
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
    // Gradescope has no way to say "not graded", so the text says that this 0 is not a mark.
    return json_text({{"score", json_number(result.score.value_or(0))},
                      {"output", result_text(result, language, false)},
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
    const bool is_blank = !result.score || is_doubtful_zero(result);
    const Json scores = {{problem, is_blank ? Json() : json_number(*result.score)}};
    return result_text(result, language, false) + json_text({{"scores", scores}}) + "\n";
}

std::string prairielearn_results(const Result& result, Language language) {
    const Evidence& evidence = result.evidence;
    const bool is_gradable = evidence.status == Status::graded && !is_doubtful_zero(result);
    Json json = {{"gradable", is_gradable}, {"output", result_text(result, language, false)}};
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
             {"output", findings_text(result, score.causes, language)}});
    }
    for (const LabelledImage& image : images_of(evidence, language)) {
        json["images"].push_back({{"label", image.label}, {"url", image.uri}});
    }
    return json_text(json, 2) + "\n";
}

std::optional<Moment> gradescope_submission_time(const std::string& metadata) {
    const Json json = Json::parse(metadata, nullptr, false);
    const bool has_time =
        json.is_object() && json.contains("created_at") && json["created_at"].is_string();
    return has_time ? parse_moment(json["created_at"].get<std::string>()) : std::nullopt;
}

}  // namespace rasterlab
