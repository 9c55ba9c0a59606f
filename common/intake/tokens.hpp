#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rasterlab {

struct Token {
    /// An echo is a bracket in an #else that repeats one in its #if. Only one of the two counts.
    enum class Kind : unsigned char { word, number, literal, symbol, echo };
    /// Bytes of the text, end excluded.
    unsigned begin;
    unsigned end;
    Kind kind;
};

/// A preprocessor line. `tokens` start after the '#'.
struct Directive {
    unsigned begin;
    unsigned end;
    std::vector<Token> tokens;
};

struct Lexed {
    /// The input with comments and "#if 0" blocks turned to spaces. Lines and columns are kept.
    std::string text;
    /// Everything but directives.
    std::vector<Token> tokens;
    std::vector<Directive> directives;

    std::string_view spelling(const Token& token) const {
        return std::string_view(text).substr(token.begin, token.end - token.begin);
    }
    /// Empty past either end.
    std::string_view operator[](size_t index) const {
        if (index >= tokens.size()) {
            return {};
        }
        return tokens[index].kind == Token::Kind::echo ? "#" : spelling(tokens[index]);
    }
};

/// Splits C++ with '\n' line ends into tokens. Comments and strings may be in UTF-8 or GBK.
Lexed lex(std::string text);

/// Turns the bytes to spaces, line ends excepted.
void blank(std::string& text, size_t begin, size_t end);

/// The index of the bracket that closes the one at `open`, or the number of tokens.
size_t closing_bracket(const Lexed& code, size_t open);

/// A run of tokens, end excluded.
struct TokenRange {
    size_t begin;
    size_t end;
};

/// The comma-separated items between the bracket at `open` and its partner.
std::vector<TokenRange> list_items(const Lexed& code, size_t open);

/// The tokens with one space between each two.
std::string spell(const Lexed& code, TokenRange range);

}  // namespace rasterlab
