// The machine's matrices: making them, and reading and writing their parts.
#include <algorithm>
#include <cmath>

#include "common/grader/repair/machine.hpp"

namespace rasterlab::repair {
namespace {

bool takes_part(Op op) {
    return op >= Op::x && op <= Op::column;
}

bool changes_object(Op op) {
    return op >= Op::normalize && op <= Op::set_zero;
}

bool is_square(const Value& value) {
    return value.rows >= 3 && value.rows == value.columns;
}

/// Anything but a small whole number becomes one that no matrix has room for.
int small_number(double number) {
    return number >= 0 && number < 16 ? static_cast<int>(number) : 99;
}

void copy_entries(const Value& from, int from_row, int from_column, int rows, int columns,
                  Value& to, int to_row, int to_column) {
    for (int row = 0; row < std::max(rows, 1); ++row) {
        for (int column = 0; column < std::max(columns, 1); ++column) {
            to.at(to_row + row, to_column + column) = from.at(from_row + row, from_column + column);
        }
    }
}

}  // namespace

Machine::Part Machine::part_of(const Node& node, const Value& matrix) {
    std::array<int, 4> given{};
    const size_t count = std::min<size_t>(node.children.size() - 1, 4);
    for (size_t i = 0; i < count; ++i) {
        given[i] = small_number(number(node.children[i + 1]));
    }
    const auto [a, b, c, d] = given;
    Part part;
    if (node.op == Op::block) {
        part = node.target == 2 ? Part{c, d, a, b} : Part{a, b, c, d};
    } else if (node.op == Op::top_left || node.op == Op::linear) {
        part = node.op == Op::linear ? Part{0, 0, 3, 3} : Part{0, 0, a, b};
    } else if (node.op == Op::head) {
        part = matrix.rows == 1 ? Part{0, 0, 1, a} : Part{0, 0, a, 1};
    } else if (node.op == Op::diagonal) {
        part = {0, 0, std::min(matrix.rows, matrix.columns), 1, true};
    } else if (node.op == Op::row || node.op == Op::column) {
        part = node.op == Op::row ? Part{a, 0, 1, matrix.columns} : Part{0, a, matrix.rows, 1};
    } else if (count == 2) {
        part = {a, b};
    } else {
        const int index =
            node.op == Op::index ? a : static_cast<int>(node.op) - static_cast<int>(Op::x);
        // One index counts down the columns.
        const int rows = std::max(matrix.rows, 1);
        part = {index % rows, index / rows};
    }
    const bool fits = part.row + std::max(part.rows, 1) <= matrix.rows &&
                      part.column + std::max(part.columns, 1) <= matrix.columns &&
                      (part.rows == 0) == (part.columns == 0);
    require(fits);
    return fits ? part : Part();
}

Machine::Place Machine::place_of(NodeId id) {
    const Node& node = program_[resolved(id)];
    if (node.kind == Kind::variable) {
        return {node.target};
    }
    if (node.kind == Kind::group || node.kind == Kind::alias) {
        return place_of(node.children[0]);
    }
    if (node.kind != Kind::method || !takes_part(node.op)) {
        return {};
    }
    const Place whole = place_of(node.children[0]);
    require(!whole.part || !whole.part->is_diagonal);
    Part part = part_of(node, load(whole));
    part.row += whole.part.value_or(Part()).row;
    part.column += whole.part.value_or(Part()).column;
    return {whole.variable, part};
}

Value Machine::take(const Value& matrix, const Part& part) {
    Value value = diagonal_matrix(part.rows, part.columns);
    copy_entries(matrix, part.row, part.column, part.rows, part.columns, value, 0, 0);
    for (int i = 0; part.is_diagonal && i < part.rows; ++i) {
        value.at(i, 0) = matrix.at(part.row + i, part.column + i);
    }
    return value;
}

Value Machine::load(const Place& place) const {
    if (place.variable < 0 || !place.part) {
        return place.variable < 0 ? Value(0) : variables_[place.variable];
    }
    return take(variables_[place.variable], *place.part);
}

void Machine::store(const Place& place, Value value) {
    require(place.variable >= 0);
    if (has_failed_) {
        return;
    }
    Value& variable = variables_[place.variable];
    int& filling = filling_[place.variable];
    if (!place.part) {
        require(convert(value, program_.variables[place.variable].shape));
        variable = value;
        filling = -1;
        return;
    }
    const Part& part = *place.part;
    require(convert(value, {part.rows, part.columns}));
    if (has_failed_) {
        return;
    }
    for (int i = 0; part.is_diagonal && i < part.rows; ++i) {
        variable.at(part.row + i, part.column + i) = value.at(i, 0);
    }
    if (!part.is_diagonal) {
        copy_entries(value, 0, 0, part.rows, part.columns, variable, part.row, part.column);
    }
    if (part.rows == 0 && is_square(variable)) {
        if (filling < 0) {
            filling = static_cast<int>(run_->written.size());
            run_->written.emplace_back();
        }
        run_->written[filling] = variable;
    }
}

void Machine::assign(const Node& node, Value& value) {
    Value given(1);
    if (node.kind == Kind::assign) {
        evaluate(node.children[1], given);
    }
    const Place place = place_of(node.children[0]);
    if (sights_ != nullptr && program_[node.children[0]].op == Op::block) {
        (*sights_)[node.children[0]].has_run = true;
    }
    value = node.op == Op::none ? given : load(place);
    require(node.op == Op::none || apply_binary(node.op, value, given));
    store(place, value);
    if (sights_ != nullptr && !has_failed_ && node.kind == Kind::assign && node.op == Op::none &&
        place.part && place.part->rows == 0 && is_square(variables_[place.variable])) {
        (*sights_)[node.children[1]].row = place.part->row;
        (*sights_)[node.children[1]].column = place.part->column;
    }
}

void Machine::method(const Node& node, Value& value) {
    evaluate(node.children[0], value);
    if (takes_part(node.op)) {
        value = take(value, part_of(node, value));
        return;
    }
    Value argument(0);
    if (node.children.size() > 1) {
        evaluate(node.children[1], argument);
    }
    if (node.op == Op::resize) {
        const int rows = small_number(argument.number());
        const int columns = node.children.size() == 3 ? small_number(number(node.children[2])) : 1;
        require(rows <= 4 && columns <= 4);
        const Value old = value;
        value = has_failed_ ? old : diagonal_matrix(rows, columns);
        copy_entries(old, 0, 0, std::min(old.rows, value.rows),
                     std::min(old.columns, value.columns), value, 0, 0);
    } else {
        require(apply_method(node.op, value, argument));
    }
    if (changes_object(node.op)) {
        store(place_of(node.children[0]), value);
    }
}

void Machine::fill(const Node& node, size_t first_entry, Value& matrix) {
    int row = 0;
    int column = 0;
    int height = 0;
    Value entry;
    const auto put = [&](NodeId id) {
        evaluate(id, entry);
        if (column == matrix.columns) {
            row += height;
            column = 0;
        }
        height = std::max(entry.rows, 1);
        const int width = std::max(entry.columns, 1);
        require(row + height <= matrix.rows && column + width <= matrix.columns);
        if (!has_failed_) {
            copy_entries(entry, 0, 0, height, width, matrix, row, column);
        }
        if (sights_ != nullptr && entry.is_number() && is_square(matrix)) {
            (*sights_)[id].row = row;
            (*sights_)[id].column = column;
        }
        column += width;
    };
    for (size_t i = first_entry; i < node.children.size() && !has_failed_; ++i) {
        if (const Node& child = program_[resolved(node.children[i])]; child.kind == Kind::splice) {
            std::ranges::for_each(child.children, put);
        } else {
            put(node.children[i]);
        }
    }
    require(row + height == matrix.rows && column == matrix.columns);
    if (is_square(matrix) && node.children.size() > first_entry + 1) {
        run_->written.push_back(matrix);
    }
}

void Machine::fill_place(const Node& node, Value& value) {
    evaluate(node.children[0], value);
    fill(node, 1, value);
    // (Matrix4f() << ...).finished() has nowhere to go.
    if (const Place place = place_of(node.children[0]); place.variable >= 0) {
        store(place, value);
    }
}

void Machine::construct(const Node& node, Value& value) {
    Shape shape = node.shape;
    const std::vector<NodeId>& arguments = node.children;
    if (node.kind == Kind::construct && arguments.size() == 1) {
        evaluate(arguments[0], value);
        require(convert(value, shape));
        return;
    }
    if (shape.is_turn && arguments.size() == 2) {
        const double angle = number(arguments[0]);
        evaluate(arguments[1], value);
        require(shape.is_quaternion
                    ? apply_quaternion(value, std::cos(angle / 2), std::sin(angle / 2))
                    : apply_method(Op::turn_about, value, Value(angle)));
        return;
    }
    if (shape.is_quaternion && arguments.size() == 4) {
        const double w = number(arguments[0]);
        value = diagonal_matrix(3, 1);
        fill(node, 1, value);
        require(apply_quaternion(value, w, 1));
        return;
    }
    const bool is_sized =
        arguments.size() == 2 && (shape.is_open || shape.rows * shape.columns > 2);
    if (is_sized) {
        shape = {small_number(number(arguments[0])), small_number(number(arguments[1]))};
    } else if (shape.is_open) {
        shape = {small_number(static_cast<double>(arguments.size())), 1};
    }
    require(shape.rows <= 4 && shape.columns <= 4);
    value = has_failed_
                ? Value(0)
                : diagonal_matrix(shape.rows, shape.columns, node.op == Op::identity ? 1 : 0);
    if (node.op >= Op::unit_x) {
        value.at(static_cast<int>(node.op) - static_cast<int>(Op::unit_x), 0) = 1;
    } else if (node.kind == Kind::construct && !is_sized && !arguments.empty()) {
        fill(node, 0, value);
    }
}

}  // namespace rasterlab::repair
