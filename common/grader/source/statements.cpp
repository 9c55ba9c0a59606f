#include "common/grader/source/statements.hpp"
#include <algorithm>
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// Whether the loop whose head opens at `head` reaches as far as the token.
bool loop_reaches(const Lexed& code, size_t head, size_t token) {
    size_t end = code.tokens[head].partner;
    // A body without braces runs to the end of its first statement or block.
    while (end < token && code[end] != ";" && code[end] != "{") {
        end = std::max<size_t>(end, code.tokens[end].partner) + 1;
    }
    return end >= token || code.tokens[end].partner > token;
}

Loop loop_at(const Source& source, size_t head) {
    const Lexed& code = source.code;
    const size_t close = code.tokens[head].partner;
    size_t counter = head;
    while (counter < close && code[counter + 1] != "=") {
        ++counter;
    }
    Loop loop{code[counter], {}};
    for (size_t i = head; i < close; ++i) {
        const bool follows_lone_name = code[i - 2] == ";";
        if (code[i] == "<" && code[i + 1] != "=" && follows_lone_name) {
            loop.strict_limits.push_back(token_at(source, i));
        }
    }
    return loop;
}

/// One past an element that starts at this token, if one does.
std::optional<size_t> end_of_element(const Lexed& code, size_t start, const NameTest& is_array) {
    const bool has_owner = is_one_of(code[start + 1], {".", "->"});
    const size_t array = has_owner ? start + 2 : start;
    if (!code.is_word(array) || !is_array(loose_name(code[array]))) {
        return std::nullopt;
    }
    size_t end = array + 1;
    while (is_one_of(code[end], {"[", "("}) && code.tokens[end].partner != 0) {
        end = code.tokens[end].partner + 1;
    }
    return end > array + 1 ? std::optional(end) : std::nullopt;
}

// The lexer gives "<=" and "&&" as two tokens each.

bool is_comparison(std::string_view token) {
    return token == "<" || token == ">";
}

/// As in `element < z)` and `element = -z;`, where `sign` is the token after the element.
std::optional<ElementPartner> partner_after(const Source& source, size_t sign) {
    const Lexed& code = source.code;
    const bool is_compared = is_comparison(code[sign]);
    const size_t first = is_compared && code[sign + 1] == "=" ? sign + 2 : sign + 1;
    const size_t variable = code[first] == "-" ? first + 1 : first;
    const bool is_lone = code.is_word(variable) && is_one_of(code[variable + 1], {")", "&", ";"});
    if (!is_lone || (!is_compared && code[sign] != "=")) {
        return std::nullopt;
    }
    return ElementPartner{token_at(source, first), is_compared};
}

/// As in `(z < element` and `&& -z >= element`, where `start` is the element's first token.
std::optional<ElementPartner> partner_before(const Source& source, size_t start) {
    const Lexed& code = source.code;
    const size_t sign = code[start - 1] == "=" ? start - 2 : start - 1;
    const size_t variable = sign - 1;
    const size_t first = code[variable - 1] == "-" ? variable - 1 : variable;
    const bool is_lone = code.is_word(variable) && is_one_of(code[first - 1], {"(", "&"});
    if (!is_lone || !is_comparison(code[sign])) {
        return std::nullopt;
    }
    return ElementPartner{token_at(source, first), true};
}

}  // namespace

std::optional<size_t> statement_start(const Source& source, size_t byte) {
    size_t start = 0;
    bool starts_one = true;
    for (const Token& token : source.code.tokens) {
        start = starts_one ? token.begin : start;
        if (token.begin >= byte) {
            return start;
        }
        starts_one = is_one_of(source.code.spelling(token), {";", "{", "}"});
    }
    return std::nullopt;
}

std::vector<Loop> loops_around(const Source& source, const Mention& mention) {
    const Lexed& code = source.code;
    std::vector<Loop> loops;
    for (size_t i = 0; i < mention.token; ++i) {
        if (code[i] == "for" && code[i + 1] == "(" && loop_reaches(code, i + 1, mention.token)) {
            loops.push_back(loop_at(source, i + 1));
        }
    }
    return loops;
}

std::vector<Spelled> scalings_of(const Source& source, std::string_view coordinate) {
    const Lexed& code = source.code;
    constexpr size_t kLength = 5;  // v . z ( )
    const auto is_coordinate = [&](size_t at) {
        return spell(code, {at + 1, at + kLength}) == ". " + std::string(coordinate) + " ( )";
    };
    std::vector<Spelled> found;
    for (size_t target = 0; target < code.tokens.size(); ++target) {
        const size_t equals = target + kLength;
        const size_t value = code[equals + 1] == "-" ? equals + 2 : equals + 1;
        if (code[equals] == "=" && code[value] == code[target] && code[value + kLength] == "*" &&
            is_coordinate(target) && is_coordinate(value)) {
            found.push_back(token_at(source, equals + 1));
        }
    }
    return found;
}

std::vector<ElementPartner> partners_of_elements(const Source& source, const NameTest& is_array) {
    const Lexed& code = source.code;
    std::vector<ElementPartner> found;
    for (size_t start = 0; start < code.tokens.size(); ++start) {
        const bool is_member = is_one_of(code[start - 1], {".", "->"});
        const std::optional<size_t> end = end_of_element(code, start, is_array);
        if (is_member || !end) {
            continue;
        }
        if (const auto after = partner_after(source, *end)) {
            found.push_back(*after);
        } else if (const auto before = partner_before(source, start)) {
            found.push_back(*before);
        }
    }
    return found;
}

}  // namespace rasterlab
