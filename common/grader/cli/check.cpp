// `rasterlab check`, once or at every save, on one assignment or on several.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <thread>

#include "common/grader/cli/grading.hpp"
#include "common/grader/reports/writers.hpp"
#include "common/judging/progress.hpp"
#include "common/support/change_watch.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

std::string patch_text(std::vector<PatchedFile> files, const fs::path& submission) {
    // It is for the folder that an archive unpacks into.
    const std::string archive = submission.filename().string() + "/";
    for (PatchedFile& file : files) {
        if (!fs::is_directory(submission) && file.exact_name.starts_with(archive)) {
            file.exact_name.erase(0, archive.size());
        }
    }
    return unified_diff(files);
}

int exit_status_for(const Result& result) {
    if (result.evidence.status == Status::grader_error) {
        return kExitGraderFailed;
    }
    return has_lost_required_points(result) ? kExitPointsLost : 0;
}

/// The places of a check's outputs in its worker's result. One that was not asked for is empty.
enum CheckOutput { kStatus, kText, kJson, kHtml, kPatch, kSummary, kMemory, kFiles };

/// One assignment, and how its last check went.
struct Checking {
    Grading grading;
    WorkerResult outputs = {};

    /// Of the last check that was graded.
    std::string memory() const { return outputs.empty() ? "" : outputs[kMemory]; }
};

TextStyle style_of(const CheckOptions& options) {
    return {options.language, standard_output(), folder_of_files(options.submission)};
}

/// For remarks that name files and flags, which a script may look for on one line.
TextPage page_for_remarks(const CheckOptions& options) {
    TextPage page{style_of(options)};
    if (page.style.terminal.keeps_errors_whole) {
        page.style.terminal.width = std::string::npos;
    }
    return page;
}

/// Its score, and the first thing to put right.
Text summary_of(const Result& result) {
    if (result.evidence.status != Status::graded) {
        return status_text(result.evidence.status);
    }
    const Text score = score_text(result) + (needs_person(result) ? say("provisional") : Text());
    const std::vector<StepProgress> progress = progress_of(result);
    const StepProgress* current = current_step(progress);
    return current == nullptr
               ? score
               : say("list.semicolon",
                     {score, say("labelled", {current->step.title, state_text(*current)})});
}

WorkerResult render_check(const Graded& graded, const Checking& checking) {
    const CheckOptions& options = checking.grading.options;
    const Result& result = graded.result;
    const bool is_graded = result.evidence.status == Status::graded;
    return {std::to_string(exit_status_for(result)),
            options.watch ? next_step_text(result, checking.memory(), style_of(options))
                          : result_text(result, style_of(options)),
            options.json.empty() ? "" : result_json(result, options.language),
            options.html.empty() ? "" : result_html(result, options.language),
            options.patch.empty() ? "" : patch_text(graded.patch, options.submission),
            summary_of(result).in(options.language),
            is_graded ? memory_of(result) : checking.memory(),
            is_graded ? join(result.evidence.files, "\n") : ""};
}

void grade_afresh(Checking& checking) {
    const CheckOptions& options = checking.grading.options;
    const auto show_findings = [&](Result result) {
        // An editor would keep these places beside those of the causes.
        result.evidence = as_told(result.evidence, Hints::finding);
        clear_screen();
        std::cout << next_step_text(result, checking.memory(), style_of(options)) << "\n"
                  << say("searching").in(options.language) << std::endl;
    };
    checking.outputs = grade_and_render(
        checking.grading, [&](const Graded& graded) { return render_check(graded, checking); },
        options.watch && options.json != "-" ? ResultViewer(show_findings) : ResultViewer());
}

/// Returns the names of those that it wrote.
Strings write_files(const Checking& checking) {
    const CheckOptions& options = checking.grading.options;
    Strings names;
    for (const auto& [file, output] :
         {std::pair(options.json, kJson), {options.html, kHtml}, {options.patch, kPatch}}) {
        if (!file.empty() && !(file == "-" && output == kJson)) {
            write_file(file, checking.outputs[output]);
            names.push_back(file);
        }
    }
    if (!options.patch.empty()) {
        const bool is_empty = checking.outputs[kPatch].empty();
        TextPage page = page_for_remarks(options);
        page.add_prose(say(is_empty ? CommonMessage("patch.empty") : CommonMessage("patch.written"),
                           {options.patch.string()}));
        std::cerr << page.text;
    }
    return names;
}

std::string summary_text(const std::vector<Checking>& all, const std::vector<Text>& absent,
                         const Strings& written) {
    TextPage page = page_for_remarks(all[0].grading.options);
    page.text = "\n";
    page.add_prose(say("course.summary"), 0, Tint::bold);
    for (const Checking& one : all) {
        page.add_prose(one.grading.assignment.title, 2);
        page.add_prose(one.outputs[kSummary], TextPage::kIndent,
                       one.outputs[kStatus] == "0" ? Tint::green : Tint::red);
    }
    for (const Text& title : absent) {
        page.add_prose(say("course.lacks", {title}), 2, Tint::faint);
    }
    page.add_prose(written.empty() ? Text() : say("course.wrote", {join(written, ", ")}));
    return page.text;
}

/// Prints the checks that are `shown`, and writes the files of all.
void deliver(const std::vector<Checking>& all, const std::vector<const Checking*>& shown,
             const CheckPlan& plan) {
    const bool prints_json = all[0].grading.options.json == "-";
    Strings texts;
    for (const Checking& one : all) {
        if (prints_json || has(shown, &one)) {
            texts.push_back(one.outputs[prints_json ? kJson : kText]);
        }
    }
    const bool is_list = prints_json && plan.has_summary;
    std::cout << (is_list ? "[\n" + join(texts, ",\n") + "]\n" : join(texts, "\n")) << std::flush;
    Strings written;
    for (const Checking& one : all) {
        append(written, write_files(one));
    }
    TextPage ending = page_for_remarks(all[0].grading.options);
    ending.text = plan.has_summary ? summary_text(all, plan.absent, written) : "";
    for (const Text& remark : plan.remarks) {
        ending.text += "\n";
        ending.add_prose(remark);
    }
    (prints_json ? std::cerr : std::cout) << ending.text << std::flush;
}

/// Those that were graded from the changed files. A file that none was graded from may be anyone's.
std::vector<Checking*> touched_by(const std::vector<fs::path>& changed,
                                  std::vector<Checking>& all) {
    const auto reads = [](const Checking& one, const fs::path& file) {
        const std::string name = file.lexically_relative(one.grading.options.submission);
        return !one.outputs.empty() && has(split(one.outputs[kFiles], '\n'), name);
    };
    std::vector<Checking*> touched;
    for (Checking& one : all) {
        const auto bears_on_it = [&](const fs::path& file) {
            return reads(one, file) ||
                   std::ranges::none_of(all, [&](const Checking& any) { return reads(any, file); });
        };
        if (one.outputs.empty() || one.outputs[kFiles].empty() ||
            std::ranges::any_of(changed, bears_on_it)) {
            touched.push_back(&one);
        }
    }
    return touched;
}

/// Of several assignments, the screen shows the first that is not right among those whose verdict
/// may have changed, which is the one being worked on.
[[noreturn]] void follow_saves(std::vector<Checking>& all, const CheckPlan& plan) {
    const CheckOptions options = all[0].grading.options;
    for (ChangeWatch watch([&] { return paths_to_watch(options.submission); });;
         std::this_thread::sleep_for(std::chrono::milliseconds(40))) {
        if (!watch.has_changed()) {
            continue;
        }
        std::cerr << say("check.building").in(options.language) << "\n";
        const Checking* shown = nullptr;
        std::pair best(false, false);
        for (Checking* one : touched_by(watch.changed_files(), all)) {
            const std::string before = one->outputs.empty() ? "" : one->outputs[kText];
            grade_afresh(*one);
            const std::pair claim(one->outputs[kText] != before, one->outputs[kStatus] != "0");
            if (shown == nullptr || claim > best) {
                shown = one;
                best = claim;
            }
        }
        clear_screen();
        deliver(all, {shown}, plan);
        std::cerr << "\n" << say("watching").in(options.language) << "\n";
    }
}

}  // namespace

int run_check(const CheckPlan& plan) {
    std::vector<Checking> all;
    for (const auto& [assignment, options] : plan.checks) {
        all.push_back({{*assignment, options}});
        if (const Hints cap = all.back().grading.rubric.hints.value_or(Hints::fix);
            !options.patch.empty() && cap != Hints::fix) {
            throw UsageError("--patch shows the answer, and the rubric's hints stop at \"" +
                             kHintNames[static_cast<size_t>(cap)] + "\"");
        }
    }
    warn_unless_isolated();
    if (all.at(0).grading.options.watch) {
        follow_saves(all, plan);
    }
    int status = 0;
    std::vector<const Checking*> shown;
    for (Checking& one : all) {
        grade_afresh(one);
        status = std::max(status, std::stoi(one.outputs[kStatus]));
        shown.push_back(&one);
    }
    deliver(all, shown, plan);
    return status;
}

}  // namespace rasterlab
