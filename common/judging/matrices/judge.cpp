#include "common/judging/matrices/judge.hpp"

#include "common/judging/matrices/messages.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::matrices {
namespace {

Finding unwritten(Function function, const std::string& suffix, const Text& measured,
                  const Text& hint) {
    const std::array tasks = {tell("model.task"), tell("rotation.task"), tell("projection.task")};
    // A required function that is missing may only be misnamed, which is a mistake to point out.
    return {.id = short_name(function) + "." + suffix,
            .call = {},
            .measured = measured,
            .due = tasks.at(static_cast<size_t>(function)),
            .hint = hint,
            .function = function_name(function),
            .does_nothing = suffix != "missing" || function == Function::rotation};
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
        function == Function::rotation ? tell("not_finite.axis") : tell("not_finite.hint"));
}

}  // namespace

Text describe_last_row(const Sample& sample) {
    const Eigen::Vector4f row = sample.matrix.row(3);
    return tell("last_row", {short_number(row[0]), short_number(row[1]), short_number(row[2]),
                             short_number(row[3])});
}

Text describe_entry(int entry) {
    return tell("entry", {entry / 4, entry % 4});
}

Finding make_finding(Function function, const std::string& suffix, const Arguments& call,
                     const Text& measured, const Text& due, const Text& hint) {
    return {short_name(function) + "." + suffix,
            describe_call(function, call),
            measured,
            due,
            hint,
            function_name(function)};
}

std::vector<Finding> judge(Function function, const Answer& answer, const ClipSpace& space) {
    const std::vector<Text> name = {function_name(function)};
    if (answer.outcome == Outcome::missing) {
        const Text measured =
            answer.detail.empty() ? tell("missing.measured", name) : answer.detail;
        const Text hint = function == Function::rotation ? tell("missing.bonus", name)
                                                         : tell("missing.hint", name);
        return {unwritten(function, "missing", measured, hint)};
    }
    if (answer.outcome != Outcome::returned) {
        const bool crashed = answer.outcome == Outcome::crashed;
        const Text usual_hint = crashed ? tell("crashed.hint") : tell("timed_out.hint");
        return {make_finding(function, crashed ? "crashed" : "timed_out", answer.fatal_call,
                             answer.detail, tell("returns.due"),
                             answer.hint.empty() ? usual_hint : answer.hint)};
    }
    const std::vector<Sample>& samples = answer.samples;
    if (const Sample* bad =
            first_failure(samples, [](const Sample& s) { return s.matrix.allFinite(); })) {
        return {not_finite(function, *bad)};
    }
    if (holds_for_all(samples, [](const Sample& s) { return s.matrix.isIdentity(1e-6F); })) {
        return {unwritten(function, "not_implemented", tell("not_implemented.measured", name),
                          tell("not_implemented.hint", name))};
    }
    return function == Function::projection ? judge_projection(samples, space)
                                            : judge_rotation(function, samples);
}

}  // namespace rasterlab::matrices
