// The parser's types, and what each name means where it stands.
#include <algorithm>

#include "common/grader/source/syntax/parser.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::repair {
namespace {

/// Whether the function can be given that many arguments.
bool takes(const Lexed& code, const Global& function, size_t count) {
    size_t needed = 0;
    const std::vector<TokenRange> parameters = list_items(code, function.name + 1);
    for (const TokenRange parameter : parameters) {
        const std::string text = spell(code, parameter);
        needed += contains(text, "=") || text == "void" ? 0 : 1;
    }
    return needed <= count && count <= parameters.size();
}

}  // namespace

Parser::Scope::Scope(Parser& owner, bool continues_outer)
    : parser(owner), outer_start(owner.scope_start_), outer_size(owner.locals_.size()) {
    parser.scope_start_ = continues_outer ? outer_start : outer_size;
}

Parser::Scope::~Scope() {
    for (; parser.locals_.size() > outer_size; parser.locals_.pop_back()) {
        if (const Local& local = parser.locals_.back();
            local.role == Local::Role::variable && !local.is_being_declared) {
            parser.program_.variables[local.index].scope.end = parser.tokens_[parser.at_ - 1].end;
        }
    }
    parser.scope_start_ = outer_start;
}

std::optional<Shape> Parser::number_type() {
    if (peek() == "long" && peek(1) == "double") {
        at_ += 2;
        return Shape();
    }
    if (accept("long") || accept("unsigned")) {
        const bool is_unsigned = code_.spelling(tokens_[at_ - 1]) == "unsigned";
        accept("int");
        return Shape{.is_integer = true, .is_unsigned = is_unsigned};
    }
    const std::string_view name = peek();
    if (!is_one_of(name, {"float", "double", "auto", "int", "bool"})) {
        return std::nullopt;
    }
    ++at_;
    return Shape{.is_integer = name == "int" || name == "bool",
                 .is_open = name == "auto",
                 .is_single = name == "float",
                 .is_bool = name == "bool"};
}

/// Such as Matrix<float, 3, 1>, from after its name.
std::optional<Shape> Parser::template_type(std::string_view name) {
    if (peek() != "<" || !is_one_of(peek(1), {"float", "double"})) {
        return std::nullopt;
    }
    const std::string letter(peek(1).substr(0, 1));
    std::string rest;
    for (at_ += 2; !accept_closing_angle() && rest.size() < 40 && !peek().empty(); ++at_) {
        rest += peek();
    }
    if (name == "Matrix" && rest.size() == 4 && rest[0] == ',' && rest[2] == ',' &&
        rest != ",1,1" && contains("1234", rest.substr(1, 1)) && contains("1234", rest.substr(3))) {
        return Shape{.rows = rest[1] - '0', .columns = rest[3] - '0', .is_single = letter == "f"};
    }
    if (name == "Transform" && is_one_of(rest, {",3,Affine", ",3,Eigen::Affine"})) {
        return eigen_shape("Affine3" + letter);
    }
    return rest.empty() ? eigen_shape(std::string(name) + letter) : std::nullopt;
}

std::optional<Shape> Parser::type() {
    if (const std::optional<Shape> number = number_type()) {
        return number;
    }
    const size_t first = at_;
    const std::string_view space =
        peek(1) == "::" && is_one_of(peek(), {"Eigen", "std"}) ? peek() : "";
    at_ += space.empty() ? 0 : 2;
    const std::string_view name = peek();
    at_ += name.empty() ? 0 : 1;
    const Local* local = space.empty() ? local_named(name) : nullptr;
    std::optional<Shape> shape;
    if (local != nullptr) {
        shape = local->role == Local::Role::alias ? std::optional(local->shape) : std::nullopt;
    } else if (space.empty() && !globals_named(name, Global::Role::alias).empty()) {
        shape = aliased_type(name);
    } else if (name == "size_t" && space != "Eigen") {
        shape = {.is_integer = true, .is_unsigned = true};
    } else if (shape = peek() == "<" ? template_type(name) : eigen_shape(name); shape) {
        require_namespace(first, space, "Eigen", name);
    }
    at_ = shape ? at_ : first;
    return shape;
}

std::optional<Shape> Parser::aliased_type(std::string_view name) {
    const Nesting nesting(*this);
    const Global alias = globals_named(name, Global::Role::alias)[0];
    check_reach(alias, at_ - 1);
    Parser parser(program_, alias.file, program_.sources[alias.file]->code.tokens, alias.first,
                  depth_);
    const std::optional<Shape> shape = parser.type();
    parser.doubt_directives_since(alias.first);
    parser.accept(name);
    return parser.peek() == ";" ? shape : std::nullopt;
}

std::string Parser::qualifier() {
    std::string space = accept("::") ? "::" : "";
    while (peek(1) == "::") {
        space += (space.empty() || space == "::" ? "" : "::") + std::string(word());
        ++at_;
    }
    return space;
}

void Parser::require_namespace(size_t first_token, std::string_view qualifier,
                               std::string_view space, std::string_view name) {
    const auto is_opened = [&](const std::string& what) {
        return local_named(what) != nullptr ||
               std::ranges::any_of(
                   globals_named(what, Global::Role::other),
                   [&](const Global& one) { return is_above(one) && !one.is_nested; });
    };
    const std::string whole = std::string(space) + "::";
    if (qualifier != space &&
        !(qualifier.empty() && (is_opened(whole) || is_opened(whole + std::string(name))))) {
        doubt(first_token, refusal("unread.needs_prefix", {std::string(name), std::string(space)}));
    }
}

std::string Parser::new_name() {
    std::string name(word());
    if (is_keyword(name)) {
        refuse(at_ - 1, refusal("unread.keyword", {name}));
    }
    if (is_library_macro(name) || eigen_shape(name)) {
        doubt(at_ - 1, refusal("unread.reserved", {name}));
    }
    return name;
}

void Parser::add_local(Local local, size_t name_token) {
    const Local* known = local_named(local.name);
    if (known != nullptr && known >= locals_.data() + scope_start_ &&
        local.role != Local::Role::opened) {
        doubt(name_token, refusal("unread.redeclared", {local.name}));
    }
    if (locals_.size() >= kMaxNodes / 20) {
        refuse(name_token, refusal("unread.too_large"));
    }
    locals_.push_back(std::move(local));
}

int Parser::declare(Variable variable, size_t name_token) {
    const int index = static_cast<int>(program_.variables.size());
    variable.scope = {file_, tokens_[at_ - 1].end, code_.text.size()};
    program_.variables.push_back(variable);
    add_local({Local::Role::variable, variable.name, index}, name_token);
    return index;
}

const Parser::Local* Parser::local_named(std::string_view name) const {
    const auto found = std::find_if(locals_.rbegin(), locals_.rend(),
                                    [&](const Local& one) { return one.name == name; });
    return found == locals_.rend() || name.empty() ? nullptr : &*found;
}

std::vector<Global> Parser::globals_named(std::string_view name, Global::Role role) const {
    constexpr int kMostNamesakes = 20;
    std::vector<Global> found;
    auto one = program_.globals.lower_bound(name);
    for (int seen = 0; one != program_.globals.end() && one->first == name && seen < kMostNamesakes;
         ++one, ++seen) {
        if (one->second.role == role) {
            found.push_back(one->second);
        }
    }
    return found;
}

bool Parser::is_above(const Global& global) const {
    const Span here = anchor_.value_or(span_from(at_ - 1));
    return global.file != here.file || global.byte <= here.begin;
}

void Parser::check_reach(const Global& global, size_t first_token) {
    const Lexed& code = program_.sources[global.file]->code;
    const std::string name(code[global.name]);
    const std::vector<Global> prototypes = globals_named(name, Global::Role::prototype);
    const bool is_function = global.role == Global::Role::function;
    if (global.is_nested) {
        doubt(first_token, refusal("unread.nested", {name}));
    } else if (!is_above(global) &&
               !(is_function && !prototypes.empty() && is_above(prototypes[0]))) {
        doubt(first_token, refusal("unread.unknown", {name}));
    } else if (const std::string_view rival = rival_namespace(name);
               program_.globals.contains(rival) &&
               (!is_function || rival == "Eigen::" || is_one_of(name, {"ratio", "identity"}))) {
        doubt(first_token, refusal("unread.reserved", {name}));
    }
}

NodeId Parser::macro_use(const Global& macro) {
    const Nesting nesting(*this);
    const size_t first = at_;
    const std::string name(word());
    expanded_.insert(first);
    const Directive& directive = program_.sources[macro.file]->code.directives[macro.first];
    const auto known = std::ranges::find_if(program_.routines, [&](const Routine& one) {
        return one.sort == Routine::Sort::macro && one.name == name;
    });
    Node node{.kind = Kind::call, .target = static_cast<int>(known - program_.routines.begin())};
    try {
        if (known == program_.routines.end()) {
            node.target = Parser(program_, macro.file, directive, 1, depth_,
                                 anchor_.value_or(span_from(first)))
                              .macro();
        }
    } catch (const NotUnderstood&) {
        const Lexed& code = program_.sources[macro.file]->code;
        const bool has_signs = code.spelling(directive.back()) == ";" ||
                               (directive.size() > 2 && code.spelling(directive[2]) == "=");
        refuse(first, refusal("unread.macro", {name}) +
                          (has_signs ? refusal("unread.macro_signs") : Text()));
    }
    if (!program_.routines[node.target].parameters.empty()) {
        expect("(");
        node.children = list(")");
    }
    const Routine& routine = program_.routines[node.target];
    if (node.children.size() != routine.parameters.size()) {
        refuse(first, refusal("unread.arguments", {name}));
    }
    if (globals_named(name, Global::Role::macro).size() > 1) {
        doubt(first, refusal("unread.defined_twice", {name}));
    } else if (std::ranges::any_of(routine.free_names, [&](const std::string& one) {
                   return local_named(one) != nullptr;
               })) {
        doubt(first, refusal("unread.macro", {name}));
    }
    return add(node, first);
}

std::optional<int> Parser::global_routine(std::string_view name,
                                          std::optional<size_t> argument_count,
                                          size_t first_token) {
    const Nesting nesting(*this);
    const std::vector<Global> functions = globals_named(name, Global::Role::function);
    std::vector<Global> fitting = functions;
    std::erase_if(fitting, [&](const Global& one) {
        return !argument_count || !takes(program_.sources[one.file]->code, one, *argument_count);
    });
    if (fitting.size() > 1) {
        doubt(first_token, refusal("unread.defined_twice", {std::string(name)}));
    }
    if (!functions.empty() && fitting.empty()) {
        refuse(first_token, argument_count ? refusal("unread.arguments", {std::string(name)})
                                           : refusal("unread.not_called", {std::string(name)}));
    }
    append(fitting, globals_named(name, Global::Role::variable));
    if (fitting.empty()) {
        return std::nullopt;
    }
    const Global& global = fitting[0];
    check_reach(global, first_token);
    Parser parser(program_, global.file, program_.sources[global.file]->code.tokens, global.first,
                  depth_);
    const int routine = global.role == Global::Role::function ? parser.function(global)
                                                              : parser.global_variable(global);
    // It has no body either if reading it has failed.
    if (program_.routines[routine].body == kNoNode && program_.unread.empty()) {
        doubt(first_token, refusal("unread.recursive", {std::string(name)}));
    }
    return routine;
}

}  // namespace rasterlab::repair
