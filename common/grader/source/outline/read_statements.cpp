#include <algorithm>
#include <utility>

#include "common/grader/source/outline/reader.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::outline {

bool Piece::is(Kind wanted, std::initializer_list<std::string_view> texts) const {
    return kind == wanted && is_one_of(text, texts);
}

std::unique_ptr<Function> outline_of(const Source& source, const Definition& definition) {
    if (definition.end == definition.body ||
        definition.end - definition.parameters > kLongestFunction) {
        return nullptr;
    }
    auto function = std::make_unique<Function>(Function{&source, &definition});
    Reader(*function).read();
    return function;
}

void Reader::read() {
    const Definition& definition = *function_.definition;
    end_ = definition.end;
    for (const TokenRange parameter : list_items(code_, definition.parameters)) {
        at_ = parameter.begin;
        function_.parameters.push_back(up_to(parameter.end, [&] {
            const std::optional<Spelled> type = declared_type();
            return type ? variable(*type) : throw Unreadable();
        }));
    }
    at_ = definition.body;
    up_to(definition.end, [&] { return block(); });
}

const Piece* Reader::add(Piece piece, size_t first_token) {
    piece.tokens = {first_token, at_};
    piece.begin = code_.tokens[first_token].begin;
    piece.end = at_ > first_token ? code_.tokens[at_ - 1].end : piece.begin;
    piece.home = &function_;
    Piece& added = function_.pieces.emplace_back(std::move(piece));
    for (const Piece* child : added.children) {
        const_cast<Piece*>(child)->parent = &added;
    }
    return &added;
}

const Piece* Reader::up_to(size_t end, const Reading& reading) {
    constexpr int kDeepest = 100;
    const size_t first = at_;
    const size_t known = function_.pieces.size();
    const size_t outer_end = std::exchange(end_, end);
    const int outer_depth = depth_++;
    const Piece* piece = nullptr;
    try {
        piece = first < end && depth_ < kDeepest ? reading() : nullptr;
    } catch (const Unreadable&) {
        piece = nullptr;
    }
    if (piece == nullptr || at_ != end) {
        function_.pieces.resize(known, {Kind::other, ""});
        at_ = std::max(first, end);
        piece = add({Kind::other, ""}, first);
    }
    end_ = outer_end;
    depth_ = outer_depth;
    return piece;
}

/// Of the bracket that is next.
size_t Reader::closer() const {
    const size_t partner = at_ < end_ ? code_.tokens[at_].partner : 0;
    return partner > at_ && partner < end_ ? partner : throw Unreadable();
}

/// The first outside all brackets, or else the end.
size_t Reader::next_of(std::string_view symbol) const {
    size_t at = at_;
    while (at < end_ && code_[at] != symbol) {
        at = std::max<size_t>(at, code_.tokens[at].partner) + 1;
    }
    return std::min(at, end_);
}

const Piece* Reader::block() {
    const size_t first = at_;
    const size_t outer_end = std::exchange(end_, closer());
    Piece piece{Kind::block, ""};
    for (++at_; at_ < end_;) {
        piece.children.push_back(statement());
    }
    at_ = std::exchange(end_, outer_end) + 1;
    return add(piece, first);
}

const Piece* Reader::statement() {
    constexpr int kDeepest = 100;
    // `Eigen:Vector3f v;` compiles, because it starts with a label.
    at_ += peek() == "Eigen" && peek(1) == ":" ? 2 : 0;
    const size_t first = at_;
    const std::string_view word = peek();
    if (at_ >= end_ || ++depth_ > kDeepest) {
        throw Unreadable();
    }
    const Piece* read = nullptr;
    if (word == "{") {
        read = up_to(closer() + 1, [&] { return block(); });
    } else if (is_one_of(word, {"for", "while"})) {
        read = loop();
    } else if (word == "if") {
        at_ += peek(1) == "constexpr" ? 2 : 1;
        const size_t close = closer();
        ++at_;
        Piece piece{Kind::branch, word, {up_to(close, [&] { return expression(); })}};
        ++at_;
        piece.children.push_back(statement());
        if (peek() == "else") {
            ++at_;
            piece.children.push_back(statement());
        }
        read = add(piece, first);
    } else if (is_one_of(word, {"switch", "do", "try", "catch", "case", "default"})) {
        at_ = is_one_of(word, {"case", "default"}) ? next_of(":") + 1 : next_of("{");
        read = add({Kind::block, word, {statement()}}, first);
    } else {
        read = up_to(std::min(next_of(";") + 1, end_), [&] { return simple_statement(); });
    }
    --depth_;
    return read;
}

const Piece* Reader::loop() {
    const size_t first = at_;
    Piece piece{Kind::loop, code_[at_++]};
    const size_t outer_end = std::exchange(end_, closer());
    ++at_;
    const auto read_expression = [&] { return expression(); };
    const bool has_three_parts = next_of(";") < end_;
    const size_t start_ends = has_three_parts ? next_of(";") + 1 : end_;
    piece.children = {
        up_to(piece.text == "for" ? start_ends : at_, [&] { return simple_statement(); })};
    piece.children.push_back(up_to(next_of(";"), read_expression));
    at_ = std::min(at_ + 1, end_);
    piece.children.push_back(up_to(end_, read_expression));
    at_ = std::exchange(end_, outer_end) + 1;
    piece.children.push_back(statement());
    return add(piece, first);
}

const Piece* Reader::simple_statement() {
    const size_t first = at_;
    Piece piece{Kind::action, ""};
    if (is_one_of(peek(), {"return", "continue", "break"})) {
        piece = {Kind::jump, code_[at_++]};
    } else if (const std::optional<Spelled> type = declared_type()) {
        piece.kind = Kind::declaration;
        for (piece.children = {variable(*type)}; peek() == ",";) {
            ++at_;
            piece.children.push_back(variable(*type));
        }
    }
    if (piece.kind != Kind::declaration && peek() != ";") {
        piece.children = {expression()};
    }
    at_ += peek() == ";" ? 1 : 0;
    return add(piece, first);
}

/// Takes a type, if one is next and a variable follows it.
std::optional<Spelled> Reader::declared_type() {
    const size_t first = at_;
    size_t last = at_;
    const auto is_qualifier = [&] {
        return is_one_of(peek(), {"const", "constexpr", "static", "volatile", "typename"});
    };
    for (bool has_name = false; at_ < end_ && code_.is_word(at_);) {
        const bool is_part = is_qualifier() || peek(1) == "::";
        if (has_name && !is_part && !is_one_of(peek(), {"int", "long", "double", "char"})) {
            break;
        }
        has_name = has_name || !is_part;
        last = is_part ? last : at_;
        ++at_;
        skip_template_arguments();
        at_ += peek() == "::" ? 1 : 0;
    }
    const bool has_type = at_ > first;
    while (is_one_of(peek(), {"&", "*"})) {
        ++at_;
    }
    const bool is_binding = code_[last] == "auto" && peek() == "[";
    const bool is_named = at_ < end_ && code_.is_word(at_) &&
                          is_one_of(peek(1), {"=", ";", ",", "(", "{", "[", ":", ""});
    if (has_type && (is_binding || is_named)) {
        return token_at(*function_.source, last);
    }
    at_ = first;
    return std::nullopt;
}

/// A structured binding is one variable with no name, which declares those within its brackets.
const Piece* Reader::variable(const Spelled& type) {
    while (is_one_of(peek(), {"&", "*"})) {
        ++at_;
    }
    const size_t first = at_;
    Piece piece{.kind = Kind::variable, .text = peek() == "[" ? "" : code_[at_++], .type = type};
    while (peek() == "[") {
        at_ = closer() + 1;
    }
    if (is_one_of(peek(), {"=", ":"})) {
        ++at_;
        piece.children = {expression(1)};
    } else if (is_one_of(peek(), {"(", "{"})) {
        piece.children = items();
    }
    return at_ <= end_ ? add(piece, first) : throw Unreadable();
}

}  // namespace rasterlab::outline
