#include "assignment2/autograde/reroutes.hpp"

#include <map>

#include "common/text/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

/// Those of the call or the declaration whose bracket is at `open`.
std::vector<TokenRange> arguments_at(const Lexed& code, size_t open) {
    return is_one_of(code[open], {"(", "{"}) && code.tokens[open].partner > open + 1
               ? list_items(code, open)
               : std::vector<TokenRange>();
}

/// And so not a parameter, or the first statement of a body.
bool is_value(const Lexed& code, TokenRange item) {
    for (size_t i = item.begin; i < item.end; ++i) {
        if (is_one_of(code[i], {";", ":"}) || (code.is_word(i) && code.is_word(i + 1))) {
            return false;
        }
    }
    const std::string_view last = code[item.end - 1];
    return item.begin < item.end && !last.ends_with("_t") &&
           !is_one_of(last, {"int", "unsigned", "long", "float", "&"});
}

/// The first two arguments where an object of the type at `type` is made, with a name or without.
void reroute_sizes(const Source& source, size_t type, size_t least, const std::string& through,
                   std::vector<Rerouted>& reroutes) {
    const Lexed& code = source.code;
    const bool has_word = code.is_word(type + 1) || code[type + 1] == ">";
    const std::vector<TokenRange> given = arguments_at(code, type + (has_word ? 2 : 1));
    if (given.size() >= least && is_value(code, given[0]) && is_value(code, given[1])) {
        reroutes.push_back({&source, given[0], through + "<0>"});
        reroutes.push_back({&source, given[1], through + "<1>"});
    }
}

}  // namespace

std::vector<Rerouted> reroutes_in(const std::vector<const Source*>& sources) {
    static const std::map<std::string, std::string> kThrough = {
        {"loadpositions", "positions"}, {"loadindices", "indices"}, {"loadcolors", "colours"},
        {"setmodel", "matrix<0>"},      {"setview", "matrix<1>"},   {"setprojection", "matrix<2>"}};
    std::vector<Rerouted> reroutes;
    for (const Source* source : sources) {
        const Lexed& code = source->code;
        for (size_t i = 0; i < code.tokens.size(); ++i) {
            const std::string name = code.is_word(i) ? loose_name(code[i]) : "";
            const bool is_member = is_one_of(code[i - 1], {".", "->"});
            if (is_member && kThrough.contains(name) && !arguments_at(code, i + 1).empty()) {
                reroutes.push_back({source, arguments_at(code, i + 1)[0], kThrough.at(name)});
            } else if (name == "rasterizer") {
                reroute_sizes(*source, i, 2, "side", reroutes);
            } else if (code[i] == "Mat") {
                reroute_sizes(*source, i, 4, "extent", reroutes);
            } else if ((contains(name, "depth") || contains(name, "zbuf")) && !is_member &&
                       code[i - 1] != "::" && code[i + 1] == "." &&
                       is_one_of(code[i + 2], {"begin", "resize", "assign"})) {
                reroutes.push_back({source, {i, i + 1}, "depth_buffer"});
            }
        }
    }
    return reroutes;
}

bool may_assume_size(const std::vector<const Source*>& sources,
                     const std::vector<Rerouted>& reroutes) {
    for (const Source* source : sources) {
        const Lexed& code = source->code;
        std::vector<Token> tokens = code.tokens;
        for (const Rerouted& one : reroutes) {
            if (one.source == source && one.expression.end == one.expression.begin + 1) {
                tokens[one.expression.begin].kind = Token::Kind::word;
            }
        }
        for (const Directive& directive : code.directives) {
            tokens.insert(tokens.end(), directive.begin(), directive.end());
        }
        for (const Token& token : tokens) {
            const double number =
                token.kind == Token::Kind::number
                    ? std::strtod(std::string(code.spelling(token)).c_str(), nullptr)
                    : 0;
            // Colours end at 255, and 360 is an angle.
            if (number > 256 && number != 360) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace rasterlab::assignment2
