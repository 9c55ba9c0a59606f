#include "assignment1/grader/negative_planes.hpp"

#include <algorithm>
#include <optional>

#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

/// The signs that an expression may have, as a set. The empty set means that we cannot tell.
using Signs = unsigned;
constexpr Signs kPositive = 1;
constexpr Signs kNegative = 2;

Signs negated(Signs signs) {
    return ((signs & kPositive) != 0 ? kNegative : 0) | ((signs & kNegative) != 0 ? kPositive : 0);
}

Signs multiplied(Signs left, Signs right) {
    return ((left & kPositive) != 0 ? right : 0) | ((left & kNegative) != 0 ? negated(right) : 0);
}

const Statement* function_around(const Source& source, size_t token) {
    const auto after =
        std::partition_point(source.statements.begin(), source.statements.end(),
                             [&](const Statement& s) { return s.tokens.end <= token; });
    return after != source.statements.end() && after->is_function() ? &*after : nullptr;
}

/// The argument lists of the calls to a function. Declarations are among them, but their
/// parameters have no sign.
std::vector<std::vector<TokenRange>> calls_to(const Source& source, std::string_view function) {
    std::vector<std::vector<TokenRange>> calls;
    for (size_t i = 0; i < source.code.tokens.size() && calls.size() < 100; ++i) {
        const Statement* around = source.code[i] == function ? function_around(source, i) : nullptr;
        if (source.code[i] == function && source.code[i + 1] == "(" &&
            (around == nullptr || i > around->body)) {
            calls.push_back(list_items(source.code, i + 1));
        }
    }
    return calls;
}

class SignFinder {
public:
    explicit SignFinder(const std::vector<const Source*>& program) : program_(program) {}

    /// Understands products of numbers and names, with brackets, casts and minus signs.
    Signs of_expression(const Source& source, const std::vector<Token>& tokens, TokenRange range) {
        Signs signs = kPositive;
        bool wants_operand = true;
        for (size_t i = range.begin; i < range.end && signs != 0; ++i) {
            const std::string_view word = source.code.spelling(tokens[i]);
            const std::string_view next =
                i + 1 < range.end ? source.code.spelling(tokens[i + 1]) : "";
            if (is_one_of(next, {".", "->", "::"}) ||
                is_one_of(word, {"(", ")", "{", "}", "<", ">", ".", "->", "::", "float", "double",
                                 "static_cast"})) {
                continue;
            }
            if (word == "*" || word == "/") {
                wants_operand = true;
            } else if (wants_operand && (word == "-" || word == "+")) {
                signs = word == "-" ? negated(signs) : signs;
            } else if (wants_operand && tokens[i].kind == Token::Kind::number) {
                wants_operand = false;
            } else if (wants_operand && tokens[i].kind == Token::Kind::word && next != "(") {
                const size_t position =
                    &tokens == &source.code.tokens ? i : source.code.tokens.size();
                signs = multiplied(signs, of_name(source, word, position));
                wants_operand = false;
            } else {
                return 0;
            }
        }
        return wants_operand ? 0 : signs;
    }

private:
    /// The value given to `name` at token `at`, if that is what the token does.
    std::optional<Signs> of_assignment(const Source& source, size_t at, std::string_view name) {
        const Lexed& code = source.code;
        if (code[at] != name || !is_one_of(code[at + 1], {"=", "(", "{"})) {
            return std::nullopt;
        }
        const size_t begin = at + (code[at + 1] == "=" ? 2 : 1);
        size_t end = begin;
        while (!is_one_of(code[end], {",", ";", ")", "}", ""})) {
            const bool opens = is_one_of(code[end], {"(", "{"});
            end = std::min(code.tokens.size(), (opens ? closing_bracket(code, end) : end) + 1);
        }
        return of_expression(source, code.tokens, {begin, end});
    }

    Signs of_parameter(const Statement& function, size_t index) {
        Signs signs = 0;
        for (const Source* source : program_) {
            for (const std::vector<TokenRange>& arguments : calls_to(*source, function.name)) {
                if (index < arguments.size()) {
                    signs |= of_expression(*source, source->code.tokens, arguments[index]);
                }
            }
        }
        return signs;
    }

    /// Macros, globals and members, in any file.
    Signs of_global(std::string_view name) {
        Signs signs = 0;
        for (const Source* source : program_) {
            for (const Directive& directive : source->code.directives) {
                const std::vector<Token>& tokens = directive.tokens;
                if (tokens.size() > 2 && source->code.spelling(tokens[0]) == "define" &&
                    source->code.spelling(tokens[1]) == name) {
                    signs |= of_expression(*source, tokens, {2, tokens.size()});
                }
            }
            for (size_t i = 0; i < source->code.tokens.size(); ++i) {
                const Statement* around =
                    source->code[i] == name ? function_around(*source, i) : nullptr;
                if (around == nullptr || around->name == "main") {
                    signs |= of_assignment(*source, i, name).value_or(0);
                }
            }
        }
        return signs;
    }

    Signs of_name(const Source& source, std::string_view name, size_t position) {
        // Names can refer to each other in circles.
        if (--lookups_left_ < 0) {
            return 0;
        }
        const Statement* function = function_around(source, position);
        if (function == nullptr) {
            return of_global(name);
        }
        size_t statement_start = position;
        while (statement_start > function->body &&
               !is_one_of(source.code[statement_start], {";", "{"})) {
            --statement_start;
        }
        for (size_t i = position; i-- > function->body;) {
            // In "z = -z", the second z has the value from before this statement.
            const bool is_own_assignment = i == statement_start + 1;
            if (const auto signs =
                    is_own_assignment ? std::nullopt : of_assignment(source, i, name)) {
                return *signs;
            }
        }
        const std::vector<TokenRange> parameters = list_items(source.code, function->parameters);
        for (size_t i = 0; i < parameters.size(); ++i) {
            if (parameter_name(source, parameters[i]) == name) {
                return of_parameter(*function, i);
            }
        }
        return of_global(name);
    }

    const std::vector<const Source*>& program_;
    int lookups_left_ = 100;
};

}  // namespace

bool passes_negative_planes(const std::vector<const Source*>& program) {
    SignFinder finder(program);
    for (const Source* source : program) {
        const auto may_be_negative = [&](TokenRange argument) {
            return (finder.of_expression(*source, source->code.tokens, argument) & kNegative) != 0;
        };
        for (const std::vector<TokenRange>& arguments :
             calls_to(*source, "get_projection_matrix")) {
            if (arguments.size() >= 4 && may_be_negative(arguments[2]) &&
                may_be_negative(arguments[3])) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace rasterlab::assignment1
