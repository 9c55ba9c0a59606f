#include "common/intake/tokens.hpp"

#include <algorithm>
#include <cctype>

#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

bool is_wide(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool is_word_byte(char byte) {
    return is_wide(byte) || byte == '_' || std::isalnum(static_cast<unsigned char>(byte)) != 0;
}

int bracket_step(std::string_view token) {
    return static_cast<int>(is_one_of(token, {"(", "{", "["})) -
           static_cast<int>(is_one_of(token, {")", "}", "]"}));
}

size_t line_end(const std::string& text, size_t from) {
    return std::min(text.find('\n', from), text.size());
}

size_t past(const std::string& text, std::string_view closer, size_t from) {
    const size_t found = text.find(closer, from);
    return found == std::string::npos ? text.size() : found + closer.size();
}

// The second byte of a GBK character can equal a backslash. A compiler that expects UTF-8 then
// swallows the line after a comment, or the quote after a string. The next two functions do not.

size_t line_comment_end(const std::string& text, size_t at) {
    size_t end = line_end(text, at);
    while (end < text.size() && text[end - 1] == '\\' && !is_wide(text[end - 2])) {
        end = line_end(text, end + 1);
    }
    return end;
}

size_t quoted_end(std::string& text, size_t at) {
    const char quote = text[at];
    const size_t limit = line_comment_end(text, at + 1);
    for (size_t i = at + 1; i < limit; ++i) {
        if (text[i] == quote) {
            return i + 1;
        }
        if (text[i] != '\\') {
            continue;
        }
        const auto is_last_quote = [&] {
            const auto rest =
                std::string_view(text).substr(i + 2, std::min<size_t>(limit - i - 2, 200));
            return std::count(rest.begin(), rest.end(), quote) % 2 == 0;
        };
        if (is_wide(text[i - 1]) &&
            (text[i + 1] == quote ? is_last_quote() : !contains("nt\\", {&text[i + 1], 1}))) {
            text[i] = '?';
        } else {
            ++i;
        }
    }
    return limit;
}

Token read_token(std::string& text, size_t at) {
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
        return token(quoted_end(text, at), Token::Kind::literal);
    }
    const bool is_pair =
        is_one_of(std::string_view(text).substr(at, 2), {"::", "->", "==", "!=", "<=", ">="});
    return token(is_pair ? at + 2 : end, Token::Kind::symbol);
}

/// Follows #if 0 and #if 1. Any other condition is left for the compiler, with both branches kept.
struct Conditions {
    enum class Branch { unknown, taken, not_yet, finished };
    std::vector<Branch> open;
    size_t dead_depth = 0;

    static bool is_dead(Branch branch) {
        return branch == Branch::not_yet || branch == Branch::finished;
    }

    void follow(std::string_view name, std::string_view condition) {
        Branch branch = Branch::unknown;
        if (is_one_of(condition, {"0", "false"})) {
            branch = Branch::not_yet;
        } else if (is_one_of(condition, {"1", "true"}) || name == "else") {
            branch = Branch::taken;
        }
        if (is_one_of(name, {"else", "elif", "endif"}) && !open.empty()) {
            const Branch before = open.back();
            open.pop_back();
            dead_depth -= is_dead(before) ? 1 : 0;
            if (name == "endif") {
                return;
            }
            if (before != Branch::not_yet) {
                branch = before == Branch::unknown ? Branch::unknown : Branch::finished;
            }
        } else if (!is_one_of(name, {"if", "ifdef", "ifndef"})) {
            return;
        }
        open.push_back(branch);
        dead_depth += is_dead(branch) ? 1 : 0;
    }
};

/// Where an #if's first branch leaves a bracket open, its other branches open the same one.
void mark_echoes(Lexed& code) {
    struct Group {
        int depth_at_start;
        bool echoes;
    };
    std::vector<Group> groups = {{0, false}};
    int depth = 0;
    auto token = code.tokens.begin();
    for (const Directive& directive : code.directives) {
        for (; token != code.tokens.end() && token->begin < directive.begin; ++token) {
            const int step = bracket_step(code.spelling(*token));
            if (step != 0 && groups.back().echoes) {
                token->kind = Token::Kind::echo;
            } else {
                depth += step;
            }
        }
        const std::string_view name = code.spelling(directive.tokens[0]);
        if (name.starts_with("if")) {
            groups.push_back({depth, groups.back().echoes});
        } else if (name == "endif" && groups.size() > 1) {
            groups.pop_back();
        } else if (name.starts_with("el") && groups.size() > 1) {
            groups.back().echoes = groups.back().echoes || depth != groups.back().depth_at_start;
        }
    }
}

/// Passes over spaces and comments within a line, blanking the comments.
size_t skip_space(std::string& text, size_t at) {
    while (at < text.size()) {
        size_t end = at + 1;
        if (text[at] == '/' && text[end] == '/') {
            end = line_comment_end(text, at);
            blank(text, at, end);
        } else if (text[at] == '/' && text[end] == '*') {
            end = past(text, "*/", at + 2);
            // An unclosed comment stays, for the compiler to report.
            blank(text, at, text.compare(end - 2, 2, "*/") == 0 ? end : at);
        } else if (text[at] == '\\' && text[end] == '\n') {
            ++end;
        } else if (!contains(" \t\f\v", {&text[at], 1})) {
            break;
        }
        at = end;
    }
    return at;
}

}  // namespace

void blank(std::string& text, size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
        text[i] = text[i] == '\n' ? '\n' : ' ';
    }
}

Lexed lex(std::string text) {
    Lexed code{std::move(text), {}, {}};
    Conditions conditions;
    for (size_t at = 0; at < code.text.size(); ++at) {
        std::vector<Token> line;
        while ((at = skip_space(code.text, at)) < code.text.size() && code.text[at] != '\n') {
            at = line.emplace_back(read_token(code.text, at)).end;
        }
        const bool was_dead = conditions.dead_depth > 0;
        if (line.size() >= 2 && code.spelling(line[0]) == "#") {
            conditions.follow(code.spelling(line[1]),
                              line.size() == 3 ? code.spelling(line[2]) : "");
            const std::string_view name = code.spelling(line[1]);
            if (!was_dead || name.starts_with("if") || is_one_of(name, {"else", "elif", "endif"})) {
                code.directives.push_back(
                    {line[0].begin, line.back().end, {line.begin() + 1, line.end()}});
                continue;
            }
        }
        if (!was_dead) {
            code.tokens.insert(code.tokens.end(), line.begin(), line.end());
        } else if (!line.empty()) {
            blank(code.text, line[0].begin, line.back().end);
        }
    }
    mark_echoes(code);
    return code;
}

size_t closing_bracket(const Lexed& code, size_t open) {
    int depth = 0;
    for (size_t i = open; i < code.tokens.size(); ++i) {
        depth += bracket_step(code[i]);
        if (depth == 0) {
            return i;
        }
    }
    return code.tokens.size();
}

std::vector<TokenRange> list_items(const Lexed& code, size_t open) {
    const size_t close = closing_bracket(code, open);
    std::vector<TokenRange> items;
    size_t begin = open + 1;
    int angles = 0;
    for (size_t i = begin; i < close; ++i) {
        if (is_one_of(code[i], {"(", "{", "["})) {
            i = closing_bracket(code, i);
        } else if (code[i] == "<" || code[i] == ">") {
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
