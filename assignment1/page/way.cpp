#include "assignment1/page/way.hpp"

#include "assignment1/page/messages.hpp"
#include "common/grader/source/mentions.hpp"
#include "common/grader/source/syntax/refusals.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/judging/plain_words.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab::assignment1 {
namespace {

using repair::Trouble;
using repair::Value;

std::vector<Value> values_for(const Way& way, const Arguments& call) {
    const repair::Program& program = *way.program;
    std::vector<Value> values;
    for (const Slot& slot : way.slots) {
        Value value = slot.takes == Slot::Takes::number ? Value(call.at(slot.number)) : slot.value;
        if (slot.takes == Slot::Takes::axis) {
            const int parameter = program.routines[way.routine].parameters[values.size()];
            value = repair::diagonal_matrix(program.variables[parameter].shape.rows, 1);
            for (int i = 0; i < 3; ++i) {
                value.at(i, 0) = call.at(i);
            }
        }
        values.push_back(value);
    }
    return values;
}

Crash crash_by(Trouble trouble) {
    switch (trouble) {
        case Trouble::too_many:
            return {say("eigen.too_many"), say("eigen.too_many.hint")};
        case Trouble::too_few:
            return {say("eigen.too_few"), say("eigen.too_few.hint")};
        case Trouble::index:
            return {say("eigen.entry"), say("eigen.entry.hint")};
        case Trouble::block:
            return {say("eigen.block"), say("eigen.block.hint")};
        case Trouble::assertion:
            return {tell_page("page.assertion")};
        default:
            return {tell_page("page.no_return"), say("run.no_return.hint")};
    }
}

Text doubt_by(Trouble trouble, std::string_view code) {
    switch (trouble) {
        case Trouble::unset:
            return repair::refusal("unread.unset", {abridged(code, 40)});
        case Trouble::overflow:
            return repair::refusal("unread.overflow");
        case Trouble::too_deep:
            return repair::refusal("unread.too_large");
        case Trouble::endless:
            return repair::refusal("unread.endless", {repair::kMaxSteps});
        default:
            return repair::refusal("unread.run_sizes");
    }
}

}  // namespace

bool can_take(const repair::Variable& parameter, Slot::Takes takes) {
    const repair::Shape& shape = parameter.shape;
    if (takes == Slot::Takes::axis) {
        return shape.columns == 1 && shape.rows >= 3;
    }
    return shape.rows == 0 && (shape.is_single || parameter.is_constant || !parameter.is_reference);
}

repair::Span Way::place() const {
    const Spelled word = token_at(source(), definition->name_token());
    return {0, word.begin, word.end};
}

std::vector<PrintedValue> printed_by(const Way& way, const Arguments& call) {
    const repair::Program& program = *way.program;
    repair::Run run;
    std::vector<repair::Sight> sights;
    repair::Machine(program).run(way.routine, values_for(way, call), run, &sights);
    std::vector<PrintedValue> printed;
    for (repair::NodeId id = 0; id < static_cast<repair::NodeId>(sights.size()); ++id) {
        const repair::Node& node = program[id];
        const bool is_printed =
            node.parent != repair::kNoNode && program[node.parent].kind == repair::Kind::print;
        if (is_printed && sights[id].has_run && node.kind != repair::Kind::text &&
            run.where != id) {
            printed.push_back({node.span, sights[id].value});
        }
    }
    return printed;
}

Interpreted interpret(const Way& way, const std::vector<Arguments>& calls) {
    const repair::Program& program = *way.program;
    repair::Machine machine(program);
    Interpreted result;
    Answer& answer = result.answer;
    repair::Run run;
    for (const Arguments& call : way.negates_planes ? with_negative_planes(calls) : calls) {
        machine.run(way.routine, values_for(way, call), run);
        if (run.ending == repair::Ending::returned && run.trouble == Trouble::none &&
            !run.result.is_number()) {
            answer.samples.push_back({call, Eigen::Matrix<double, 4, 4, Eigen::RowMajor>(
                                                repair::padded_entries(run.result).data())
                                                .cast<float>()});
            continue;
        }
        result.stop = run.where != repair::kNoNode ? program[run.where].span : way.place();
        result.stop.end += result.stop.begin == result.stop.end ? 1 : 0;
        if (run.trouble > Trouble::assertion) {
            result.doubt = {result.stop, doubt_by(run.trouble, program.text(result.stop))};
        } else if (run.ending == repair::Ending::returned) {
            result.doubt = {result.stop, tell_page("page.uncallable", {way.name})};
        }
        const Crash crash = result.doubt ? Crash{result.doubt->reason} : crash_by(run.trouble);
        answer.outcome = Outcome::crashed;
        answer.fatal_call = call;
        answer.detail = crash.what;
        answer.hint = crash.hint;
        break;
    }
    return result;
}

std::vector<Finding> findings_of(Function function, const Way& way,
                                 std::vector<repair::Unread>& unread) {
    const Interpreted run = interpret(way, fixed_calls(function));
    if (run.doubt) {
        unread.push_back(*run.doubt);
    }
    return judge(function, run.answer);
}

}  // namespace rasterlab::assignment1
