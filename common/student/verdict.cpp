#include "common/student/verdict.hpp"

#include <fmt/format.h>

#include <iostream>

#include "common/judging/figure.hpp"
#include "common/judging/sections.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

constexpr const char* kPage = R"(<!DOCTYPE html>
<html lang="{0}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{1}</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }}
pre {{ background: #f4f5f7; padding: 1rem; overflow-x: auto; font-size: 14px; }}
svg {{ max-width: 100%; height: auto; }}
div {{ display: grid; grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)); gap: 1rem; }}
figure {{ margin: 0; }}
</style>
<h1>{1}</h1>
<pre>{2}</pre>
{3}
</html>
)";

}  // namespace

void announce(const Project& project, const CheckResult& verdict, const Weights& weights,
              Language language) {
    const auto& [result, pictures] = verdict;
    const fs::path page =
        fs::path(project.programs).parent_path() / ("report" + project.suffix + ".html");
    const std::string text = result_text(result, language, false);
    const Text heading = say("labelled", {say("label.score"), score_text(result)});
    write_file(page, fmt::format(kPage, language == Language::zh ? "zh-Hans" : "en",
                                 escape_html(heading.in(language)), escape_html(text), pictures));
    std::cout << "\n" << text;
    for (const auto& [note, points] : weights.note_penalties) {
        if (points > 0) {
            std::cout << say("check.penalty", {short_number(points), note}).in(language) << "\n";
        }
    }
    std::cout << escape_controls(say("check.page", {page.string()}).in(language)) << "\n"
              << std::endl;
}

}  // namespace rasterlab
