#include "common/grader/source/tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool is_word_byte(unsigned char byte) {
    return byte >= 0x80 || byte == '_' || std::isalnum(byte) != 0;
}

size_t past(const std::string& text, std::string_view closer, size_t from) {
    const size_t found = text.find(closer, from);
    return found == std::string::npos ? text.size() : found + closer.size();
}

/// The first `closer` or line end from `at` on that no backslash escapes.
size_t find_unescaped(const std::string& text, char closer, size_t at) {
    while (at < text.size() && text[at] != closer && text[at] != '\n') {
        // Compilers join the lines even if spaces follow the backslash.
        const size_t next = text[at] == '\\' ? text.find_first_not_of(" \t", at + 1) : at;
        const bool joins_lines = next != at && next != std::string::npos && text[next] == '\n';
        at = joins_lines ? next + 1 : at + (text[at] == '\\' ? 2 : 1);
    }
    return std::min(at, text.size());
}

Token read_token(const std::string& text, size_t at) {
    const auto token = [&](size_t end, Token::Kind kind) {
        return Token{static_cast<unsigned>(at), static_cast<unsigned>(end), kind};
    };
    size_t end = at + 1;
    if (is_digit(text[at]) || (text[at] == '.' && is_digit(text[end]))) {
        while (is_word_byte(text[end]) || text[end] == '.' || text[end] == '\'' ||
               ((text[end] == '-' || text[end] == '+') && (text[end - 1] | 0x20) == 'e')) {
            ++end;
        }
        return token(end, Token::Kind::number);
    }
    if (is_word_byte(text[at])) {
        while (is_word_byte(text[end])) {
            ++end;
        }
        if (text[end] == '"' && is_one_of({&text[at], end - at}, {"R", "LR", "uR", "UR", "u8R"})) {
            const std::string head = text.substr(end + 1, 17);
            return token(past(text, ")" + head.substr(0, head.find('(')) + "\"", end),
                         Token::Kind::literal);
        }
        return token(end, Token::Kind::word);
    }
    if (text[at] == '"' || text[at] == '\'') {
        end = find_unescaped(text, text[at], end);
        return token(text[end] == text[at] ? end + 1 : end, Token::Kind::literal);
    }
    const bool is_pair = is_one_of(std::string_view(text).substr(at, 2), {"::", "->"});
    return token(is_pair ? at + 2 : end, Token::Kind::symbol);
}

/// Passes over spaces and comments, up to the end of the line.
size_t skip_space(const std::string& text, size_t at) {
    while (at < text.size()) {
        if (text.compare(at, 2, "//") == 0) {
            at = find_unescaped(text, '\n', at);
        } else if (text.compare(at, 2, "/*") == 0) {
            at = past(text, "*/", at + 2);
        } else if (text.compare(at, 2, "\\\n") == 0) {
            at += 2;
        } else if (contains(" \t\f\v", {&text[at], 1})) {
            ++at;
        } else {
            break;
        }
    }
    return at;
}

/// How many #ifs deep within an "#if 0" the text is after this directive. Other conditions are the
/// compiler's to decide.
size_t hidden_depth_after(const Lexed& code, const Directive& directive, size_t depth) {
    const std::string_view name = code.spelling(directive[0]);
    if (depth == 0) {
        return name == "if" && directive.size() == 2 && code.spelling(directive[1]) == "0" ? 1 : 0;
    }
    const bool leaves = name == "endif" || (depth == 1 && name.starts_with("el"));
    return depth + (name.starts_with("if") ? 1 : 0) - (leaves ? 1 : 0);
}

}  // namespace

void pair_brackets(Lexed& code) {
    std::array<std::vector<size_t>, 3> open;
    for (size_t i = 0; i < code.tokens.size(); ++i) {
        code.tokens[i].partner = 0;
        const size_t kind = std::string_view("({[)}]").find(code[i][0]);
        if (kind < 3) {
            open[kind].push_back(i);
        } else if (kind < 6 && !open[kind - 3].empty()) {
            code.tokens[open[kind - 3].back()].partner = static_cast<unsigned>(i);
            open[kind - 3].pop_back();
        }
    }
}

Lexed lex(std::string text, bool hides_if_zero) {
    Lexed code{std::move(text), {}, {}};
    size_t hidden_depth = 0;
    for (size_t at = 0; at < code.text.size(); ++at) {
        std::vector<Token> line;
        while ((at = skip_space(code.text, at)) < code.text.size() && code.text[at] != '\n') {
            at = line.emplace_back(read_token(code.text, at)).end;
        }
        if (line.size() >= 2 && code.spelling(line[0]) == "#") {
            line.erase(line.begin());
            hidden_depth = hides_if_zero ? hidden_depth_after(code, line, hidden_depth) : 0;
            if (hidden_depth == 0) {
                code.directives.push_back(std::move(line));
            }
        } else if (hidden_depth == 0) {
            append(code.tokens, line);
        }
    }
    pair_brackets(code);
    return code;
}

std::vector<TokenRange> list_items(const Lexed& code, size_t open) {
    const size_t close = code.tokens[open].partner;
    std::vector<TokenRange> items;
    size_t begin = open + 1;
    int angles = 0;
    for (size_t i = begin; i < close; i = std::max<size_t>(i, code.tokens[i].partner) + 1) {
        if (code[i] == "<" || code[i] == ">") {
            angles += code[i] == "<" ? 1 : -1;
        } else if (code[i] == "," && angles <= 0) {
            items.push_back({begin, i});
            begin = i + 1;
        }
    }
    if (begin < close) {
        items.push_back({begin, close});
    }
    return items;
}

std::string spell(const Lexed& code, TokenRange range) {
    std::string spelled;
    for (size_t i = range.begin; i < range.end; ++i) {
        spelled.append(i == range.begin ? "" : " ").append(code[i]);
    }
    return spelled;
}

}  // namespace rasterlab
