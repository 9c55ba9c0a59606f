#include "common/grader/repair/guesses/typos.hpp"

#include <numeric>

#include "common/grader/source/outline/queries.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::guesses {

using namespace outline;

namespace {

bool differ_in_one_letter(std::string_view one, std::string_view other) {
    return one.size() == other.size() &&
           std::inner_product(one.begin(), one.end(), other.begin(), 0, std::plus(),
                              std::not_equal_to()) == 1;
}

/// Its type as far as the text tells, with any `*` or `[`.
std::string kind_of_value(const Piece& variable) {
    const std::string& text = variable.home->source->code.text;
    const bool is_pointer = text[text.find_last_not_of(' ', variable.begin - 1)] == '*';
    const bool is_array = text[variable.begin + variable.text.size()] == '[';
    return std::string(variable.type.text) + (is_pointer ? "*" : "") + (is_array ? "[" : "");
}

}  // namespace

Strings other_indices(const Piece& piece) {
    if (piece.kind == Kind::number && piece.parent->kind == Kind::index &&
        is_one_of(piece.text, {"0", "1", "2"})) {
        Strings others = {"0", "1", "2"};
        std::erase(others, piece.text);
        return others;
    }
    if (piece.is(Kind::call, {"x", "y"}) && piece.children.size() == 1 &&
        piece[0].kind == Kind::member) {
        std::string call = code_of(piece);
        return {call.replace(call.rfind(piece.text), 1, piece.text == "x" ? "y" : "x")};
    }
    return {};
}

Strings similar_names(const Piece& piece) {
    Strings others;
    const Piece* variable = variable_of(piece);
    const bool is_written = piece.parent->children[0] == &piece &&
                            (piece.parent->kind == Kind::assignment || piece.parent->text == "<<" ||
                             piece.parent->text == "++");
    if (variable == nullptr || is_written || variable->type.text == "auto") {
        return others;
    }
    for (const Piece& other : piece.home->pieces) {
        // A name that is put in this place is looked up from here.
        Piece in_place = piece;
        in_place.text = other.text;
        if (other.kind == Kind::variable && kind_of_value(other) == kind_of_value(*variable) &&
            differ_in_one_letter(other.text, piece.text) && variable_of(in_place) == &other) {
            others.emplace_back(other.text);
        }
    }
    return others;
}

Strings other_operators(const Piece& piece) {
    // clang-format off
    constexpr std::pair<std::string_view, std::string_view> kMeant[] = {
        {"+", "-"}, {"-", "+"}, {"<", ">"}, {">", "<"}, {"<=", ">="}, {">=", "<="}, {"||", "&&"}, {"&&", "||"}};
    // clang-format on
    Strings others;
    const Piece* loop = enclosing(piece, Kind::loop);
    if (piece.kind != Kind::binary || (loop != nullptr && &piece == loop->children[1])) {
        return others;
    }
    for (const auto& [written, meant] : kMeant) {
        if (piece.text == written) {
            others.push_back(code_of(piece[0]) + " " + std::string(meant) + " " +
                             code_of(piece[1]));
        }
    }
    return others;
}

}  // namespace rasterlab::guesses
