#include "tests/toy/autograde/definition.hpp"

#include <optional>
#include <random>

namespace rasterlab::toy {
namespace {

constexpr const char* kFunction = "mirror_rows";
constexpr int kWidth = 700;
constexpr int kHeight = 500;

BuildPlan plan(const Submission& /*submission*/, const std::vector<const Source*>& units) {
    return {units, {{kFunction, "MirrorForms"}}};
}

/// Laid out as kit/calling.hpp reads it.
Call random_picture(std::uint32_t seed) {
    std::mt19937 random(seed);
    Call call{{kWidth, kHeight}, size_t{kWidth} * kHeight};
    for (size_t i = 0; i < call.result_size; ++i) {
        call.arguments.push_back(static_cast<float>(random() % 256));
    }
    return call;
}

std::optional<Finding> judge(const Call& call, const RunEnd& run) {
    if (run.results.empty()) {
        return Finding{"mirror.crashed", std::string(kFunction), run.failure, {}, {}, {},
                       run.place};
    }
    for (size_t i = 0; i < call.result_size; ++i) {
        const size_t opposite = i - i % kWidth + (kWidth - 1 - i % kWidth);
        if (run.results[0][i] != call.arguments[2 + opposite]) {
            const std::string pixel = std::to_string(i);
            return Finding{"mirror.wrong",
                           std::string(kFunction),
                           {"pixel " + pixel + " is wrong", "第 " + pixel + " 个像素不对"},
                           {},
                           {}};
        }
    }
    return std::nullopt;
}

Evidence examine(const Runner& runner, std::uint32_t seed) {
    const Callable function = runner.function(kFunction);
    Evidence evidence;
    std::optional<Finding> finding = Finding{"mirror.missing", std::string(kFunction), {}, {}, {}};
    if (!function.mode.empty()) {
        const Call call = random_picture(seed);
        const RunEnd run = runner.call(function, {call});
        evidence.printed = run.printed;
        finding = judge(call, run);
    }
    Check& check = evidence.checks.emplace_back(Check{"mirror", {}});
    if (finding) {
        finding->function = kFunction;
        check.lost_to.push_back(finding->id);
        evidence.findings.push_back(*finding);
    }
    return evidence;
}

}  // namespace

Assignment definition() {
    return {.number = 9,
            .folder = "tests/toy",
            .title = {"Assignment 9: a mirror", "作业 9：镜像"},
            .topic = "Mirror",
            .keywords = {"mirror", "镜像"},
            .answer_file = "mirror.cpp",
            .functions = {kFunction},
            .items = {{"mirror", {"Mirrored picture", "镜像图"}}},
            .finding_ids = {"mirror.missing", "mirror.crashed", "mirror.wrong"},
            .plan = plan,
            .examine = examine};
}

}  // namespace rasterlab::toy
