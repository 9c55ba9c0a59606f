#include <algorithm>
#include <utility>

#include "common/grader/source/outline/reader.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::outline {
namespace {

constexpr int kAssigning = 1;

// clang-format off
/// Longer spellings come before those that they start with.
constexpr std::pair<std::string_view, int> kPrecedences[] = {
    {"++", -1}, {"--", -1}, {"+=", 1}, {"-=", 1}, {"*=", 1}, {"/=", 1}, {"&=", 1}, {"|=", 1},
    {"||", 2}, {"or", 2}, {"&&", 3}, {"and", 3}, {"==", 7}, {"!=", 7}, {"<<", 9}, {">>", 9},
    {"<=", 8}, {">=", 8}, {",", 0}, {"=", 1}, {"?", 1}, {"|", 4}, {"^", 5}, {"&", 6}, {"<", 8},
    {">", 8}, {"+", 10}, {"-", 10}, {"*", 11}, {"/", 11}, {"%", 11}};
// clang-format on

int precedence_of_symbol(std::string_view symbol) {
    for (const auto& [spelling, precedence] : kPrecedences) {
        if (spelling == symbol) {
            return precedence;
        }
    }
    return -1;
}

/// The lexer gives "<=" as two tokens, and "or" as one.
size_t tokens_in_operator(std::string_view symbol) {
    return is_one_of(symbol, {"or", "and", "not"}) ? 1 : symbol.size();
}

}  // namespace

std::string_view Reader::peek(size_t ahead) const {
    return at_ + ahead < end_ ? code_[at_ + ahead] : "";
}

std::string_view Reader::next_operator() const {
    if (at_ + 1 < end_ && !code_.is_word(at_)) {
        const std::string_view pair = text_of(*function_.source, {at_, at_ + 2}).text;
        if (has(kPrecedences, pair, &std::pair<std::string_view, int>::first)) {
            return pair;
        }
    }
    return peek();
}

/// `a < b` has none, since only what may follow a template's name comes after the `>`.
void Reader::skip_template_arguments() {
    int open = 0;
    for (size_t ahead = 0; peek() == "<" && at_ + ahead < end_ && ahead < 40; ++ahead) {
        const std::string_view token = peek(ahead);
        if (code_.tokens[at_ + ahead].kind == Token::Kind::symbol &&
            !is_one_of(token, {"<", ">", ",", "::", "*"})) {
            return;
        }
        open += token == "<" ? 1 : token == ">" ? -1 : 0;
        if (open == 0) {
            const bool may_follow = code_.is_word(at_ + ahead + 1) ||
                                    is_one_of(peek(ahead + 1), {"(", "{", "::", "&", "*"});
            at_ += may_follow ? ahead + 1 : 0;
            return;
        }
    }
}

const Piece* Reader::expression(int least_precedence) {
    constexpr int kDeepest = 200;
    const size_t first = at_;
    if (++depth_ > kDeepest) {
        throw Unreadable();
    }
    const Piece* left = unary();
    for (std::string_view symbol;
         precedence_of_symbol(symbol = next_operator()) >= least_precedence;) {
        const int precedence = precedence_of_symbol(symbol);
        Piece piece{precedence == kAssigning ? Kind::assignment : Kind::binary, symbol, {left}};
        at_ += tokens_in_operator(symbol);
        if (symbol == "?") {
            piece.kind = Kind::choice;
            piece.children.push_back(expression(kAssigning));
            at_ += peek() == ":" ? 1 : throw Unreadable();
        }
        piece.children.push_back(
            expression(std::max(precedence, kAssigning) + (precedence > kAssigning ? 1 : 0)));
        left = add(piece, first);
    }
    --depth_;
    return left;
}

const Piece* Reader::unary() {
    constexpr int kTightest = 12;
    const size_t first = at_;
    const std::string_view symbol = next_operator();
    if (is_one_of(symbol, {"++", "--", "-", "+", "!", "not", "*", "&"})) {
        at_ += tokens_in_operator(symbol);
        return add({Kind::unary, symbol, {expression(kTightest)}}, first);
    }
    if (peek() == "(" && peek(2) == ")" &&
        is_one_of(peek(1), {"int", "float", "double", "size_t", "long", "unsigned"})) {
        at_ += 2;
        const Piece* type = add({Kind::name, code_[first + 1]}, first + 1);
        ++at_;
        return add({Kind::call, type->text, {type, expression(kTightest)}}, first);
    }
    return postfix();
}

const Piece* Reader::postfix() {
    const size_t first = at_;
    const Piece* object = primary();
    while (true) {
        Piece piece{Kind::unary, next_operator(), {object}};
        if (is_one_of(peek(), {".", "->"})) {
            piece = {Kind::member, peek(1), {object}};
            at_ += peek(1).empty() ? throw Unreadable() : 2;
            skip_template_arguments();
        } else if (is_one_of(peek(), {"(", "["}) || (peek() == "{" && object->kind == Kind::name)) {
            piece = {peek() == "[" ? Kind::index : Kind::call, object->text, {object}};
            append(piece.children, items());
            if (piece.kind == Kind::index && piece.children.size() != 2) {
                throw Unreadable();
            }
        } else if (is_one_of(piece.text, {"++", "--"})) {
            at_ += 2;
        } else {
            return object;
        }
        object = add(piece, first);
    }
}

const Piece* Reader::primary() {
    const size_t first = at_;
    if (peek() == "{") {
        return add({Kind::list, "", items()}, first);
    }
    if (peek() == "(") {
        const size_t close = closer();
        ++at_;
        const Piece* inside = up_to(close, [&] { return expression(); });
        ++at_;
        return add({Kind::group, "", {inside}}, first);
    }
    // A lambda.
    if (peek() == "[") {
        at_ = next_of("{");
        return add({Kind::other, "", {up_to(closer() + 1, [&] { return block(); })}}, first);
    }
    at_ += peek() == "::" ? 1 : 0;
    if (at_ >= end_ || code_.tokens[at_].kind == Token::Kind::symbol) {
        throw Unreadable();
    }
    if (!code_.is_word(at_)) {
        const bool is_number = code_.tokens[at_].kind == Token::Kind::number;
        return add({is_number ? Kind::number : Kind::other, code_[at_++]}, first);
    }
    Piece piece{Kind::name, ""};
    for (bool has_more = true; has_more && at_ < end_; at_ += has_more ? 1 : 0) {
        piece.text = code_[at_] == "static_cast" ? peek(2) : peek();
        ++at_;
        skip_template_arguments();
        has_more = peek() == "::";
    }
    return add(piece, first);
}

Pieces Reader::items() {
    const size_t close = closer();
    const size_t outer_end = std::exchange(end_, close);
    Pieces found;
    for (++at_; at_ < close; ++at_) {
        found.push_back(up_to(next_of(","), [&] { return expression(kAssigning); }));
    }
    at_ = close + 1;
    end_ = outer_end;
    return found;
}

}  // namespace rasterlab::outline
