// The parser's tokens and nodes, and how it reports what it does not read.
#include <algorithm>
#include <cstdlib>

#include "common/grader/source/syntax/parser.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab::repair {
namespace {

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

std::optional<Node> number_node(std::string_view digits) {
    std::string text(digits);
    std::erase(text, '\'');
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    const std::string suffix = lower_case(end);
    const bool is_integer = text.find_first_of(".eE") == std::string::npos;
    const bool is_octal = is_integer && text.starts_with('0') && number > 7;
    if (is_octal || text.find_first_of("xX") != std::string::npos ||
        !(suffix.empty() || suffix == "l" || (suffix == "f" && !is_integer))) {
        return std::nullopt;
    }
    return Node{.kind = Kind::number,
                .number = suffix == "f" ? static_cast<float>(number) : number,
                .shape = {.is_integer = is_integer, .is_single = suffix == "f"},
                .spelling = std::string(digits)};
}

Parser::Parser(Program& program, int file, const std::vector<Token>& tokens, size_t start,
               int depth, std::optional<Span> anchor)
    : program_(program),
      file_(file),
      code_(program.sources[file]->code),
      tokens_(tokens),
      at_(start),
      depth_(depth),
      anchor_(anchor) {}

Parser::Nesting::Nesting(Parser& owner) : parser(owner) {
    if (parser.depth_ >= kMaxNesting) {
        parser.refuse(parser.at_, refusal("unread.too_large"));
    }
    ++parser.depth_;
}

std::string_view Parser::peek(size_t ahead) const {
    return at_ + ahead < tokens_.size() ? code_.spelling(tokens_[at_ + ahead]) : "";
}

bool Parser::accept(std::string_view symbol) {
    // The lexer gives "<<" and "+=" as two tokens.
    const std::string_view pair = peek().size() == 1 && peek(1).size() == 1
                                      ? std::string_view(code_.text).substr(tokens_[at_].begin, 2)
                                      : "";
    const bool is_pair = is_one_of(pair, {"<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++",
                                          "--", "+=", "-=", "*=", "/=", "%="});
    if ((is_pair ? pair : peek()) != symbol) {
        return false;
    }
    at_ += is_pair ? 2 : 1;
    return true;
}

bool Parser::accept_closing_angle() {
    const bool is_there = peek() == ">";
    at_ += is_there ? 1 : 0;
    return is_there;
}

void Parser::expect(std::string_view symbol, bool ends_list) {
    if (accept(symbol)) {
        return;
    }
    if (!is_ascii(peek()) || peek() == "^") {
        refuse_token();
    }
    const bool goes_on =
        at_ < tokens_.size() &&
        !contains(program_.text({file_, tokens_[at_ - 1].end, tokens_[at_].begin}), "\n");
    const bool may_lack_operator = ends_list || (goes_on && symbol == ";" && peek() != "}");
    // What is missing belongs after the last token, which may be on an earlier line.
    refuse(at_ - 1, may_lack_operator ? refusal("unread.expected_in_list", {std::string(symbol)})
                                      : refusal("unread.expected", {std::string(symbol)}));
}

std::string_view Parser::word() {
    if (at_ >= tokens_.size() || tokens_[at_].kind != Token::Kind::word || !is_ascii(peek())) {
        refuse_token();
    }
    return code_.spelling(tokens_[at_++]);
}

Span Parser::span_from(size_t first_token) const {
    const Token& first = tokens_[std::min(first_token, tokens_.size() - 1)];
    return {file_, first.begin, at_ > first_token ? tokens_[at_ - 1].end : first.begin};
}

NodeId Parser::add(Node node, size_t first_token) {
    const auto id = static_cast<NodeId>(program_.nodes.size());
    for (const NodeId child : node.children) {
        node.height = std::max(node.height, program_[child].height + 1);
    }
    if (program_.nodes.size() >= kMaxNodes || node.height > kMaxNesting) {
        refuse(first_token, refusal("unread.too_large"));
    }
    node.span = span_from(first_token);
    for (const NodeId child : node.children) {
        program_.nodes[child].parent = id;
    }
    program_.nodes.push_back(std::move(node));
    return id;
}

void Parser::doubt(size_t first_token, const Text& reason) {
    program_.add_unread(span_from(first_token), reason);
}

void Parser::refuse(size_t first_token, const Text& reason) const {
    Span span = span_from(first_token);
    span.end = std::max<size_t>(span.end, tokens_[std::min(first_token, tokens_.size() - 1)].end);
    throw NotUnderstood{{span, reason}};
}

void Parser::refuse_token() const {
    const std::string shown = abridged(peek(), 40);
    if (peek() == "^") {
        refuse(at_, refusal("unread.bitwise"));
    }
    if (peek().empty()) {
        refuse(at_, refusal("unread.declaration"));
    }
    const bool is_literal = tokens_[at_].kind == Token::Kind::literal;
    refuse(at_, is_ascii(peek()) || is_literal ? refusal("unread.unexpected", {shown})
                                               : refusal("unread.not_ascii", {shown}));
}

void Parser::doubt_directives_since(size_t first_token) {
    const Span read = span_from(first_token);
    for (const auto& [span, reason] : program_.unread_if_reached) {
        if (lies_in(span, read)) {
            program_.add_unread(span, reason);
        }
    }
    for (size_t token = first_token; token < at_; ++token) {
        const std::string_view name = code_.spelling(tokens_[token]);
        const Span span{file_, tokens_[token].begin, tokens_[token].end};
        const std::vector<Global> macros = globals_named(name, Global::Role::macro);
        if (!macros.empty() && !expanded_.contains(token) && !skipped_words_.contains(name) &&
            (anchor_ || macros[0].file != file_ || macros[0].byte < span.begin)) {
            program_.add_unread(span, refusal("unread.macro", {std::string(name)}));
        }
    }
}

}  // namespace rasterlab::repair
