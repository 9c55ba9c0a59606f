#include "assignment1/judge/judge.hpp"

#include "assignment1/judge/messages.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

Finding unwritten(Function function, const std::string& suffix, const Text& measured) {
    return {.id = short_name(function) + "." + suffix,
            .call = {},
            .measured = measured,
            .due = tell(short_name(function) + ".task"),
            .cause = tell(function == Function::rotation && suffix == "missing" ? "missing.bonus"
                                                                                : suffix + ".cause",
                          {function_name(function)}),
            .function = function_name(function)};
}

Finding not_finite(Function function, const Sample& sample) {
    int entry = 0;
    while (std::isfinite(sample.matrix(entry / 4, entry % 4))) {
        ++entry;
    }
    const Text where = describe_entry(entry);
    const std::string value = std::isnan(sample.matrix(entry / 4, entry % 4)) ? "NaN" : "inf";
    return make_finding(
        function, "not_finite", sample.arguments, tell("not_finite.measured", {where, value}),
        tell("not_finite.due"),
        tell(function == Function::rotation ? "not_finite.axis" : "not_finite.cause"));
}

}  // namespace

Text describe_last_row(const Sample& sample) {
    const Eigen::Vector4f row = sample.matrix.row(3);
    return tell("last_row", {short_number(row[0]), short_number(row[1]), short_number(row[2]),
                             short_number(row[3])});
}

Text describe_entry(int entry) {
    return tell("entry", {std::to_string(entry / 4), std::to_string(entry % 4)});
}

Finding make_finding(Function function, const std::string& suffix, const Arguments& call,
                     const Text& measured, const Text& due, const Text& cause) {
    return {short_name(function) + "." + suffix,
            describe_call(function, call),
            measured,
            due,
            cause,
            function_name(function)};
}

std::vector<Finding> judge(Function function, const Answer& answer, const ClipSpace& space) {
    if (answer.outcome == Outcome::missing) {
        const Text absent = tell("missing.measured", {function_name(function)});
        return {unwritten(function, "missing", answer.detail.empty() ? absent : answer.detail)};
    }
    if (answer.outcome != Outcome::returned) {
        const std::string suffix = answer.outcome == Outcome::crashed ? "crashed" : "timed_out";
        return {make_finding(function, suffix, answer.fatal_call, answer.detail,
                             tell("returns.due"), tell(suffix + ".cause"))};
    }
    const std::vector<Sample>& samples = answer.samples;
    if (const Sample* bad =
            first_failure(samples, [](const Sample& s) { return s.matrix.allFinite(); })) {
        return {not_finite(function, *bad)};
    }
    if (holds_for_all(samples, [](const Sample& s) { return s.matrix.isIdentity(1e-6F); })) {
        return {unwritten(function, "not_implemented",
                          tell("not_implemented.measured", {function_name(function)}))};
    }
    return function == Function::projection ? judge_projection(samples, space)
                                            : judge_rotation(function, samples);
}

std::vector<Finding> judge_all(const Caller& call) {
    std::vector<Finding> all;
    for (const Function function : kFunctions) {
        const auto findings = judge(function, call(function, graded_calls(function, kDefaultSeed)));
        all.insert(all.end(), findings.begin(), findings.end());
    }
    return all;
}

}  // namespace rasterlab::assignment1
