#include "common/intake/source.hpp"

#include <algorithm>

#include "common/io/digest.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

std::vector<Include> find_includes(const Lexed& code) {
    std::vector<Include> includes;
    for (const Directive& directive : code.directives) {
        if (directive.tokens.size() < 2 || code.spelling(directive.tokens[0]) != "include") {
            continue;
        }
        const size_t start = directive.tokens[1].begin;
        std::string target = code.text.substr(start, directive.end - start);
        const bool is_quoted = target[0] == '"';
        const size_t close = target.find(is_quoted ? '"' : '>', 1);
        if ((is_quoted || target[0] == '<') && close != std::string::npos) {
            std::replace(target.begin(), target.end(), '\\', '/');
            includes.push_back(
                {trimmed(target.substr(1, close - 1)), is_quoted, directive.begin, directive.end});
        }
    }
    return includes;
}

size_t skip_template_head(const Lexed& code, size_t at) {
    int depth = 0;
    for (size_t i = at + 1; code[at] == "template" && code[at + 1] == "<" && !code[i].empty();
         ++i) {
        depth += static_cast<int>(code[i] == "<") - static_cast<int>(code[i] == ">");
        if (depth == 0) {
            return i + 1;
        }
    }
    return at;
}

/// The token after a namespace's or `extern "C"` block's opening brace, if one starts at `at`.
size_t enter_scope(const Lexed& code, size_t at) {
    size_t i = code[at] == "inline" ? at + 1 : at;
    if (code[i] == "extern" && code[i + 2] == "{") {
        return i + 3;
    }
    if (code[i] != "namespace") {
        return at;
    }
    while (!is_one_of(code[i], {"{", "=", ";", ""})) {
        ++i;
    }
    return code[i] == "{" ? i + 1 : at;
}

/// Whether the '(' at `at` stands in `Type name(parameters) {`.
bool opens_definition(const Lexed& code, size_t at) {
    return at >= 2 && code.tokens[at - 1].kind == Token::Kind::word &&
           code.tokens[at - 2].kind == Token::Kind::word &&
           !is_one_of(code[at - 1],
                      {"noexcept", "throw", "requires", "decltype", "__attribute__"}) &&
           code[closing_bracket(code, at) + 1] == "{";
}

/// Reads up to the ';'  that ends a declaration, or the '}' that ends a function.
Statement read_statement(const Lexed& code, size_t begin) {
    Statement statement{.tokens = {begin, code.tokens.size()}, .is_run_on = code[begin] == "using"};
    bool is_initialiser = false;
    bool is_operator = false;
    const auto take_name = [&](size_t index) {
        if (statement.name.empty() && index >= begin && index < code.tokens.size() &&
            code.tokens[index].kind == Token::Kind::word) {
            statement.name = code[index];
            statement.is_qualified = index > begin && code[index - 1] == "::";
        }
    };
    for (size_t i = skip_template_head(code, begin); i < code.tokens.size(); ++i) {
        const std::string_view token = code[i];
        is_operator = is_operator || token == "operator";
        const bool is_attribute =
            i > begin &&
            is_one_of(code[i - 1], {"__attribute__", "__declspec", "decltype", "alignas"});
        if (token == "(" && !statement.name.empty() && opens_definition(code, i)) {
            statement = {.tokens = statement.tokens, .is_run_on = true};
            is_initialiser = false;
        }
        if (is_one_of(token, {"(", "=", "{", ";"}) && !is_attribute && !is_operator &&
            !is_initialiser) {
            take_name(i - 1);
        }
        if (token == "(" && statement.parameters == 0 && !is_attribute && !is_initialiser) {
            statement.parameters = i;
        }
        is_initialiser = is_initialiser || (token == "=" && !is_operator);
        if (token == "{" && statement.parameters != 0 && !is_initialiser) {
            statement.body = i;
        }
        if (is_one_of(token, {"(", "{", "["})) {
            i = closing_bracket(code, i);
        }
        if (token == ";" || token == "}" || statement.is_function()) {
            statement.tokens.end = std::min(i + 1, code.tokens.size());
            break;
        }
    }
    return statement;
}

/// Owner::name is taken for a member unless the owner starts with a small letter, as namespaces do.
bool is_member(const Source& source, const Statement& function) {
    return function.is_qualified && qualified_name(source, function)[0] < 'a';
}

bool brackets_pair_up(const Lexed& code) {
    std::string awaited;
    for (size_t i = 0; i < code.tokens.size(); ++i) {
        if (const size_t kind = std::string_view("({[").find(code[i]); kind != std::string::npos) {
            awaited += ")}]"[kind];
        } else if (is_one_of(code[i], {")", "}", "]"})) {
            if (!awaited.ends_with(code[i])) {
                return false;
            }
            awaited.pop_back();
        }
    }
    return awaited.empty();
}

}  // namespace

std::string source_text(const std::string& bytes) {
    // UTF-8 and GBK stay as they are, because only comments and strings are not ASCII.
    const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    return with_unix_line_ends(is_utf16 ? decode_text(bytes, "UTF-16").value_or("")
                                        : bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

Source scan_source(std::string name, const std::string& bytes) {
    Source source{std::move(name), source_text(bytes), {}, {}, {}};
    source.digest = sha256_hex(bytes);
    source.code = lex(source.original);
    const Lexed& code = source.code;
    source.includes = find_includes(code);
    source.is_balanced = brackets_pair_up(code);
    for (size_t at = 0; at < code.tokens.size();) {
        if (const size_t inside = enter_scope(code, at); inside != at) {
            at = inside;
        } else if (code[at] == "}" || code[at] == ";") {
            ++at;
        } else {
            at = source.statements.emplace_back(read_statement(code, at)).tokens.end;
        }
    }
    return source;
}

std::vector<const Statement*> definitions_of(const Source& source, std::string_view function) {
    std::vector<const Statement*> found;
    for (const Statement& statement : source.statements) {
        if (statement.is_function() && statement.name == function &&
            !is_member(source, statement)) {
            found.push_back(&statement);
        }
    }
    return found;
}

bool mentions(const Source& source, TokenRange range, std::string_view word) {
    for (size_t i = range.begin; i < range.end; ++i) {
        if (source.code[i] == word) {
            return true;
        }
    }
    return false;
}

std::string_view parameter_name(const Source& source, TokenRange parameter) {
    size_t end = parameter.begin;
    while (end < parameter.end && source.code[end] != "=") {
        ++end;
    }
    return end > parameter.begin + 1 ? source.code[end - 1] : std::string_view();
}

bool ignores_parameters(const Source& source, const Statement& function) {
    const std::vector<TokenRange> parameters = list_items(source.code, function.parameters);
    return std::none_of(parameters.begin(), parameters.end(), [&](TokenRange parameter) {
        return mentions(source, {function.body, function.tokens.end},
                        parameter_name(source, parameter));
    });
}

std::string qualified_name(const Source& source, const Statement& function) {
    size_t first = function.parameters - 1;
    while (first >= function.tokens.begin + 2 && source.code[first - 1] == "::") {
        first -= 2;
    }
    return spell(source.code, {first, function.parameters});
}

std::string location_of(const Source& source, const Statement& statement) {
    const auto start = source.code.text.begin();
    const auto line =
        1 + std::count(start, start + source.code.tokens[statement.tokens.begin].begin, '\n');
    return source.name + ":" + std::to_string(line);
}

}  // namespace rasterlab
