#include "assignment2/causes/slips.hpp"

#include <functional>
#include <set>

#include "common/text/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

/// One file, and the slip that is being gathered from it.
struct Reader {
    const Source& source;
    int file;
    Slip& slip;
    const Lexed& code = source.code;

    repair::Span span_of(size_t token) const {
        return {file, code.tokens[token].begin, code.tokens[token].end};
    }
    void replace(size_t token, const std::string& text, bool is_marked = true) const {
        slip.fix.push_back({span_of(token), text});
        if (is_marked) {
            slip.marks.push_back(span_of(token));
        }
    }
    /// The token is a value's first, which may be a minus sign.
    void negate(size_t token, bool is_marked) const {
        replace(token, code[token] == "-" ? "" : "-" + std::string(code[token]), is_marked);
    }
    /// The arguments or parameters, if the inside test's name is at this token.
    std::vector<TokenRange> inside_test_at(size_t token) const {
        const bool is_there = code.is_word(token) && loose_name(code[token]) == "insidetriangle" &&
                              code[token + 1] == "(" && code.tokens[token + 1].partner != 0;
        return is_there ? list_items(code, token + 1) : std::vector<TokenRange>();
    }
};

Slip gather(const Sources& sources, const std::function<void(const Reader&, size_t token)>& read) {
    Slip slip;
    for (size_t file = 0; file < sources.size(); ++file) {
        for (size_t token = 0; token < sources[file]->code.tokens.size(); ++token) {
            read({*sources[file], static_cast<int>(file), slip}, token);
        }
    }
    return slip;
}

/// The brackets that open the heads of the `for` loops around a token, the outermost first.
std::vector<size_t> loops_around(const Lexed& code, size_t token) {
    std::vector<size_t> heads;
    for (size_t i = 0; i < token; ++i) {
        if (code[i] != "for" || code[i + 1] != "(") {
            continue;
        }
        size_t end = code.tokens[i + 1].partner;
        // A body without braces runs to the end of its first statement or block.
        while (end < token && code[end] != ";" && code[end] != "{") {
            end = std::max<size_t>(end, code.tokens[end].partner) + 1;
        }
        if (end >= token || code.tokens[end].partner > token) {
            heads.push_back(i + 1);
        }
    }
    return heads;
}

/// The name before the `=` in the loop's head.
std::string_view counter_of(const Lexed& code, size_t head) {
    size_t i = head;
    while (i < code.tokens[head].partner && code[i + 1] != "=") {
        ++i;
    }
    return code[i];
}

/// One past an element of a depth buffer that starts at this token, or 0 if none does.
size_t end_of_depth_element(const Lexed& code, size_t token) {
    token += is_one_of(code[token + 1], {".", "->"}) ? 2 : 0;
    const std::string name = code.is_word(token) ? loose_name(code[token]) : "";
    if (!contains(name, "depth") && !contains(name, "zbuf")) {
        return 0;
    }
    size_t end = token + 1;
    while (is_one_of(code[end], {"[", "("}) && code.tokens[end].partner != 0) {
        end = code.tokens[end].partner + 1;
    }
    return end > token + 1 ? end : 0;
}

/// Where the course's `draw` scales z, as in `vert.z() = vert.z() * f1`.
void negate_in_viewport(const Reader& reader, size_t token) {
    const Lexed& code = reader.code;
    const auto is_z = [&](size_t at) { return spell(code, {at + 1, at + 5}) == ". z ( )"; };
    const size_t value = token + (code[token + 6] == "-" ? 7 : 6);
    if (code[token + 5] == "=" && code[value] == code[token] && code[value + 5] == "*" &&
        is_z(token) && is_z(value)) {
        reader.negate(token + 6, true);
    }
}

/// Where a lone variable is compared with an element of a depth buffer, or stored in one.
void negate_in_test(const Reader& reader, size_t token) {
    const Lexed& code = reader.code;
    const auto compares = [&](size_t at) { return is_one_of(code[at], {"<", ">"}); };
    const size_t end =
        is_one_of(code[token - 1], {".", "->"}) ? 0 : end_of_depth_element(code, token);
    if (end == 0) {
        return;
    }
    const size_t right = end + (compares(end) && code[end + 1] == "=" ? 2 : 1);
    const size_t variable = right + (code[right] == "-" ? 1 : 0);
    const size_t sign = token - (code[token - 1] == "=" ? 2 : 1);
    const size_t left = sign - (code[sign - 2] == "-" ? 2 : 1);
    if ((compares(end) || code[end] == "=") && code.is_word(variable) &&
        is_one_of(code[variable + 1], {")", "&", ";"})) {
        reader.negate(right, compares(end));
    } else if (compares(sign) && code.is_word(sign - 1) && is_one_of(code[left - 1], {"(", "&"})) {
        reader.negate(left, true);
    }
}

}  // namespace

Slip int_parameters(const Sources& sources) {
    return gather(sources, [](const Reader& reader, size_t token) {
        const std::vector<TokenRange> items = reader.inside_test_at(token);
        for (size_t i = 0; items.size() >= 3 && i < 2; ++i) {
            const size_t type = items[i].begin + (reader.code[items[i].begin] == "const" ? 1 : 0);
            if (reader.code[type] == "int" && reader.code[type + 1] != "(") {
                reader.replace(type, "float");
            }
        }
    });
}

Slip half_pixel_missing(const Sources& sources) {
    return gather(sources, [](const Reader& reader, size_t token) {
        const Lexed& code = reader.code;
        const std::vector<TokenRange> items = reader.inside_test_at(token);
        if (items.size() < 3) {
            return;
        }
        std::set<std::string_view> counters;
        for (const size_t head : loops_around(code, token)) {
            counters.insert(counter_of(code, head));
        }
        for (const TokenRange item : {items[0], items[1]}) {
            if (item.end == item.begin + 1 && counters.contains(code[item.begin])) {
                reader.replace(item.begin, std::string(code[item.begin]) + " + 0.5f");
            }
        }
    });
}

Slip loops_stop_short(const Sources& sources) {
    std::set<std::pair<int, size_t>> seen;
    return gather(sources, [&](const Reader& reader, size_t token) {
        const Lexed& code = reader.code;
        std::vector<size_t> heads = reader.inside_test_at(token).empty()
                                        ? std::vector<size_t>()
                                        : loops_around(code, token);
        // Any further loops are over a pixel's samples.
        heads.resize(std::min<size_t>(heads.size(), 2));
        for (const size_t head : heads) {
            for (size_t i = head; i < code.tokens[head].partner; ++i) {
                if (code[i] == "<" && code[i + 1] != "=" && code[i - 2] == ";" &&
                    seen.insert({reader.file, i}).second) {
                    reader.replace(i, "<=");
                }
            }
        }
    });
}

Slip depth_sign(const Sources& sources) {
    const Slip in_viewport = gather(sources, negate_in_viewport);
    return in_viewport.marks.empty() ? gather(sources, negate_in_test) : in_viewport;
}

}  // namespace rasterlab::assignment2
