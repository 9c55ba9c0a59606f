#include "common/grader/source/trimming.hpp"

#include <optional>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

using Names = std::vector<std::string_view>;

/// The definition from its return type on. Nothing if more than a type may stand before its name.
std::optional<TokenRange> extent_of(const Lexed& code, const Definition& definition,
                                    const std::set<std::string_view>& macros) {
    const size_t name = definition.name_token();
    size_t first = name;
    while (first > 0 && !is_one_of(code[first - 1], {";", "{", "}"}) &&
           !is_one_of(code[first - 2], {"public", "protected", "private"})) {
        if (is_one_of(code[--first], {")", "]", "=", ":", "using"}) ||
            macros.contains(code[first])) {
            return std::nullopt;
        }
    }
    const bool is_whole =
        first < name && definition.end != definition.body && code[definition.end] != "catch";
    return is_whole ? std::optional(TokenRange{first, definition.end}) : std::nullopt;
}

bool is_prototype(const Lexed& code, size_t name) {
    return code[name + 1] == "(" && code[code.tokens[name + 1].partner + 1] == ";" &&
           code.is_word(name - 1) && !is_one_of(code[name - 1], {"return", "else", "throw", "new"});
}

void add_words(const Lexed& code, TokenRange range, Names& names) {
    for (size_t i = range.begin; i < range.end; ++i) {
        if (code.is_word(i) && !is_prototype(code, i)) {
            names.push_back(code[i]);
        }
    }
}

}  // namespace

Trimming trim(const Sources& sources, Names roots, const std::set<const Definition*>& broken) {
    std::set<std::string_view> macros;
    for (const Source* source : sources) {
        for (const Directive& directive : source->code.directives) {
            if (source->code.spelling(directive[0]) == "define" && directive.size() > 1) {
                macros.insert(source->code.spelling(directive[1]));
                for (const Token& token : directive) {
                    roots.push_back(source->code.spelling(token));
                }
            }
        }
    }
    std::vector<std::tuple<const Source*, const Definition*, TokenRange>> optional;
    for (const Source* source : sources) {
        size_t outside = 0;
        for (const Definition& definition : source->definitions) {
            if (const auto extent = extent_of(source->code, definition, macros)) {
                optional.emplace_back(source, &definition, *extent);
                add_words(source->code, {outside, extent->begin}, roots);
                outside = extent->end;
            }
        }
        add_words(source->code, {outside, source->code.tokens.size()}, roots);
    }
    Trimming trimming{reach_from(std::move(roots), sources), {}};
    for (const auto& [source, definition, extent] : optional) {
        if (!trimming.kept.definitions.contains(definition) || broken.contains(definition)) {
            trimming.left_out[source].push_back(extent);
        }
    }
    return trimming;
}

}  // namespace rasterlab
