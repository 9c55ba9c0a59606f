#include "common/viewer/hosts.hpp"

#include <iostream>
#include <thread>

#include "common/judging/text_page.hpp"
#include "common/student/answer_file.hpp"
#include "common/student/building.hpp"
#include "common/student/crashes.hpp"
#include "common/student/guide.hpp"
#include "common/student/verdict.hpp"
#include "common/support/strings.hpp"
#include "common/viewer/shell.hpp"

namespace rasterlab {
namespace {

Host host_for(const Project& project, decltype(Host::open) open) {
    return {project.self_check().title,
            [&](const FlagValues&) { return read_weights(project.weights); }, std::move(open)};
}

SourcePlace place_of_crash(const Crash& crash, size_t line, const Project& project) {
    if (line == 0) {
        return {};
    }
    const Cause cause =
        cause_of_crash({{}, {}, crash.what, {}, {}}, line, project.self_check().steps,
                       seen_from_here(project.answer).string(), answer_text(project));
    return {cause.file, cause.lines[0].number, cause.lines[0].column};
}

/// Has a crash of the linked functions end this program with their line, and in plain words.
void explain_crashes(const Project& project, Language language) {
    // Never freed, since `exit` is among the ways to crash.
    static const auto* const known = new std::pair(project, language);
    catch_crashes([](const CaughtCrash& caught) {
        const Project& own = known->first;
        const bool is_exit = caught.kind == CaughtCrash::Kind::exit;
        const size_t line = is_exit ? 0 : line_of(caught, program_path(own, "Rasterizer"), own);
        if (line > 0 || caught.kind == CaughtCrash::Kind::eigen_check) {
            const Crash crash = describe(caught);
            TextPage page{{known->second, {.width = standard_output().width}}};
            page.add_diagnostic(place_of_crash(crash, line, own), Severity::error,
                                say("run.stopped", {crash.what}));
            page.add_prose(crash.hint, TextPage::kIndent);
            std::cerr << page.text;
            std::_Exit(1);
        }
    });
}

/// Answers at once for a function that the check has already waited for in vain.
Caller sparing_caller(const Project& project, const std::shared_ptr<const Result>& result) {
    return [call = child_caller(project), result](const std::string& function,
                                                  const std::vector<Call>& calls) {
        const Finding* endless = first_where(result->evidence.findings, [&](const Finding& one) {
            return one.function == function && is_timeout(one);
        });
        return endless != nullptr ? RunEnd{{}, endless->measured, true} : call(function, calls);
    };
}

/// An exception that is caught here has lost its line, so the self-check is made to throw it again.
Caller tracing_caller(const Project& project, LinkedCall call) {
    return [&project, call](const std::string& function, const std::vector<Call>& calls) {
        std::optional<RunEnd> run = linked_caller(call)(function, calls);
        if (run && !run->failure.empty() && fs::exists(program_path(project, "self_check"))) {
            const std::string place = child_caller(project)(function, calls).value_or(*run).place;
            run->failure = place.empty() ? run->failure : say("labelled", {place, run->failure});
        }
        return run;
    };
}

Loaded load_linked(Viewer& viewer, const Project& project, LinkedCall call, bool wants_result) {
    Loaded loaded;
    try {
        loaded.result = wants_result ? judge_answer(project).result : nullptr;
    } catch (const StartError& error) {
        std::cerr << "warning: " << escape_controls(error.what()) << "\n";
    }
    // Code that is known to crash or hang must not take the window with it.
    const bool is_unsafe =
        loaded.result && first_where(loaded.result->evidence.findings, never_returns) != nullptr;
    viewer.take(is_unsafe ? sparing_caller(project, loaded.result) : tracing_caller(project, call));
    return loaded;
}

/// `verdict` is the last one, and becomes the new one.
Loaded build_and_announce(Viewer& viewer, const Project& project, Language language,
                          CheckResult& verdict) {
    // A save that came during the last check has been dealt with by it.
    if (verdict.result && fs::exists(project.answer) && verdict.stamp == save_stamp(project)) {
        return {verdict.result, verdict.result->evidence.detail};
    }
    std::cout << say("check.building").in(language) << std::endl;
    Loaded loaded;
    TextPage ending{{language, standard_output()}, "\n"};
    try {
        verdict = build_and_judge(project);
        clear_screen();
        announce(project, verdict, language);
        loaded = {verdict.result, verdict.result->evidence.detail};
        if (loaded.obstacle.empty()) {
            viewer.take(sparing_caller(project, verdict.result));
        }
    } catch (const std::runtime_error& error) {
        // An editor may have the file away for a moment, and the next save may put anything right.
        loaded.obstacle = say("check.failed", {std::string(error.what())});
        ending.add_prose(loaded.obstacle, 0, Tint::red);
    }
    ending.add_prose(display_is_named() ? Text() : say("check.no_window"), 0, Tint::faint);
    ending.add_prose(say("watching"), 0, Tint::faint);
    std::cout << ending.text << std::flush;
    return loaded;
}

}  // namespace

int run_rasterizer(int argc, char** argv, Viewer& viewer, const Project& project,
                   LinkedCall call_linked) {
    const auto open = [&](const FlagValues&, Language language) {
        explain_crashes(project, language);
        return Feed{[&](bool wants_result) {
            return load_linked(viewer, project, call_linked, wants_result);
        }};
    };
    return run_viewer(argc, argv, viewer, host_for(project, open));
}

int run_watcher(int argc, char** argv, Viewer& viewer, const Project& project) {
    CheckResult verdict;
    const auto open = [&](const FlagValues&, Language language) {
        Feed feed{
            [&, language](bool) { return build_and_announce(viewer, project, language, verdict); },
            ChangeWatch([&] { return std::vector<fs::path>{project.answer}; }), true};
        for (; !display_is_named(); std::this_thread::sleep_for(std::chrono::milliseconds(100))) {
            if (feed.watch->has_changed()) {
                feed.load(true);
            }
        }
        return feed;
    };
    return run_viewer(argc, argv, viewer, host_for(project, open));
}

}  // namespace rasterlab
