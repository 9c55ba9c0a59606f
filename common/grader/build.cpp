#include "common/grader/build.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <csignal>
#include <memory>
#include <optional>
#include <utility>

#include "common/grader/diagnostics.hpp"
#include "common/grader/run.hpp"
#include "common/intake/file_kinds.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

using Words = std::vector<std::string>;

constexpr size_t kMaxUnits = 8;

/// Throws if the tool failed for a reason other than the student's code being wrong.
void require_within_limits(const JobEnd& end, const fs::path& folder) {
    if (end.succeeded()) {
        return;
    }
    const auto says = [&](const char* words) { return contains(end.errors, words); };
    if (fs::space(folder).available < kObjectMebibytes * kMebibyte) {
        throw GraderError("the disk that holds " + folder.parent_path().string() + " is full");
    }
    if (end.kind == JobEnd::Kind::out_of_cpu) {
        throw Rejection(say("limit.compile_time", {std::to_string(kCompileSeconds)}));
    }
    if (says("out of memory") || says("memory exhausted") || says("Allocation failed")) {
        throw Rejection(say("limit.compile_memory", {std::to_string(kCompileMebibytes)}));
    }
    if (says("File size limit exceeded") || says("File too large") ||
        (end.kind == JobEnd::Kind::signalled && end.code == SIGXFSZ)) {
        throw Rejection(say("limit.object", {std::to_string(kObjectMebibytes)}));
    }
    if (says("Killed signal terminated program") || says("Terminated signal terminated program")) {
        throw GraderError("the compiler was killed from outside; is the machine out of memory?");
    }
}

JobEnd run_tool(const Words& command, const Kit& kit, const Scratch& scratch) {
    JobEnd end = run_confined(tool_job(command, scratch.path(), kit.folder));
    require_within_limits(end, scratch.path());
    return end;
}

JobEnd compile_with(const Kit& kit, const Words& flags, const std::string& unit,
                    const Scratch& scratch) {
    return run_tool(kit.command + flags + Words{"-c", unit, "-o", unit + ".o"}, kit, scratch);
}

CompileError compile_error(const std::string& errors, const Staged& staged) {
    const Text absent = staged.absent_headers.empty()
                            ? Text()
                            : say("compile.absent", {printable(join(staged.absent_headers, ", "))});
    // GCC spells these characters as escapes, which few would recognise.
    const Text full_width = contains(errors, "\\U0000ff") || contains(errors, "stray '\\243'")
                                ? say("compile.full_width")
                                : Text();
    return {say("compile.failed") + full_width + absent, explain_errors(errors, staged)};
}

/// Whether it has a word that C++20 made a keyword, or may use OpenCV's names unqualified.
bool may_need_plain_compile(const Source* source) {
    const Lexed& code = source->code;
    for (size_t i = 0; i < code.tokens.size(); ++i) {
        if (is_one_of(code[i], {"concept", "requires", "consteval", "constinit", "char8_t",
                                "co_await", "co_return", "co_yield"}) ||
            (code[i] == "namespace" && code[i + 1] == "cv")) {
            return true;
        }
    }
    return false;
}

/// Whether GCC's first error is one that no other standard or header could cure.
bool is_plain_typo(const std::string& errors, const Staged& staged) {
    const bool is_syntax = contains(errors, "error: expected ") && !contains(errors, "macro");
    return (is_syntax || contains(errors, "was not declared in this scope")) &&
           std::none_of(staged.sources.begin(), staged.sources.end(), may_need_plain_compile);
}

/// Each attempt is slower than the last and closer to a plain compile, so speed costs no grade.
Staged compile(Toolchain& toolchain, Submission& submission, const BuildPlan& plan,
               const Scratch& scratch) {
    Staged staged = stage(submission, plan, scratch.path(), false);
    const Kit& fast = toolchain.fast();
    for (const std::string& unit : Words(staged.units)) {
        if (fast.compiler.is_clang &&
            compile_with(fast, prelude_flags(fast, staged.uses_algebra), unit, scratch)
                .succeeded()) {
            continue;
        }
        const Kit& gcc = toolchain.gcc();
        const JobEnd modern =
            compile_with(gcc, prelude_flags(gcc, staged.uses_algebra), unit, scratch);
        if (modern.succeeded()) {
            continue;
        }
        if (is_plain_typo(modern.errors, staged)) {
            throw compile_error(modern.errors, staged);
        }
        // For names that C++20 or the precompiled header has taken, and unqualified OpenCV names.
        stage(submission, plan, scratch.path(), true);
        const Words plain = {"-std=gnu++17", "-include", gcc.folder / "portability.hpp"};
        if (!compile_with(gcc, plain, unit, scratch).succeeded()) {
            throw compile_error(modern.errors, staged);
        }
    }
    return staged;
}

/// Straight to the linker and with no libraries, which takes milliseconds. The runner supplies the
/// rest when it loads the result.
void link(const Kit& kit, const Staged& staged, bool with_opencv, const Scratch& scratch) {
    static const std::optional<fs::path> linker = find_program("ld");
    if (!linker) {
        throw GraderError("cannot find the linker ld; install binutils");
    }
    Words command = {fs::canonical(*linker),
                     "-shared",
                     "-s",
                     "--gc-sections",
                     "--eh-frame-hdr",
                     "-znoexecstack",
                     "--allow-multiple-definition",
                     "--version-script",
                     kit.folder / "exports.map",
                     "-o",
                     kLibraryName,
                     kit.folder / "crtbeginS.o"};
    for (const std::string& unit : staged.units) {
        command.push_back(unit + ".o");
    }
    if (with_opencv) {
        command = command + split(RASTERLAB_OPENCV_LIBRARIES, ':');
    }
    const JobEnd end = run_tool(command + Words{kit.folder / "crtendS.o"}, kit, scratch);
    if (!end.succeeded()) {
        throw compile_error(end.errors, staged);
    }
}

std::string demangled(const std::string& symbol) {
    const std::unique_ptr<char, decltype(&std::free)> name(
        abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
    return name && symbol.starts_with("_Z") ? name.get() : symbol;
}

/// The nearest unit not yet in the plan that defines the symbol, if any does.
const Source* find_definition(Submission& submission, const BuildPlan& plan,
                              const std::string& symbol) {
    const std::string qualified = symbol.substr(0, symbol.find_first_of("(<["));
    const std::string name = qualified.substr(qualified.find_last_of(": ") + 1);
    const std::string& home = plan.units.front()->name;
    const Source* nearest = nullptr;
    for (const Source* source : submission.sources_with({name})) {
        const bool defines = std::any_of(
            source->statements.begin(), source->statements.end(), [&](const Statement& statement) {
                return statement.name == name &&
                       (statement.is_function() || !contains(symbol, "("));
            });
        if (defines && kind_of(source->name) == FileKind::unit &&
            std::find(plan.units.begin(), plan.units.end(), source) == plan.units.end() &&
            (nearest == nullptr ||
             shared_folders(source->name, home) > shared_folders(nearest->name, home))) {
            nearest = source;
        }
    }
    return nearest;
}

}  // namespace

Library build_library(Toolchain& toolchain, Submission& submission, BuildPlan plan) {
    Words entries;
    for (size_t i = 0; i < plan.probes.size(); ++i) {
        entries.push_back(entry_name(i));
    }
    bool with_opencv = false;
    while (true) {
        const Scratch scratch;
        const Staged staged = compile(toolchain, submission, plan, scratch);
        link(toolchain.fast(), staged, with_opencv, scratch);
        const LoadCheck check = check_loading(toolchain.fast(), scratch, entries);
        if (check.error.empty()) {
            return {read_file(scratch.path() / kLibraryName), check.callable, staged.sources};
        }
        if (check.undefined_symbol.empty()) {
            throw CompileError(say("compile.unloadable"), check.error);
        }
        const std::string symbol = demangled(check.undefined_symbol);
        if (contains(symbol.substr(0, symbol.find('(')), "cv::") &&
            !std::exchange(with_opencv, true)) {
            continue;
        }
        const Source* definition = find_definition(submission, plan, symbol);
        if (definition == nullptr || plan.units.size() >= kMaxUnits) {
            throw CompileError(say("compile.undefined"), shortened(printable(symbol), 300));
        }
        plan.units.push_back(definition);
    }
}

}  // namespace rasterlab
