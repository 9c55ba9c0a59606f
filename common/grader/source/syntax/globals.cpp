// What a file declares outside its functions. Each declaration is only found here, and is parsed
// when it is used.
#include <algorithm>

#include "common/grader/source/syntax/parser.hpp"
#include "common/grader/source/syntax/preprocess.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::repair {
namespace {

class GlobalFinder {
public:
    GlobalFinder(Program& program, int file)
        : program_(program), file_(file), source_(*program.sources[file]), code_(source_.code) {}

    void find_all() {
        for (const Include& include : source_.includes) {
            // The course's Triangle.hpp says "using namespace Eigen", and its rasterizer includes
            // it.
            const std::string path = lower_case(include.path);
            if (contains(path, "triangle.h") || contains(path, "rasterizer.h")) {
                program_.globals.emplace("Eigen::",
                                         Global{Global::Role::other, file_, 0, 0, include.begin});
            }
        }
        for (size_t at = 0; at < code_.tokens.size();) {
            at = past_item(at);
        }
    }

private:
    struct Scope {
        size_t closing;
        bool has_name;
        bool is_class;
    };

    bool is_nested() const { return !scopes_.empty() && scopes_.back().has_name; }
    size_t past(size_t token) const {
        return std::max<size_t>(token, code_.tokens[token].partner) + 1;
    }

    /// Only functions may share a name.
    void report_namesake(size_t name) {
        const auto [first, last] = program_.globals.equal_range(code_[name]);
        const auto clashes = [&](const auto& entry) {
            const Global& other = entry.second;
            return other.file == file_ && !other.is_nested &&
                   other.byte < code_.tokens[name].begin && other.role != Global::Role::other;
        };
        if (!is_nested() && std::any_of(first, last, clashes)) {
            report(name, refusal("unread.defined_twice", {std::string(code_[name])}));
        }
    }

    bool includes(std::string_view word) const {
        return std::ranges::any_of(source_.includes, [&](const Include& one) {
            return contains(lower_case(one.path), word);
        });
    }

    bool is_known_namespace(std::string_view name) const {
        return is_one_of(name, {"std", "Eigen"}) || program_.globals.contains(name) ||
               (name == "cv" && includes("opencv")) || (name == "rst" && includes("rasterizer"));
    }

    void add(Global::Role role, size_t first, size_t name, const std::string& spelling = {}) {
        if ((role == Global::Role::variable || role == Global::Role::alias) &&
            program_.unread.size() < kMaxUnread) {
            report_namesake(name);
        }
        program_.globals.emplace(
            spelling.empty() ? std::string(code_[name]) : spelling,
            Global{role, file_, first, name, code_.tokens[name].begin, is_nested()});
    }

    void report(size_t token, const Text& reason) {
        const Token& place = code_.tokens[std::min(token, code_.tokens.size() - 1)];
        program_.add_unread({file_, place.begin, place.end}, reason);
    }

    size_t past_item(size_t first) {
        if (!scopes_.empty() && first == scopes_.back().closing) {
            const bool is_class = scopes_.back().is_class;
            scopes_.pop_back();
            const size_t next = first + (is_class && code_.is_word(first + 1) ? 2 : 1);
            if (is_class && code_[next] != ";") {
                report(first, refusal("unread.expected", {std::string(";")}));
            }
            return next;
        }
        if (is_one_of(code_[first], {"}", ")", "]"})) {
            report(first, refusal("unread.unopened", {std::string(code_[first])}));
            return first + 1;
        }
        if (code_[first] == ";" || (is_nested() && code_[first + 1] == ":")) {
            return first + (code_[first] == ";" ? 1 : 2);
        }
        size_t at = first;
        for (; at < code_.tokens.size() && !is_one_of(code_[at], {";", "}"}); at = past(at)) {
            while (next_ < source_.definitions.size() &&
                   source_.definitions[next_].name_token() < at) {
                ++next_;
            }
            if (next_ < source_.definitions.size() &&
                source_.definitions[next_].name_token() == at) {
                return past_function(first, source_.definitions[next_]);
            }
            if (is_one_of(code_[at], {"(", "[", "{"}) && code_.tokens[at].partner == 0) {
                report(at, refusal("unread.unclosed", {std::string(code_[at])}));
                return code_.tokens.size();
            }
            if (code_[at] == "{" && is_one_of(code_[first], {"namespace", "struct", "class"})) {
                add(Global::Role::other, first, first + 1);
                scopes_.push_back({code_.tokens[at].partner, is_nested() || at > first + 1,
                                   code_[first] != "namespace"});
                return at + 1;
            }
        }
        if (code_[at] != ";") {
            report(first, refusal("unread.outside"));
            return at;
        }
        add_declaration(first, at);
        return at + 1;
    }

    size_t past_function(size_t first, const Definition& function) {
        // Whatever else stands before its name belongs to a line that lacks its semicolon.
        for (size_t at = first; at < function.name_token() && !is_nested(); at = past(at)) {
            if (is_one_of(code_[at], {"=", "(", "{", "using", "typedef"})) {
                report(first, refusal("unread.expected", {std::string(";")}));
                break;
            }
        }
        if (function.end == function.body) {
            report(function.body, refusal("unread.unclosed", {std::string("{")}));
            return code_.tokens.size();
        }
        add(Global::Role::function, first, function.name_token());
        return function.end;
    }

    /// `end` is its semicolon.
    void add_declaration(size_t first, size_t end) {
        if (code_[first] == "using" && code_[first + 1] == "namespace" && end == first + 3) {
            if (program_.unread.size() < kMaxUnread && !is_known_namespace(code_[first + 2])) {
                report(first + 2, refusal("unread.unknown", {std::string(code_[first + 2])}));
            }
            add(Global::Role::other, first, first + 2, std::string(code_[first + 2]) + "::");
        } else if (code_[first] == "using" && code_[first + 2] == "::" && end == first + 4) {
            if (!is_library_name(code_[first + 1], code_[first + 3])) {
                report(first + 3, refusal("unread.unknown", {std::string(code_[first + 3])}));
            }
            add(Global::Role::other, first, first + 3,
                std::string(code_[first + 1]) + "::" + std::string(code_[first + 3]));
        } else if (code_[first] == "using" && code_[first + 2] == "=") {
            add(Global::Role::alias, first + 3, first + 1);
        } else if (code_[first] == "typedef") {
            add(Global::Role::alias, first + 1, end - 1);
        } else if (code_[first] == "using" ||
                   (!add_declarators(first, end) && !is_nested() &&
                    !is_one_of(code_[first],
                               {"enum", "namespace", "static_assert", "template", "extern"}))) {
            report(first, refusal("unread.outside"));
        }
    }

    /// False if it does not start with a type and a name.
    bool add_declarators(size_t first, size_t end) {
        bool has_name = false;
        bool is_in_value = false;
        if (is_one_of(code_[first], {"return", "if", "else", "for", "while", "throw"})) {
            return false;
        }
        for (size_t at = first + 1; at < end; at = past(at)) {
            const bool is_of_type = code_.is_word(at) || code_[at - 1] == "," ||
                                    is_one_of(code_[at], {"::", "<", ">", ",", "*", "&"});
            if (!has_name && (!is_of_type || (code_[at] == "<" && code_[at + 1] == "<"))) {
                return false;
            }
            const bool is_name = !is_in_value && code_.is_word(at) && code_[at - 1] != "::" &&
                                 is_one_of(code_[at + 1], {"=", "{", "(", "[", ",", ";"});
            if (is_name) {
                add(has_parameters(at + 1) ? Global::Role::prototype : Global::Role::variable,
                    first, at);
            }
            // Two words in a row are the start of the next declaration.
            if (is_in_value && code_.is_word(at) && code_.is_word(at + 1) && code_[at] != "new") {
                report(first, refusal("unread.expected", {std::string(";")}));
            }
            has_name = has_name || is_name;
            is_in_value = (is_in_value || is_name) && code_[at] != ",";
        }
        return has_name;
    }

    /// Whether the bracket holds types, and not values.
    bool has_parameters(size_t open) const {
        const size_t type = code_[open + 2] == "::" ? open + 3 : open + 1;
        return code_[open] == "(" &&
               (is_one_of(code_[type], {")", "const", "float", "double", "int"}) ||
                (code_.is_word(type) && code_.is_word(type + 1)) ||
                (eigen_shape(code_[type]) && is_one_of(code_[type + 1], {",", ")", "&"})));
    }

    Program& program_;
    int file_;
    const Source& source_;
    const Lexed& code_;
    std::vector<Scope> scopes_;
    /// The first of the source's definitions that has not been passed.
    size_t next_ = 0;
};

}  // namespace

void add_globals(Program& program, int file) {
    GlobalFinder(program, file).find_all();
}

Program program_of(const Sources& sources) {
    Program program;
    for (const Source* source : sources) {
        add_preprocessed(program, *source);
        add_globals(program, static_cast<int>(program.sources.size()) - 1);
    }
    return program;
}

}  // namespace rasterlab::repair
