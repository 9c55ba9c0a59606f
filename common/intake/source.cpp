#include "common/intake/source.hpp"

#include <algorithm>

#include "common/intake/statements.hpp"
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
    source.statements = read_statements(code);
    return source;
}

std::vector<const Statement*> definitions_of(const Source& source, std::string_view function) {
    std::string_view alias = function;
    for (const Directive& directive : source.code.directives) {
        if (directive.tokens.size() == 3 && source.code.spelling(directive.tokens[1]) == function) {
            alias = source.code.spelling(directive.tokens[2]);
        }
    }
    std::vector<const Statement*> found;
    for (const Statement& statement : source.statements) {
        if (statement.is_function() && is_one_of(statement.name, {function, alias}) &&
            !is_member(source, statement)) {
            found.push_back(&statement);
        }
    }
    return found;
}

const Statement* stand_in_for(const Source& source, std::string_view function) {
    for (const Statement& statement : source.statements) {
        const size_t first = statement.tokens.begin;
        const bool is_class = is_one_of(source.code[first], {"class", "struct"}) &&
                              is_one_of(source.code[first + 2], {"{", ":", "final"});
        if (is_class ? has_phrase(source, statement.tokens, {function, "("})
                     : statement.name == function &&
                           has_phrase(source, statement.tokens, {function, "="})) {
            return &statement;
        }
    }
    return nullptr;
}

bool has_phrase(const Source& source, TokenRange range,
                std::initializer_list<std::string_view> phrase) {
    for (size_t start = range.begin; start + phrase.size() <= range.end; ++start) {
        size_t at = start;
        if (std::all_of(phrase.begin(), phrase.end(),
                        [&](std::string_view token) { return source.code[at++] == token; })) {
            return true;
        }
    }
    return false;
}

bool mentions(const Source& source, TokenRange range, std::string_view word) {
    return has_phrase(source, range, {word});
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
