// The parser's tokens, types and names.
#include <algorithm>

#include "common/grader/source/syntax/parser.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::repair {
namespace {

/// Of "Matrix4f", "RowVector3d" and the like.
std::optional<Shape> eigen_shape(std::string_view name) {
    if (is_one_of(name, {"Affine3f", "Affine3d", "Isometry3f", "Isometry3d"})) {
        return Shape{.rows = 4, .columns = 4, .is_affine = true};
    }
    if (is_one_of(name, {"AngleAxisf", "AngleAxisd"})) {
        return Shape{.rows = 3, .columns = 3, .is_turn = true};
    }
    if (is_one_of(name, {"Quaternionf", "Quaterniond"})) {
        return Shape{.rows = 3, .columns = 3, .is_quaternion = true};
    }
    if (name.size() < 8 || !contains("fd", name.substr(name.size() - 1))) {
        return std::nullopt;
    }
    const std::string_view family = name.substr(0, name.size() - 2);
    const int size = name[name.size() - 2] - '0';
    if (name.starts_with("MatrixX")) {
        return Shape{.is_open = true};
    }
    if (size < 2 || size > 4 || !is_one_of(family, {"Matrix", "Vector", "RowVector"})) {
        return std::nullopt;
    }
    return Shape{family == "RowVector" ? 1 : size, family == "Vector" ? 1 : size};
}

/// The tokens that are in no function's parameters or body, and spell the name.
std::vector<size_t> global_mentions(const Source& source, std::string_view name) {
    std::vector<size_t> found;
    auto next = source.definitions.begin();
    for (size_t i = 0; i < source.code.tokens.size(); ++i) {
        if (next != source.definitions.end() && i == next->parameters) {
            i = std::max(i, (next++)->end - 1);
        } else if (source.code[i] == name) {
            found.push_back(i);
        }
    }
    return found;
}

}  // namespace

Parser::Nesting::Nesting(int& count) : depth(count) {
    if (depth >= kMaxNesting) {
        throw NotUnderstood();
    }
    ++depth;
}

Parser::Parser(Program& program, int file, const std::vector<Token>& tokens, size_t start,
               int depth)
    : program_(program),
      file_(file),
      code_(program.sources[file]->code),
      tokens_(tokens),
      at_(start),
      depth_(depth) {}

std::string_view Parser::peek(size_t ahead) const {
    return at_ + ahead < tokens_.size() ? code_.spelling(tokens_[at_ + ahead]) : "";
}

bool Parser::accept(std::string_view symbols) {
    // The lexer gives "<<" and "+=" as two tokens.
    const size_t count = peek() == symbols ? 1 : symbols.size();
    if (at_ + count > tokens_.size() ||
        program_.text({file_, tokens_[at_].begin, tokens_[at_ + count - 1].end}) != symbols) {
        return false;
    }
    at_ += count;
    return true;
}

void Parser::expect(std::string_view symbols) {
    if (!accept(symbols)) {
        throw NotUnderstood();
    }
}

std::string_view Parser::word() {
    if (at_ >= tokens_.size() || tokens_[at_].kind != Token::Kind::word) {
        throw NotUnderstood();
    }
    return code_.spelling(tokens_[at_++]);
}

NodeId Parser::add(Node node, size_t first_token) {
    if (program_.nodes.size() >= kMaxNodes) {
        throw NotUnderstood();
    }
    const auto id = static_cast<NodeId>(program_.nodes.size());
    const size_t begin = tokens_[first_token].begin;
    node.span = {file_, begin, at_ > first_token ? tokens_[at_ - 1].end : begin};
    for (const NodeId child : node.children) {
        program_.nodes[child].parent = id;
    }
    program_.nodes.push_back(std::move(node));
    return id;
}

std::optional<Shape> Parser::type() {
    const size_t start = at_;
    while (peek(1) == "::" && is_one_of(peek(), {"Eigen", "std"})) {
        at_ += 2;
    }
    const std::string_view name = peek();
    ++at_;
    if (is_one_of(name, {"long", "unsigned"}) && is_one_of(peek(), {"double", "int"})) {
        return type();
    }
    if (is_one_of(name, {"float", "double", "auto", "int", "long", "unsigned", "size_t", "bool"})) {
        return Shape{0, 0, !is_one_of(name, {"float", "double", "auto"}), name == "auto"};
    }
    if (name == "Matrix" && peek() == "<" && peek(6) == ">" && contains("1234", peek(3)) &&
        contains("1234", peek(5))) {
        const Shape shape{peek(3)[0] - '0', peek(5)[0] - '0'};
        at_ += 7;
        return shape;
    }
    if (name == "Transform" && peek() == "<" && peek(3) == "3") {
        at_ += peek(6) == "::" ? 9 : 7;
        return eigen_shape("Affine3f");
    }
    // Only a word that is followed as a type's would be is worth looking up.
    const bool may_be_alias =
        !name.empty() && !variable_named(name) && at_ < tokens_.size() &&
        (tokens_[at_].kind == Token::Kind::word || is_one_of(peek(), {"::", "(", "{", "&"}));
    const std::optional<Shape> known = eigen_shape(name);
    const std::optional<Shape> shape = !known && may_be_alias ? aliased_type(name) : known;
    at_ = shape ? at_ : start;
    return shape;
}

std::optional<Shape> Parser::aliased_type(std::string_view name) {
    const Nesting nesting(depth_);
    for (int file = 0; file < static_cast<int>(program_.sources.size()); ++file) {
        const Lexed& code = program_.sources[file]->code;
        for (const size_t at : global_mentions(*program_.sources[file], name)) {
            size_t start = at;
            while (start > 0 && at - start < 12 && !is_one_of(code[start - 1], {"typedef", ";"})) {
                --start;
            }
            if (const bool is_using = code[at - 1] == "using" && code[at + 1] == "=";
                is_using || (code[start - 1] == "typedef" && code[at + 1] == ";")) {
                return Parser(program_, file, code.tokens, is_using ? at + 2 : start, depth_)
                    .type();
            }
        }
    }
    return std::nullopt;
}

int Parser::declare(Variable variable) {
    variable.scope = {file_, tokens_[at_ - 1].end, code_.text.size()};
    program_.variables.push_back(std::move(variable));
    return visible_.emplace_back(static_cast<int>(program_.variables.size()) - 1);
}

std::optional<int> Parser::variable_named(std::string_view name) const {
    const auto found = std::find_if(visible_.rbegin(), visible_.rend(), [&](int variable) {
        return program_.variables[variable].name == name;
    });
    return found == visible_.rend() ? std::nullopt : std::optional(*found);
}

int Parser::routine_named(std::string_view name, std::optional<size_t> argument_count) {
    const Nesting nesting(depth_);
    const auto fits = [&](int routine) {
        const std::vector<int>& parameters = program_.routines[routine].parameters;
        const size_t given = argument_count.value_or(0);
        return given == parameters.size() ||
               (given < parameters.size() &&
                program_.variables[parameters[given]].default_value != kNoNode);
    };
    for (int routine = 0; routine < static_cast<int>(program_.routines.size()); ++routine) {
        if (program_.routines[routine].name == name && fits(routine)) {
            return routine;
        }
    }
    for (int file = 0; file < static_cast<int>(program_.sources.size()); ++file) {
        const Source& source = *program_.sources[file];
        for (const Directive& directive : source.code.directives) {
            if (directive.size() > 2 && source.code.spelling(directive[0]) == "define" &&
                source.code.spelling(directive[1]) == name) {
                if (const int macro = Parser(program_, file, directive, 1, depth_).macro();
                    fits(macro)) {
                    return macro;
                }
            }
        }
        for (const size_t at : global_mentions(source, name)) {
            Parser parser(program_, file, source.code.tokens, at, depth_);
            if (!argument_count && is_one_of(source.code[at + 1], {"=", "{"})) {
                return parser.global_constant();
            }
            if (argument_count && source.code[at + 1] == "=" && source.code[at + 2] == "[") {
                return parser.function();
            }
            if (argument_count &&
                std::ranges::any_of(source.definitions, [&](const Definition& one) {
                    return one.parameters == at + 1;
                })) {
                if (const int function = parser.function(); fits(function)) {
                    return function;
                }
            }
        }
    }
    throw NotUnderstood();
}

}  // namespace rasterlab::repair
