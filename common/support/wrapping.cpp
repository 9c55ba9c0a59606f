#include "common/support/wrapping.hpp"

#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

Strings letters_of(std::string_view text) {
    Strings letters;
    for (; !text.empty(); text.remove_prefix(letters.back().size())) {
        letters.push_back(first_letter(text));
    }
    return letters;
}

bool may_break_between(const std::string& left, const std::string& right) {
    const bool is_bound = contains(" ，。；：、）”？！…", right) || contains("（“", left);
    const bool has_chinese = left.size() > 2 || right.size() > 2;
    return !is_bound && (left == " " || has_chinese);
}

/// So that "z = -1" and "(1, 2, 3)" stay on one line.
bool is_in_formula(const std::string& piece, const std::string& next_letter) {
    const bool is_in_brackets =
        piece.ends_with(", ") && contains(piece, "(") && !contains(piece, ")");
    return piece.size() < 20 && (next_letter == "=" || piece.ends_with("= ") || is_in_brackets);
}

/// Each keeps the spaces that follow it.
Strings unbroken_pieces(std::string_view text) {
    Strings pieces;
    std::string last;
    for (const std::string& letter : letters_of(text)) {
        if (last.empty() ||
            (may_break_between(last, letter) && !is_in_formula(pieces.back(), letter))) {
            pieces.emplace_back();
        }
        pieces.back() += letter;
        last = letter;
    }
    return pieces;
}

std::string without_last_spaces(std::string text) {
    return text.erase(text.find_last_not_of(' ') + 1);
}

}  // namespace

Strings wrap_lines(std::string_view text, const LineFit& fits, bool breaks_words) {
    Strings lines(1);
    for (const std::string& word : unbroken_pieces(text)) {
        const bool is_broken = breaks_words && !fits(without_last_spaces(word), lines.size());
        for (const std::string& piece : is_broken ? letters_of(word) : Strings{word}) {
            if (!lines.back().empty() &&
                !fits(without_last_spaces(lines.back() + piece), lines.size() - 1)) {
                lines.back() = without_last_spaces(lines.back());
                lines.emplace_back();
            }
            lines.back() += piece;
        }
    }
    return lines;
}

}  // namespace rasterlab
