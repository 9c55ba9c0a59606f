#include "common/intake/statements.hpp"

#include <algorithm>
#include <set>

#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

/// Every statement keeps a copy of its namespace's name.
constexpr size_t kLongestScope = 100;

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
        if (code[i] == "requires" && code[i - 1] == "requires") {
            i = closing_bracket(code,
                                code[i + 1] == "(" ? closing_bracket(code, i + 1) + 1 : i + 1);
            continue;
        }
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
        while (statement.is_function() && code[i + 1] == "catch") {
            i = closing_bracket(code, closing_bracket(code, i + 2) + 1);
        }
        if (token == ";" || token == "}" || statement.is_function()) {
            statement.tokens.end = std::min(i + 1, code.tokens.size());
            break;
        }
    }
    return statement;
}

/// The macros that hold a brace, and so are no part of the statement that follows them.
std::set<std::string_view> block_macros(const Lexed& code) {
    std::set<std::string_view> names;
    for (const Directive& directive : code.directives) {
        for (size_t i = 2; i < directive.tokens.size(); ++i) {
            if (is_one_of(code.spelling(directive.tokens[i]), {"{", "}"})) {
                names.insert(code.spelling(directive.tokens[1]));
            }
        }
    }
    return names;
}

}  // namespace

std::vector<Statement> read_statements(const Lexed& code) {
    const std::set<std::string_view> macros = block_macros(code);
    std::vector<Statement> statements;
    std::vector<std::string_view> scopes = {""};
    for (size_t at = 0; at < code.tokens.size();) {
        if (const size_t inside = enter_scope(code, at); inside != at) {
            const bool is_named = code[at] == "namespace" && inside > at + 2;
            scopes.push_back(is_named ? code[inside - 2] : scopes.back());
            at = inside;
        } else if (code[at] == "}" || code[at] == ";") {
            scopes.resize(scopes.size() - (code[at] == "}" && scopes.size() > 1 ? 1 : 0));
            ++at;
        } else if (macros.contains(code[at])) {
            const size_t last = code[at + 1] == "(" ? closing_bracket(code, at + 1) : at;
            statements.push_back({{at, std::min(last + 1, code.tokens.size())}});
            at = last + 1;
        } else {
            at = statements.emplace_back(read_statement(code, at)).tokens.end;
            statements.back().scope = scopes.back().substr(0, kLongestScope);
        }
    }
    return statements;
}

}  // namespace rasterlab
