#include "common/grader/source/functions.hpp"
#include <algorithm>
#include <map>
#include <utility>
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// The function's body, past any `auto name = ...;` at its start whose name nothing uses.
TokenRange working_part(const Source& source, const Definition& function) {
    const Lexed& code = source.code;
    size_t start = function.body + 1;
    while (code[start] == "auto" && code[start + 2] == "=" &&
           !mentions(source, {start + 2, function.end}, code[start + 1])) {
        while (start < function.end && code[start++] != ";") {
        }
    }
    return {start, function.end};
}

}  // namespace

bool provides(const Source& source, const std::string& function) {
    const Lexed& code = source.code;
    auto next = source.definitions.begin();
    for (size_t i = 0; i < code.tokens.size(); ++i) {
        if (next != source.definitions.end() && i == next->parameters) {
            i = next->end == next->body ? code.tokens.size() : next->end - 1;
            ++next;
        } else if (code[i] == function) {
            size_t last = code[i + 1] == "(" ? code.tokens[i + 1].partner : i;
            // A declaration may have its return type last.
            const bool has_arrow = last > i && code[last + 1] == "->";
            while (has_arrow && !is_one_of(code[last + 1], {";", "{", "=", ""})) {
                ++last;
            }
            if (code[last + 1] != ";" && !is_one_of(code[i - 1], {"=", "&"})) {
                return true;
            }
        }
    }
    return !definitions_of(source, function).empty();
}

std::set<std::string> pieces_of(const Source& source) {
    std::set<std::string> pieces;
    const Lexed& code = source.code;
    size_t start = 0;
    const auto add_up_to = [&](size_t end) {
        for (size_t i = start; i < end; ++i) {
            if (code[i] == ";" || i + 1 == end) {
                pieces.insert(spell(code, {std::exchange(start, i + 1), i + 1}));
            }
        }
    };
    for (const Definition& definition : source.definitions) {
        const size_t name = definition.name_token();
        if (definition.name != "main") {
            pieces.insert(spell(code, {name, definition.end}));
        }
        add_up_to(definition.name == "main" && name > start ? name - 1 : name);
        start = definition.end;
    }
    add_up_to(code.tokens.size());
    for (const Directive& directive : code.directives) {
        if (code.spelling(directive[0]) != "include") {
            pieces.insert(
                code.text.substr(directive[0].begin, directive.back().end - directive[0].begin));
        }
    }
    return pieces;
}

bool only_declares(const Source& source, const std::function<bool(std::string_view)>& is_wanted) {
    const Lexed& code = source.code;
    for (size_t i = 0; i < code.tokens.size(); ++i) {
        if (!is_wanted(code[i])) {
            continue;
        }
        const size_t close = code[i + 1] == "(" ? code.tokens[i + 1].partner : 0;
        if (close == 0 || code[close + 1] != ";" || !code.is_word(i - 1) ||
            code[i - 1] == "return" || mentions(source, {i, close}, "=")) {
            return false;
        }
    }
    return true;
}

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

const Definition* definition_at(const Source& source, size_t byte) {
    return first_where(source.definitions, [&](const Definition& one) {
        return source.code.tokens[one.name_token()].begin <= byte &&
               byte < source.code.tokens[one.end - 1].end;
    });
}

bool is_in_body(const Source& source, size_t line) {
    return std::ranges::any_of(source.definitions, [&](const Definition& function) {
        return function.end > function.body && line_of(source, function.body) <= line &&
               line <= line_of(source, function.end - 1);
    });
}

bool may_run_off_end(const Source& source, const Definition& function) {
    const Lexed& code = source.code;
    size_t last_statement = function.body + 1;
    for (size_t i = last_statement; i + 2 < function.end; ++i) {
        i = std::max<size_t>(i, code.tokens[i].partner);
        const bool ends_one = code[i] == ";" || (code[i] == "}" && code.is_word(i + 1));
        last_statement = ends_one && i + 2 < function.end ? i + 1 : last_statement;
    }
    return return_type(source, function) != "void" && code[last_statement] != "return";
}

std::string_view return_type(const Source& source, const Definition& function) {
    return source.code[function.name_token() - 1];
}

bool is_qualified(const Source& source, const Definition& function) {
    return source.code[function.name_token() - 1] == "::";
}

size_t count_parameters(const Source& source, const Definition& function,
                        std::initializer_list<std::string_view> words) {
    return std::ranges::count_if(list_items(source.code, function.parameters), [&](TokenRange one) {
        return std::ranges::any_of(words, [&](auto word) { return mentions(source, one, word); });
    });
}

bool ignores_parameters(const Source& source, const Definition& function) {
    const Strings names = parameter_names(source, function);
    if (function.end == function.body) {
        return false;
    }
    const TokenRange working = working_part(source, function);
    return std::ranges::none_of(
        names, [&](const std::string& name) { return mentions(source, working, name); });
}

std::string_view partly_set_matrix(const Source& source, const Definition& function) {
    const Lexed& code = source.code;
    // Read backwards, so that each name's count of indexings is ready at its declaration.
    std::map<std::string_view, size_t> indexings;
    std::string_view first;
    for (size_t i = function.end; i-- > function.body;) {
        size_t& count = indexings[code[i]];
        const std::string_view type = code[i - 1];
        const bool is_declared = is_one_of(type, {"Matrix4f", "Matrix3f"}) && code[i + 1] == ";";
        const size_t entries = type == "Matrix4f" ? 16 : 9;
        if (is_declared && count > 0 && count < entries) {
            first = code[i];
        }
        count = code[i + 1] == "(" ? count + 1 : 0;
    }
    return first;
}

}  // namespace rasterlab
