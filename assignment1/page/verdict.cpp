#include "assignment1/page/verdict.hpp"

#include "assignment1/autograde/choice/choice.hpp"
#include "common/grader/repair/quoting.hpp"
#include "common/grader/source/functions.hpp"

namespace rasterlab::assignment1 {

Evidence judge_reading(const Reading& reading) {
    Evidence evidence{.notes = reading.notes};
    std::map<Function, Verdict> verdicts;
    for (const Function function : kRequiredFirst) {
        verdicts[function] = verdict_on(function, caller_of(reading), kDefaultSeed, {});
        append(evidence.findings, verdicts[function].findings);
    }
    evidence.measured = measured_for_search(verdicts, {});
    for (const auto& [function, way] : reading.ways) {
        const std::string name = function_name(function);
        const size_t token = way.definition->name_token();
        const SourcePlace place{way.source().name, line_of(way.source(), token),
                                column_of(way.source(), token)};
        evidence.functions.push_back(
            {name, place, ignores_parameters(way.source(), *way.definition)});
        std::ranges::find(evidence.measured, name, &repair::Measured::function)->where =
            location_of(way.source(), token);
        if (const Verdict& verdict = verdicts[function];
            verdict.answer.outcome == Outcome::crashed) {
            const repair::Span stop = interpret(way, graded_calls(function, kDefaultSeed)).stop;
            evidence.causes.push_back(quoted_cause({&way.source()}, {"stops_here",
                                                                     name,
                                                                     say("cause.stops_here"),
                                                                     {stop},
                                                                     {verdict.findings.at(0).id}}));
        }
    }
    place_findings(evidence);
    for (repair::Measured& function : evidence.measured) {
        function.is_sought =
            function.is_sought && std::ranges::none_of(evidence.findings, [&](const Finding& one) {
                return one.is_to_do && one.function == function.function;
            });
    }
    return evidence;
}

}  // namespace rasterlab::assignment1
