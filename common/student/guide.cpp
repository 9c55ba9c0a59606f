#include "common/student/guide.hpp"

#include <fmt/format.h>

#include <iostream>

#include "common/judging/figure.hpp"
#include "common/judging/progress.hpp"
#include "common/judging/text_report.hpp"
#include "common/student/building.hpp"
#include "common/student/verdict.hpp"
#include "common/support/strings.hpp"
#include "common/support/system.hpp"

namespace rasterlab {
namespace {

constexpr const char* kPage = R"(<!DOCTYPE html>
<html lang="{0}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{1}</title>
<base href="{4}/">
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }}
pre {{ background: #f4f5f7; padding: 1rem; overflow-x: auto; font-size: 14px; }}
svg {{ max-width: 100%; height: auto; }}
div {{ display: grid; grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)); gap: 1rem; }}
figure {{ margin: 0; }}
.pair {{ max-width: 28rem; grid-template-columns: 1fr 1fr; margin-bottom: 1rem; }}
img {{ width: 100%; }}
</style>
<h1>{1}</h1>
<pre>{2}</pre>
{3}
</html>
)";

fs::path build_folder(const Project& project) {
    return fs::path(project.programs).parent_path();
}

fs::path built_file(const Project& project, const std::string& stem, const char* extension) {
    return build_folder(project) / (stem + project.suffix + extension);
}

fs::path archive_of(const Project& project) {
    return built_file(project, "submission", ".zip");
}

TextStyle style_for(const Project& project, Language language) {
    return {language, standard_output(), seen_from_here(fs::path(project.answer).parent_path())};
}

/// As a shell would take it.
std::string typed_path(const fs::path& path) {
    const std::string name = path.empty() ? "." : path.generic_string();
    const bool is_plain = name.find_first_of(" \t'\"\\$`&|;<>()*?[]{}!#~") == std::string::npos;
    return is_plain ? name : "'" + join(split(name, '\''), "'\\''") + "'";
}

fs::path write_page(const Project& project, const CheckResult& verdict, Language language) {
    fs::path page = built_file(project, "report", ".html");
    // The pictures may link to files in the assignment's folder.
    const fs::path home =
        fs::proximate(fs::path(project.weights).parent_path().parent_path(), build_folder(project));
    const Text heading = say("labelled", {say("label.score"), score_text(*verdict.result)});
    write_file(page,
               fmt::format(kPage, language == Language::zh ? "zh-Hans" : "en",
                           escape_html(heading.in(language)),
                           escape_html(result_text(*verdict.result, {language})),
                           verdict.pictures.in(language), escape_html(home.generic_string())));
    return page;
}

void add_penalties(TextPage& page, const Project& project) {
    for (const auto& [note, points] : read_weights(project.weights).note_penalties) {
        page.add_prose(points > 0 ? say("check.penalty", {short_number(points), note}) : Text());
    }
}

void add_way_on(TextPage& page, const Project& project, const Result& result,
                const fs::path& report) {
    if (result.evidence.status != Status::graded) {
        return;
    }
    const std::vector<StepProgress> progress = progress_of(result);
    if (has(progress, StepState::wrong, &StepProgress::state)) {
        page.add_prose(say("check.page", {seen_from_here(report).generic_string()}), 0,
                       Tint::faint);
    }
    const StepProgress* current = current_step(progress);
    if (current == nullptr || current->is_bonus) {
        page.add_gap();
        page.add_prose(current == nullptr ? say("check.finished") : say("check.required_finished"));
        const std::string command =
            fmt::format("cmake --build {} --target submit{}",
                        typed_path(seen_from_here(build_folder(project))), project.suffix);
        page.text += "  " + page.tinted(Tint::bold, page.plain(command)) + "\n";
    }
}

/// So that an older answer is not handed in by mistake.
void remove_outdated_archive(const Project& project) {
    const fs::path archive = archive_of(project);
    if (fs::exists(archive) && fs::last_write_time(archive) < fs::last_write_time(project.answer)) {
        fs::remove(archive);
    }
}

/// A wrong answer may still be handed in, but not one that does not build.
int submit(const Project& project, Language language) {
    const fs::path archive = archive_of(project);
    fs::remove(archive);
    const CheckResult verdict = build_and_judge(project);
    write_page(project, verdict, language);
    TextPage page{style_for(project, language)};
    page.text = result_text(*verdict.result, page.style);
    add_penalties(page, project);
    page.add_gap();
    const bool has_built = verdict.result->evidence.status == Status::graded;
    if (has_built) {
        const fs::path answer = project.answer;
        const std::string cmake = fs::path(project.cmake).string();
        const QuietRun packing =
            run_quietly({cmake, "-E", "chdir", answer.parent_path().string(), cmake, "-E", "tar",
                         "cf", archive.string(), "--format=zip", answer.filename().string(),
                         answer.stem().string() + ".hpp"},
                        project);
        if (!packing.has_succeeded) {
            throw std::runtime_error("cannot write " + archive.string() + ": " + packing.printed);
        }
    }
    // What is handed in must be what was judged.
    if (save_stamp(project) != verdict.stamp) {
        return submit(project, language);
    }
    page.add_prose(has_built ? say("submit.packed", {seen_from_here(archive).generic_string()})
                             : say("submit.refused"),
                   0, Tint::bold);
    std::cout << page.text << std::flush;
    return has_built ? 0 : 1;
}

int fail_with(const std::exception& error) {
    std::cerr << "error: " << escape_controls(error.what(), true) << "\n";
    return 3;
}

}  // namespace

void announce(const Project& project, const CheckResult& verdict, Language language) {
    const Result& result = *verdict.result;
    const fs::path memory = built_file(project, "last-check", ".txt");
    TextPage page{style_for(project, language)};
    page.text = next_step_text(result, fs::exists(memory) ? read_file(memory) : "", page.style);
    add_penalties(page, project);
    add_way_on(page, project, result, write_page(project, verdict, language));
    if (result.evidence.status == Status::graded) {
        write_file(memory, memory_of(result));
    }
    remove_outdated_archive(project);
    std::cout << page.text << std::flush;
}

int run_guide(int argc, char** argv, const Project& project) try {
    prepare_process();
    const Language language = language_of_locale();
    if (read_flags({{"--submit", "", {}}}, {argv + 1, argv + argc}).contains("--submit")) {
        return submit(project, language);
    }
    announce(project, build_and_judge(project), language);
    // Otherwise make would add its own errors below the verdict.
    return 0;
} catch (const std::exception& error) {
    return fail_with(error);
}

int run_self_check(int argc, char** argv, const Project& project, LinkedCall call) {
    prepare_process();
    FlagValues values;
    try {
        values = read_flags(child_flags(), {argv + 1, argv + argc});
        if (values.size() < child_flags().size()) {
            const CheckResult verdict = judge_answer(project);
            announce(project, verdict, language_of_locale());
            return has_lost_required_points(*verdict.result) ? 1 : 0;
        }
    } catch (const std::exception& error) {
        return fail_with(error);
    }
    // Outside any `try`, so that an exception of the student's ends the program where it is thrown.
    answer_parent(values, project, call);
}

}  // namespace rasterlab
