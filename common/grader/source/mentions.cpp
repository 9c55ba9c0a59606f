#include "common/grader/source/mentions.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {

Spelled token_at(const Source& source, size_t token) {
    return text_of(source, {token, token + 1});
}

std::vector<Spelled> tokens_in(const Source& source, TokenRange range) {
    std::vector<Spelled> tokens;
    for (size_t i = range.begin; i < range.end; ++i) {
        tokens.push_back(token_at(source, i));
    }
    return tokens;
}

Spelled text_of(const Source& source, TokenRange range) {
    const size_t begin = source.code.tokens[range.begin].begin;
    const size_t end = source.code.tokens[range.end - 1].end;
    return {std::string_view(source.code.text).substr(begin, end - begin), begin, end};
}

bool names_depths(const std::string& loose) {
    return contains(loose, "depth") || contains(loose, "zbuf");
}

std::vector<Mention> mentions_of(const Source& source, const NameTest& is_wanted) {
    const Lexed& code = source.code;
    std::vector<Mention> found;
    for (size_t i = 0; i < code.tokens.size(); ++i) {
        if (code.is_word(i) && is_wanted(loose_name(code[i]))) {
            found.push_back({.token = i,
                             .word = code[i],
                             .is_member = is_one_of(code[i - 1], {".", "->"}),
                             .is_qualified = code[i - 1] == "::",
                             .member = code[i + 1] == "." ? code[i + 2] : "",
                             .arguments = code[i + 1] == "(" ? list_items(code, i + 1)
                                                             : std::vector<TokenRange>()});
        }
    }
    return found;
}

std::vector<Mention> mentions_of(const Source& source, std::string_view name) {
    return mentions_of(
        source, [wanted = loose_name(name)](const std::string& loose) { return loose == wanted; });
}

std::vector<TokenRange> constructor_arguments(const Source& source, const Mention& type) {
    const Lexed& code = source.code;
    const size_t next = type.token + 1;
    // As in `Type name(...)` and `make_unique<Type>(...)`.
    const size_t open = code.is_word(next) || code[next] == ">" ? next + 1 : next;
    return is_one_of(code[open], {"(", "{"}) ? list_items(code, open) : std::vector<TokenRange>();
}

bool is_value(const Source& source, TokenRange item) {
    const Lexed& code = source.code;
    for (size_t i = item.begin; i < item.end; ++i) {
        if (is_one_of(code[i], {";", ":"}) || (code.is_word(i) && code.is_word(i + 1))) {
            return false;
        }
    }
    const std::string_view last = code[item.end - 1];
    return item.begin < item.end && !last.ends_with("_t") &&
           !is_one_of(last, {"int", "unsigned", "long", "float", "&"});
}

bool declares_real_number(const Source& source, TokenRange item) {
    return is_one_of(source.code[item.begin], {"float", "double", "const"}) &&
           source.code[item.begin + 1] != "(";
}

std::optional<Spelled> parameter_type(const Source& source, TokenRange item) {
    const size_t type = source.code[item.begin] == "const" ? item.begin + 1 : item.begin;
    return source.code[type + 1] == "(" ? std::nullopt : std::optional(token_at(source, type));
}

std::optional<Spelled> lone_token(const Source& source, TokenRange item) {
    return item.end == item.begin + 1 ? std::optional(text_of(source, item)) : std::nullopt;
}

std::optional<int> sign_of_number(const Source& source, TokenRange item) {
    const bool is_negated = source.code[item.begin] == "-";
    const size_t number = is_negated ? item.begin + 1 : item.begin;
    if (number + 1 != item.end || source.code.tokens[number].kind != Token::Kind::number) {
        return std::nullopt;
    }
    return is_negated ? -1 : 1;
}

std::vector<Spelled> numbers_in(const Source& source) {
    std::vector<Spelled> numbers;
    const auto add_from = [&](const std::vector<Token>& tokens) {
        for (const Token& token : tokens) {
            if (token.kind == Token::Kind::number) {
                numbers.push_back({source.code.spelling(token), token.begin, token.end});
            }
        }
    };
    add_from(source.code.tokens);
    for (const Directive& directive : source.code.directives) {
        add_from(directive);
    }
    return numbers;
}

}  // namespace rasterlab
