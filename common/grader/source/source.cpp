#include "common/grader/source/source.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "common/grader/base/digest.hpp"
#include "common/grader/base/encodings.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

std::vector<Include> find_includes(const Lexed& code) {
    std::set<std::string_view> included;
    for (const Directive& directive : code.directives) {
        if (directive.size() == 2 && code.spelling(directive[0]) == "include") {
            included.insert(code.spelling(directive[1]));
        }
    }
    std::vector<Include> includes;
    for (const Directive& directive : code.directives) {
        const std::string_view kind = code.spelling(directive[0]);
        // "#define PATH ..." stands for "#include PATH".
        const size_t at = kind == "define" ? 2 : 1;
        if (directive.size() <= at ||
            (kind == "define" ? !included.contains(code.spelling(directive[1]))
                              : kind != "include")) {
            continue;
        }
        const size_t start = directive[at].begin;
        std::string target = code.text.substr(start, directive.back().end - start);
        const bool is_quoted = target[0] == '"';
        const size_t close = target.find(is_quoted ? '"' : '>', 1);
        if ((is_quoted || target[0] == '<') && close != std::string::npos) {
            std::ranges::replace(target, '\\', '/');
            includes.push_back(
                {trimmed(target.substr(1, close - 1)), is_quoted, start, start + close + 1});
        }
    }
    return includes;
}

/// The '{' that follows the parameters which open at `open`, or 0 if something else does.
size_t body_after(const Lexed& code, size_t open) {
    constexpr size_t kLongestReturnType = 40;
    const size_t close = code.tokens[open].partner;
    size_t at = close + 1;
    while (is_one_of(code[at], {"const", "noexcept", "override", "final", "try"})) {
        ++at;
    }
    if (code[at] == "->") {
        while (at < close + kLongestReturnType && !is_one_of(code[at], {"{", ";", "="})) {
            ++at;
        }
    }
    return close != 0 && code[at] == "{" ? at : 0;
}

std::vector<Definition> find_definitions(const Lexed& code) {
    std::vector<Definition> found;
    for (size_t i = 0; i < code.tokens.size(); ++i) {
        const bool is_name =
            code.is_word(i) && code[i + 1] == "(" &&
            !is_one_of(code[i], {"if", "for", "while", "switch", "catch", "constexpr", "noexcept"});
        if (const size_t body = is_name ? body_after(code, i + 1) : 0) {
            const size_t close = code.tokens[body].partner;
            found.push_back({std::string(code[i]), i + 1, body, close != 0 ? close + 1 : body});
            i = found.back().end - 1;
        }
    }
    return found;
}

}  // namespace

std::string source_text(const std::string& bytes) {
    // A student cannot be asked for the encoding. It matters because a character of GBK or
    // Shift-JIS can end in a backslash, which would hide the next line from the compiler.
    const std::optional<std::string> decoded = decode_utf8_or(bytes, kSourceEncoding);
    std::string text = with_unix_line_ends(decoded.value_or(bytes));
    for (size_t i = 1; !decoded && i < text.size(); ++i) {
        text[i] =
            text[i] == '\\' && static_cast<unsigned char>(text[i - 1]) >= 0x80 ? '?' : text[i];
    }
    return text;
}

Source source_of(std::string name, Lexed code) {
    Source source{std::move(name), std::move(code), {}, {}, {}};
    source.includes = find_includes(source.code);
    source.definitions = find_definitions(source.code);
    return source;
}

Source scan_source(std::string name, const std::string& bytes) {
    Source source = source_of(std::move(name), lex(source_text(bytes)));
    source.digest = sha256_hex(bytes);
    return source;
}

std::string loose_name(std::string_view name) {
    std::string loose = lower_case(name);
    std::erase(loose, '_');
    return loose;
}

std::vector<const Definition*> definitions_of(const Source& source, std::string_view function) {
    const std::string wanted = loose_name(function);
    std::vector<const Definition*> exact;
    std::vector<const Definition*> loose;
    for (const Definition& definition : source.definitions) {
        if (definition.name == function) {
            exact.push_back(&definition);
        } else if (loose_name(definition.name) == wanted &&
                   source.code[definition.parameters + 1] != ")") {
            loose.push_back(&definition);
        }
    }
    return exact.empty() ? loose : exact;
}

bool has_phrase(const Source& source, std::initializer_list<std::string_view> phrase) {
    for (size_t start = 0; start < source.code.tokens.size(); ++start) {
        size_t at = start;
        if (std::ranges::all_of(
                phrase, [&](std::string_view token) { return source.code[at++] == token; })) {
            return true;
        }
    }
    return false;
}

bool mentions(const Source& source, TokenRange range, std::string_view word) {
    for (size_t i = range.begin; i < range.end; ++i) {
        if (source.code[i] == word) {
            return true;
        }
    }
    return false;
}

bool mentions_loosely(const Source& source, std::string_view name) {
    const std::string wanted = loose_name(name);
    const auto has_it = [&](const std::vector<Token>& tokens) {
        return std::ranges::any_of(tokens, [&](const Token& token) {
            return token.end - token.begin >= wanted.size() &&
                   loose_name(source.code.spelling(token)) == wanted;
        });
    };
    const std::vector<Directive>& directives = source.code.directives;
    return has_it(source.code.tokens) || std::ranges::any_of(directives, has_it);
}

Strings parameter_names(const Source& source, const Definition& function) {
    Strings names;
    for (const TokenRange parameter : list_items(source.code, function.parameters)) {
        size_t end = parameter.begin;
        while (end < parameter.end && !is_one_of(source.code[end], {"=", "["})) {
            ++end;
        }
        const bool is_named = end > parameter.begin + 1 && source.code.is_word(end - 1);
        names.emplace_back(is_named ? source.code[end - 1] : "");
    }
    return names;
}

size_t line_of(const Source& source, size_t token) {
    const auto start = source.code.text.begin();
    return 1 + std::count(start, start + source.code.tokens[token].begin, '\n');
}

size_t column_of(const Source& source, size_t token) {
    const std::string_view before =
        std::string_view(source.code.text).substr(0, source.code.tokens[token].begin);
    return 1 + count_characters(before.substr(before.rfind('\n') + 1));
}

std::string location_of(const Source& source, size_t token) {
    return source.name + ":" + std::to_string(line_of(source, token));
}

std::string location_in(const Sources& sources, const std::string& name, const std::string& scope) {
    const std::string owner = scope.substr(scope.rfind(':') + 1);
    std::string found;
    for (const Source* source : sources) {
        size_t searched = 0;
        for (const Definition* definition : definitions_of(*source, name)) {
            // Of namesakes, the first after its owner is named, or else the last.
            found = location_of(*source, definition->name_token());
            if (mentions(*source, {std::exchange(searched, definition->body), definition->body},
                         owner)) {
                return found;
            }
        }
    }
    for (const Source* source : sources) {
        for (size_t i = 0; found.empty() && i < source->code.tokens.size(); ++i) {
            found = source->code[i] == name ? location_of(*source, i) : "";
        }
    }
    return found;
}

bool defines_main(const Source* source) {
    return !definitions_of(*source, "main").empty();
}

}  // namespace rasterlab
