#include "common/grader/source/outline/queries.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/support/strings.hpp"

namespace rasterlab::outline {
namespace {

bool declares(const Piece& variable, std::string_view name) {
    if (variable.kind != Kind::variable || !variable.text.empty()) {
        return variable.kind == Kind::variable && variable.text == name;
    }
    const size_t names_end = variable.children.empty() ? 0 : variable[0].tokens.begin;
    return mentions(*variable.home->source, {variable.tokens.begin, names_end}, name);
}

}  // namespace

std::string code_of(const Piece& piece) {
    std::string code;
    size_t last_end = piece.begin;
    for (const Spelled& token : tokens_in(*piece.home->source, piece.tokens)) {
        code.append(token.begin > last_end ? " " : "").append(token.text);
        last_end = token.end;
    }
    return code;
}

Pieces find_in(const Piece& piece, const PieceTest& passes) {
    Pieces found;
    for (Pieces waiting = {&piece}; !waiting.empty();) {
        const Piece* next = waiting.back();
        waiting.pop_back();
        append(waiting, next->children);
        if (passes(*next)) {
            found.push_back(next);
        }
    }
    std::ranges::reverse(found);
    return found;
}

Pieces find_in(const Pieces& pieces, const PieceTest& passes) {
    Pieces found;
    for (const Piece* piece : pieces) {
        for (const Piece* one : find_in(*piece, passes)) {
            if (!has(found, one)) {
                found.push_back(one);
            }
        }
    }
    return found;
}

bool has_within(const Piece& piece, const PieceTest& passes) {
    return !find_in(piece, passes).empty();
}

const Piece* enclosing(const Piece& piece, Kind kind) {
    const Piece* around = piece.parent;
    while (around != nullptr && around->kind != kind) {
        around = around->parent;
    }
    return around;
}

const Piece& bare(const Piece& piece) {
    const Piece* inner = &piece;
    while (inner->kind == Kind::group ||
           (inner->is(Kind::call, {"float", "double"}) && inner->children.size() == 2)) {
        inner = inner->children.back();
    }
    return *inner;
}

const Piece* root_of(const Piece& piece) {
    const Piece* root = &piece;
    while (root->kind == Kind::index || root->kind == Kind::member || root->kind == Kind::call ||
           root->kind == Kind::group) {
        // `this->buffer` starts from the buffer.
        if (root->kind == Kind::member && (*root)[0].is(Kind::name, {"this"})) {
            return root;
        }
        root = root->children[0];
    }
    return root->kind == Kind::name ? root : nullptr;
}

std::optional<double> number_of(const Piece& piece) {
    const bool is_negated = piece.is(Kind::unary, {"-"});
    const Piece& digits = is_negated ? piece[0] : piece;
    if (digits.kind != Kind::number) {
        return std::nullopt;
    }
    return (is_negated ? -1 : 1) * std::strtod(std::string(digits.text).c_str(), nullptr);
}

const Piece* variable_of(const Piece& name) {
    if (name.kind != Kind::name) {
        return nullptr;
    }
    for (const Piece* around = name.parent; around != nullptr; around = around->parent) {
        for (const Piece* earlier : around->children) {
            for (const Piece* variable : earlier->children) {
                if (earlier->kind == Kind::declaration && variable->end <= name.begin &&
                    declares(*variable, name.text)) {
                    return variable;
                }
            }
        }
    }
    const Pieces& parameters = name.home->parameters;
    const auto parameter = std::ranges::find(parameters, name.text, &Piece::text);
    return parameter == parameters.end() ? nullptr : *parameter;
}

Pieces changes_to(const Piece& variable) {
    const auto is_it = [&](const Piece* name) {
        return name != nullptr && declares(variable, name->text) && variable_of(*name) == &variable;
    };
    return find_in(variable.home->body(), [&](const Piece& one) {
        if (one.kind == Kind::assignment && one[0].is(Kind::call, {"tie"})) {
            return std::ranges::any_of(one[0].children, is_it);
        }
        const bool is_change = one.kind == Kind::assignment || one.is(Kind::binary, {"<<"}) ||
                               one.is(Kind::unary, {"++", "--"}) ||
                               one.is(Kind::call, {"push_back", "emplace_back"});
        return is_change && is_it(root_of(one[0]));
    });
}

Pieces values_of(const Piece& variable) {
    Pieces values = variable.children;
    for (const Piece* change : changes_to(variable)) {
        values.insert(values.end(), change->children.begin() + 1, change->children.end());
        // The later entries of `v << a, b, c`.
        for (const Piece* comma = change->parent;
             change->text == "<<" && comma->is(Kind::binary, {","}); comma = comma->parent) {
            values.push_back(comma->children[1]);
        }
    }
    return values;
}

const Piece& resolved(const Piece& piece) {
    const Piece* variable = variable_of(bare(piece));
    if (variable == nullptr || variable->parent == nullptr || variable->text.empty()) {
        return piece;
    }
    const Pieces values = values_of(*variable);
    const bool is_set_once = variable->children.size() + changes_to(*variable).size() == 1;
    return is_set_once && values.size() == 1 ? *values[0] : piece;
}

Pieces origins_of(const Piece& piece, const Pieces& given) {
    Pieces origins = {&piece};
    Pieces followed = given;
    for (size_t i = 0; i < origins.size(); ++i) {
        for (const Piece* name :
             find_in(*origins[i], [](const Piece& one) { return one.kind == Kind::name; })) {
            if (const Piece* variable = variable_of(*name);
                variable != nullptr && !has(followed, variable)) {
                followed.push_back(variable);
                append(origins, values_of(*variable));
            }
        }
    }
    return origins;
}

Pieces guards_of(const Piece& piece) {
    const auto is_jump = [](const Piece& one) { return one.kind == Kind::jump; };
    Pieces guards;
    for (const Piece* around = piece.parent; around != nullptr; around = around->parent) {
        if (around->kind == Kind::branch && !(*around)[0].holds(piece)) {
            guards.push_back(around->children[0]);
        }
        for (const Piece* earlier : around->children) {
            if (earlier->kind == Kind::branch && earlier->end <= piece.begin &&
                has_within(*earlier, is_jump)) {
                guards.push_back(earlier->children[0]);
            }
        }
    }
    return guards;
}

std::optional<double> evaluate(const Piece& piece,
                               const std::function<std::optional<double>(const Piece&)>& leaf) {
    const Piece& inner = bare(piece);
    if (inner.is(Kind::unary, {"-"})) {
        const std::optional<double> operand = evaluate(inner[0], leaf);
        return operand ? std::optional(-*operand) : std::nullopt;
    }
    if (!inner.is(Kind::binary, {"+", "-", "*", "/"})) {
        return inner.kind == Kind::number ? number_of(inner) : leaf(inner);
    }
    const std::optional<double> left = evaluate(inner[0], leaf);
    const std::optional<double> right = evaluate(inner[1], leaf);
    if (!left || !right) {
        return std::nullopt;
    }
    if (is_one_of(inner.text, {"+", "-"})) {
        return *left + (inner.text == "+" ? *right : -*right);
    }
    return inner.text == "*" ? *left * *right : *left / *right;
}

}  // namespace rasterlab::outline
