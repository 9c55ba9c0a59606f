#include "assignment1/page/main_values.hpp"

#include <algorithm>

#include "common/grader/repair/machine.hpp"
#include "common/grader/source/functions.hpp"
#include "common/grader/source/syntax/parser.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr size_t kMostCalls = 4;
constexpr size_t kMostTokens = 40;

/// The text of the statement that has the token.
std::string statement_at(const Source& source, const Spelled& token) {
    const std::string& text = source.code.text;
    const size_t start = statement_start(source, token.begin).value_or(token.begin);
    return text.substr(start, text.find(';', token.begin) - start) + "\n;";
}

bool is_passed_alone(const Mention& variable, const std::vector<Mention>& calls) {
    return std::ranges::any_of(calls, [&](const Mention& call) {
        return std::ranges::any_of(call.arguments, [&](TokenRange one) {
            return one.begin == variable.token && one.end == variable.token + 1;
        });
    });
}

}  // namespace

std::vector<Mention> calls_of(const Source& source, const std::string& name) {
    std::vector<Mention> calls;
    for (const Mention& mention : mentions_of(source, name)) {
        if (calls.size() < kMostCalls && mention.word == name) {
            const Definition* around = definition_at(source, token_at(source, mention.token).begin);
            if (around != nullptr && mention.token > around->body) {
                calls.push_back(mention);
            }
        }
    }
    return calls;
}

std::optional<repair::Value> value_passed(const Source& source, const Mention& call,
                                          size_t argument) {
    const TokenRange range = call.arguments.at(argument);
    if (range.begin == range.end || range.end - range.begin > kMostTokens) {
        return std::nullopt;
    }
    const Definition& caller = *definition_at(source, token_at(source, call.token).begin);
    const std::vector<Mention> calls = calls_of(source, std::string(call.word));
    std::set<std::string> declarations;
    for (const Spelled& word : tokens_in(source, range)) {
        std::vector<Mention> earlier = mentions_of(source, word.text);
        std::erase_if(earlier, [&](const Mention& one) {
            return one.word != word.text || one.token < caller.parameters ||
                   one.token > call.token || is_passed_alone(one, calls);
        });
        const bool is_variable = !repair::eigen_shape(word.text) && word.text != "Eigen";
        if (is_variable &&
            (earlier.size() > 1 || (!earlier.empty() && earlier[0].token < caller.body))) {
            return std::nullopt;
        }
        if (is_variable && !earlier.empty()) {
            declarations.insert(statement_at(source, token_at(source, earlier[0].token)));
        }
    }
    // The argument becomes a function of its own, which the interpreter can run.
    std::string text = source.code.text + "\n\nauto rasterlab_argument() {\n";
    for (const std::string& declaration : declarations) {
        text += declaration;
    }
    const Source extended =
        source_of({}, lex(text + "return " + std::string(text_of(source, range).text) + "\n;}"));
    repair::Program program = repair::program_of({&extended});
    const std::vector<Definition>& definitions = program.sources[0]->definitions;
    const std::optional<int> routine =
        definitions.empty() ? std::nullopt : parse_function(program, 0, definitions.back());
    if (!routine || !program.unread.empty() ||
        has(program.routines, true, &repair::Routine::may_change)) {
        return std::nullopt;
    }
    repair::Run run;
    repair::Machine(program).run(*routine, {}, run);
    const bool is_known =
        run.ending == repair::Ending::returned && run.trouble == repair::Trouble::none;
    return is_known ? std::optional(run.result) : std::nullopt;
}

}  // namespace rasterlab::assignment1
