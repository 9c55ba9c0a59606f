#include "common/grader/source/syntax/preprocess.hpp"

#include <algorithm>
#include <optional>

#include "common/grader/source/functions.hpp"
#include "common/grader/source/syntax/refusals.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::repair {
namespace {

bool starts_with_one_of(std::string_view name, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view one) { return name.starts_with(one); });
}

/// A compiler, a library or a usual build may define it.
bool is_systems_name(std::string_view name) {
    return starts_with_one_of(name,
                              {"_", "EIGEN", "CV_", "OPENCV", "M_", "FLT_", "DBL_", "INT_"}) ||
           is_one_of(name,
                     {"linux", "unix", "WIN32", "NDEBUG", "NULL", "NAN", "INFINITY", "assert"});
}

/// An #if with its #else, up to its #endif.
struct Conditional {
    Span directive;
    bool is_active;
    /// One of its parts has been taken, or it lies in a part that is left out.
    bool is_settled;
    /// Its condition is not known, or that of one around it.
    bool is_guessed = false;
    bool has_else = false;
};

class Preprocessor {
public:
    Preprocessor(Program& program, const std::string& text)
        : program_(program),
          file_(static_cast<int>(program.sources.size())),
          all_(lex(text, false)) {}

    Lexed run() {
        auto token = all_.tokens.begin();
        const auto pass_tokens_before = [&](size_t byte) {
            for (; token != all_.tokens.end() && token->begin < byte; ++token) {
                report_guesses();
                if (is_active()) {
                    kept_.tokens.push_back(*token);
                }
            }
        };
        for (const Directive& directive : all_.directives) {
            pass_tokens_before(directive[0].begin);
            follow(directive);
        }
        pass_tokens_before(all_.text.size());
        if (!open_.empty()) {
            program_.add_unread(open_.back().directive,
                                refusal("unread.unclosed", {std::string("#if")}));
        }
        report_open_comment();
        kept_.text = all_.text;
        pair_brackets(kept_);
        return kept_;
    }

private:
    bool is_active() const { return open_.empty() || open_.back().is_active; }
    Span span_of(const Directive& one) const { return {file_, one[0].begin, one.back().end}; }

    std::string_view word(const Directive& directive, size_t index) const {
        return index < directive.size() ? all_.spelling(directive[index]) : "";
    }

    /// A guess matters only once there is code that depends on it.
    void report_guesses() {
        for (const Span& guess : guesses_) {
            program_.unread_if_reached.push_back({guess, refusal("unread.condition")});
        }
        guesses_.clear();
    }

    /// The lexer lets a comment run to the end of the file.
    void report_open_comment() {
        size_t last = all_.tokens.empty() ? 0 : all_.tokens.back().end;
        last = all_.directives.empty() ? last
                                       : std::max<size_t>(last, all_.directives.back().back().end);
        const Lexed closed = lex(all_.text.substr(last) + "\n\n;");
        if (closed.tokens.empty()) {
            const size_t start = all_.text.rfind("/*");
            program_.add_unread({file_, start, start + 2},
                                refusal("unread.unclosed", {std::string("/*")}));
        }
    }

    std::optional<bool> is_defined(std::string_view name) const {
        if (macros_.contains(name) || is_one_of(name, {"M_PI", "__cplusplus"})) {
            return true;
        }
        return is_systems_name(name) ? std::nullopt : std::optional(false);
    }

    /// Of a condition that is one test: `defined(X)`, `X` or a digit, with or without a `!`.
    std::optional<bool> holds(const Directive& directive) const {
        const std::string_view kind = word(directive, 0);
        const bool is_denied = kind == "ifndef" || word(directive, 1) == "!";
        const size_t at = word(directive, 1) == "!" ? 2 : 1;
        const size_t rest = directive.size() - at;
        const std::string_view first = word(directive, at);
        std::optional<bool> value;
        if (kind.ends_with("def")) {
            value = rest == 1 ? is_defined(first) : std::nullopt;
        } else if (first == "defined" &&
                   (rest == 2 || (rest == 4 && word(directive, at + 1) == "("))) {
            value = is_defined(word(directive, at + rest / 2));
        } else if (rest == 1) {
            const auto macro = macros_.find(first);
            const std::string_view text = macro != macros_.end() ? macro->second : first;
            if (is_one_of(text, {"0", "1", "true", "false"})) {
                value = text == "1" || text == "true";
            } else if (directive[at].kind == Token::Kind::word && is_defined(first) == false) {
                value = false;
            }
        }
        return value ? std::optional(*value != is_denied) : std::nullopt;
    }

    void choose(Conditional& conditional, const Directive& directive) {
        const std::string_view kind = word(directive, 0);
        const std::optional<bool> value = kind == "else" ? true : holds(directive);
        if (!value && !conditional.is_settled) {
            conditional.is_guessed = true;
            guesses_.push_back(conditional.directive);
        }
        conditional.is_active = !conditional.is_settled && value.value_or(kind == "ifndef");
        conditional.is_settled = conditional.is_settled || conditional.is_active;
        conditional.has_else = kind == "else";
    }

    void follow(const Directive& directive) {
        const std::string_view kind = word(directive, 0);
        if (is_one_of(kind, {"if", "ifdef", "ifndef"})) {
            open_.push_back({span_of(directive), false, !is_active(),
                             !open_.empty() && open_.back().is_guessed});
            choose(open_.back(), directive);
        } else if (is_one_of(kind, {"else", "elif"}) && !open_.empty() && !open_.back().has_else) {
            choose(open_.back(), directive);
        } else if (kind == "endif" && !open_.empty()) {
            while (!guesses_.empty() && guesses_.back().begin == open_.back().directive.begin) {
                guesses_.pop_back();
            }
            open_.pop_back();
        } else if (!is_one_of(kind, {"pragma", "warning"})) {
            const bool is_harmless = kind == "include" ||
                                     word(directive, 1) == "_USE_MATH_DEFINES" ||
                                     (kind == "undef" && word(directive, 1).starts_with("__"));
            if (!is_harmless && !open_.empty() && open_.back().is_guessed) {
                program_.add_unread(span_of(directive), refusal("unread.condition"));
            }
            if (is_active()) {
                obey(directive);
            }
        }
    }

    void obey(const Directive& directive) {
        const std::string_view kind = word(directive, 0);
        const std::string_view name = word(directive, 1);
        const bool is_about_macro = is_one_of(kind, {"define", "undef"}) && !name.empty() &&
                                    directive[1].kind == Token::Kind::word;
        const bool is_include =
            kind == "include" &&
            ((name == "<" && is_one_of(all_.spelling(directive.back()), {">", ";"})) ||
             (name.size() > 2 && name.starts_with('"') && name.ends_with('"')));
        if ((!is_about_macro && !is_include) || name.starts_with("EIGEN") || name == "NDEBUG") {
            program_.add_unread(span_of(directive), refusal("unread.directive"));
        }
        if (is_about_macro) {
            const size_t index = kept_.directives.size();
            program_.globals.emplace(
                name, Global{Global::Role::macro, file_, index, index, directive[1].begin});
            macros_.erase(name);
        }
        if (is_about_macro && kind == "define") {
            macros_[name] = directive.size() == 3 ? word(directive, 2) : "";
        }
        kept_.directives.push_back(directive);
    }

    Program& program_;
    int file_;
    Lexed all_;
    Lexed kept_;
    std::vector<Conditional> open_;
    /// The conditions around this place that are only guessed, and not yet reported.
    std::vector<Span> guesses_;
    /// What each stands for, if that is one token.
    std::map<std::string_view, std::string_view> macros_;
};

}  // namespace

void add_preprocessed(Program& program, const Source& source) {
    const size_t known = program.unread_if_reached.size();
    Lexed code = Preprocessor(program, source.code.text).run();
    const auto kept = std::make_shared<const Source>(source_of(source.name, std::move(code)));
    program.kept_sources.push_back(kept);
    program.sources.push_back(kept.get());
    for (size_t i = known;
         i < program.unread_if_reached.size() && program.unread.size() < kMaxUnread; ++i) {
        const auto& [span, reason] = program.unread_if_reached[i];
        if (definition_at(*kept, span.begin) == nullptr) {
            program.add_unread(span, reason);
        }
    }
}

}  // namespace rasterlab::repair
