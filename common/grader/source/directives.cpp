#include "common/grader/source/directives.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {

std::set<std::string> outside_macros(const Sources& sources) {
    std::set<std::string> tested;
    std::set<std::string> defined = {"defined", "__cplusplus", "true", "false"};
    for (const Source* source : sources) {
        for (const Directive& directive : source->code.directives) {
            const std::string_view kind = source->code.spelling(directive[0]);
            for (size_t i = 1; i < directive.size(); ++i) {
                if (kind == "define" && i == 1) {
                    defined.emplace(source->code.spelling(directive[i]));
                } else if (contains(kind, "if") && directive[i].kind == Token::Kind::word) {
                    tested.emplace(source->code.spelling(directive[i]));
                }
            }
        }
    }
    std::erase_if(tested, [&](const std::string& name) { return defined.contains(name); });
    return tested;
}

bool macros_may_name(const Source& source, std::string_view name) {
    const std::string wanted = loose_name(name);
    for (const Directive& directive : source.code.directives) {
        for (const Token& token : directive) {
            const std::string_view text = source.code.spelling(token);
            if (text == "#" || loose_name(text) == wanted) {
                return true;
            }
        }
    }
    return false;
}

size_t last_directive_before(const Source& source, size_t byte) {
    size_t last = 0;
    for (const Directive& directive : source.code.directives) {
        last = directive[0].begin < byte ? directive[0].begin : last;
    }
    return last;
}

std::vector<Spelled> renumbering_tokens(const Source& source) {
    std::vector<Spelled> tokens;
    for (const Directive& directive : source.code.directives) {
        if (source.code.spelling(directive[0]) == "line" ||
            directive[0].kind == Token::Kind::number) {
            for (const Token& token : directive) {
                tokens.push_back({source.code.spelling(token), token.begin, token.end});
            }
        }
    }
    return tokens;
}

}  // namespace rasterlab
