#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rasterlab {

struct Token {
    enum class Kind : unsigned char { word, number, literal, symbol };
    /// Bytes of the text, end excluded.
    unsigned begin;
    unsigned end;
    Kind kind;
    /// For an opening bracket, the index of the token that closes it. Otherwise, or if none does,
    /// 0.
    unsigned partner = 0;
};

/// A preprocessor line's tokens, after the '#'.
using Directive = std::vector<Token>;

/// A run of tokens, end excluded.
struct TokenRange {
    size_t begin;
    size_t end;
};

struct Lexed {
    std::string text;
    /// Everything but comments, directives and what "#if 0" hides.
    std::vector<Token> tokens;
    std::vector<Directive> directives;

    std::string_view spelling(const Token& token) const {
        return std::string_view(text).substr(token.begin, token.end - token.begin);
    }
    TokenRange whole() const { return {0, tokens.size()}; }
    /// Empty past either end.
    std::string_view operator[](size_t index) const {
        return index < tokens.size() ? spelling(tokens[index]) : std::string_view();
    }
    bool is_word(size_t index) const {
        return index < tokens.size() && tokens[index].kind == Token::Kind::word;
    }
};

/// Splits C++ with '\n' line ends into tokens.
Lexed lex(std::string text, bool hides_if_zero = true);

/// Sets each token's `partner`.
void pair_brackets(Lexed& code);

/// The comma-separated items between the bracket at `open` and its partner.
std::vector<TokenRange> list_items(const Lexed& code, size_t open);

/// The tokens with one space between each two.
std::string spell(const Lexed& code, TokenRange range);

}  // namespace rasterlab
