#include "common/grader/compile/link.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <memory>

#include "common/grader/compile/run.hpp"
#include "common/grader/compile/staging.hpp"
#include "common/grader/compile/tools.hpp"
#include "common/grader/intake/assignment_number.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kMaxUnits = 8;
constexpr size_t kMaxInputs = 64;
constexpr const char* kLibraryName = "linked.so";
constexpr const char* kMathArchive = "librasterlab_math.a";

std::string demangled(const std::string& symbol) {
    const std::unique_ptr<char, decltype(&std::free)> name(
        abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
    return name && symbol.starts_with("_Z") ? name.get() : symbol;
}

/// The unit of the same tree, not yet in the plan, that is likeliest to define the name.
const Source* likely_definer(const Submission& submission, const BuildPlan& plan,
                             const std::string& qualified) {
    const std::string name = qualified.substr(qualified.find_last_of(": ~") + 1);
    const std::string& home = plan.units.front()->name;
    if (plan.units.size() >= kMaxUnits) {
        return nullptr;
    }
    Sources others = submission.sources_with({name}, home);
    for (const Source* unit : plan.units) {
        std::erase(others, unit);
    }
    return likeliest_unit(others, [&](const Source* source) {
        return std::tuple(!definitions_of(*source, name).empty(), !defines_main(source),
                          shared_folders(source->name, home));
    });
}

/// What to give the linker for a name of OpenCV's or the handout's.
Strings library_with(const std::string& qualified, const Scratch& scratch) {
    if (contains(qualified, "cv::")) {
        return split(RASTERLAB_OPENCV_LIBRARIES, ':');
    }
    if (qualified.starts_with("rasterlab::")) {
        // A copy, because the linker's user may have no way to the installation.
        write_for_jobs(scratch.path() / kMathArchive, read_file(helper_program(kMathArchive)));
        return {kMathArchive};
    }
    return {};
}

}  // namespace

Linked link_units(const Submission& submission, const BuildPlan& plan, const Strings& exported,
                  const Kit& kit, const Scratch& scratch) {
    write_for_jobs(
        scratch.path() / "exports.map",
        "{ global: " + join(exported + Strings{"rasterlab_stand_in"}, "; ") + "; local: *; };");
    Strings inputs = {"--version-script", "exports.map"};
    if (!plan.keeps_lines) {
        inputs.emplace_back("--strip-all");
    }
    for (size_t unit = 0; unit < plan.units.size(); ++unit) {
        inputs.push_back(staged_name(unit) + ".o");
    }
    while (true) {
        const Job job =
            tool_job(link_command(kit, inputs, kLibraryName), scratch.path(), kit.folder);
        if (const JobEnd end = run_tool(job, kit); !end.succeeded()) {
            return {.error = printable(trimmed(end.errors.substr(0, 600)), true)};
        }
        const LoadCheck check = check_loading(kit, scratch, kLibraryName);
        if (check.error.empty()) {
            return {read_file(scratch.path() / kLibraryName)};
        }
        if (check.undefined_symbol.empty()) {
            return {.error = check.error};
        }
        const std::string symbol = demangled(check.undefined_symbol);
        const std::string qualified = symbol.substr(0, symbol.find_first_of("(<["));
        const Strings library = library_with(qualified, scratch);
        if (!library.empty() && !has(inputs, library[0])) {
            inputs = inputs + library;
            continue;
        }
        const bool only_draws = std::ranges::any_of(
            plan.drawing_classes,
            [&](const std::string& name) { return qualified.starts_with(name + "::"); });
        // Only `main` needs them by now: the wanted functions have already been built without it.
        const bool is_spared = only_draws && plan.has_main;
        if (const Source* unit =
                is_spared ? nullptr : likely_definer(submission, plan, qualified)) {
            return {.further_unit = unit};
        }
        if (!only_draws || inputs.size() >= kMaxInputs) {
            return {.error = shortened(printable(symbol), 300), .is_undefined = true};
        }
        inputs.push_back("--defsym=" + check.undefined_symbol + "=rasterlab_stand_in");
    }
}

}  // namespace rasterlab
