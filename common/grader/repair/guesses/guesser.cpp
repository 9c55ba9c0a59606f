#include "common/grader/repair/guesses/guesser.hpp"

#include <algorithm>

#include "common/support/strings.hpp"

namespace rasterlab::guesses {
namespace {

enum class Grip { logic, sum, product, tight };

Grip grip_of(std::string_view symbol) {
    if (is_one_of(symbol, {"*", "/", "%"})) {
        return Grip::product;
    }
    return is_one_of(symbol, {"+", "-"}) ? Grip::sum : Grip::logic;
}

/// Of its loosest operator that is outside all brackets.
Grip grip_of_code(const std::string& code) {
    Grip loosest = Grip::tight;
    int depth = 0;
    for (const char letter : code) {
        depth += contains("([{", {&letter, 1}) ? 1 : contains(")]}", {&letter, 1}) ? -1 : 0;
        if (depth == 0 && contains("+-*/%<>=&|?", {&letter, 1})) {
            loosest = std::min(loosest, grip_of({&letter, 1}));
        }
    }
    return loosest;
}

bool needs_parentheses(const Piece& place, const std::string& code) {
    const Piece& parent = *place.parent;
    const Grip grip = grip_of_code(code);
    const bool is_first = parent.children[0] == &place;
    if (parent.kind == Kind::binary && parent.text != ",") {
        const Grip around = grip_of(parent.text);
        return grip < around || (grip == around && (!is_first || grip == Grip::logic));
    }
    const bool is_cast = parent.kind == Kind::call && parent.end == place.end;
    const bool is_object = is_first && (parent.kind == Kind::member || parent.kind == Kind::index);
    return (parent.kind == Kind::unary || is_cast || is_object) && grip != Grip::tight;
}

std::string fitted_to(const Piece& place, const std::string& code) {
    return needs_parentheses(place, code) ? "(" + code + ")" : code;
}

}  // namespace

std::string operand(const Piece& piece, bool is_factor) {
    const std::string code = code_of(piece);
    const bool is_loose = piece.kind == Kind::choice || piece.kind == Kind::assignment ||
                          (piece.kind == Kind::binary &&
                           grip_of(piece.text) < (is_factor ? Grip::product : Grip::sum));
    return is_loose ? "(" + code + ")" : code;
}

std::string reversed(const Piece& comparison) {
    return code_of(comparison[0]) + (comparison.text.starts_with('<') ? " >" : " <") +
           std::string(comparison.text.substr(1)) + " " + code_of(comparison[1]);
}

repair::Span Draft::span_in(const Function& function, size_t begin, size_t end) const {
    return {static_cast<int>(std::ranges::find(sources_, function.source) - sources_.begin()),
            begin, end};
}

repair::Span Draft::span_of(const Piece& piece) const {
    return span_in(*piece.home, piece.begin, piece.end);
}

Draft& Draft::mark(const Piece& piece) {
    guess_.cause.marks.push_back(span_of(piece));
    return *this;
}

Draft& Draft::mark(const Function& function, const Spelled& token) {
    guess_.cause.marks.push_back(span_in(function, token.begin, token.end));
    return *this;
}

Draft& Draft::surround(const Piece& piece, const std::string& before, const std::string& after) {
    guess_.wraps.push_back({span_of(piece), before, after});
    return *this;
}

Draft& Draft::replace(const Piece& expression, const std::string& code) {
    guess_.cause.fix.push_back({span_of(expression), fitted_to(expression, code)});
    // Eigen gives each sum and product a type of its own, until it is worked out.
    const std::string plain = expression.kind == Kind::binary ? "rasterlab_probe::plain(" : "(";
    return surround(expression, "(" + test_ + " ? " + plain + code + ") : " + plain, "))");
}

Draft& Draft::pass_through(const Piece& expression, const std::string& function,
                           const std::string& code) {
    guess_.cause.fix.push_back({span_of(expression), fitted_to(expression, code)});
    return surround(expression, "rasterlab_probe::" + function + "(" + test_ + ", ", ")");
}

Draft& Draft::scale(const Piece& expression, const std::string& factor, const std::string& code) {
    guess_.cause.fix.push_back({span_of(expression), fitted_to(expression, code)});
    return surround(expression, "rasterlab_probe::times(" + test_ + " ? " + factor + " : 1, ", ")");
}

Draft& Draft::rewrite(const Piece& statement, const std::string& code) {
    guess_.cause.fix.push_back({span_of(statement), code});
    return surround(statement, "{ if (" + test_ + ") { " + code + " } else { ", " } }");
}

Draft& Draft::insert_before(const Piece& statement, const std::string& code) {
    const std::string& text = statement.home->source->code.text;
    const size_t line = text.rfind('\n', statement.begin) + 1;
    const std::string margin = text.substr(line, statement.begin - line);
    const repair::Span start = span_in(*statement.home, statement.begin, statement.begin);
    guess_.cause.fix.push_back({start, code + (trimmed(margin).empty() ? "\n" + margin : " ")});
    guess_.wraps.push_back({start, "if (" + test_ + ") { " + code + " } "});
    return *this;
}

Draft& Draft::start_with(const Function& function, const std::string& code) {
    const size_t start = function.body().begin + 1;
    guess_.wraps.push_back({span_in(function, start, start), " " + code + " "});
    return *this;
}

Draft& Draft::notice(const Piece& statement) {
    return surround(statement, "{ " + test_ + "; ", " }");
}

Draft& Draft::notice_value(const Piece& expression) {
    return surround(expression, "((void)" + test_ + ", ", ")");
}

Draft& Draft::make_float(const Pieces& variables) {
    const Function& function = *variables[0]->home;
    for (const Piece* variable : variables) {
        const repair::Span type = span_in(function, variable->type.begin, variable->type.end);
        if (guess_.cause.fix.empty() || guess_.cause.fix.back().span.begin != type.begin) {
            guess_.cause.marks.push_back(type);
            guess_.cause.fix.push_back({type, "float"});
            guess_.wraps.push_back({type, "float", "", true});
        }
        if (variable->parent == nullptr) {
            const std::string name(variable->text);
            start_with(function, "const_cast<float&>(" + name + ") = rasterlab_probe::cut(" +
                                     test_ + ", " + name + ");");
        }
        for (const Piece* value : values_of(*variable)) {
            surround(*value, "rasterlab_probe::cut(" + test_ + ", ", ")");
        }
    }
    return *this;
}

bool starts_any(const Strings& texts, const Strings& starts) {
    return std::ranges::any_of(texts, [&](const std::string& text) {
        return std::ranges::any_of(
            starts, [&](const std::string& start) { return text.starts_with(start); });
    });
}

}  // namespace rasterlab::guesses
