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
    } else if (node.op == Op::linear) {
        part = {0, 0, 3, 3};
    } else if (node.op >= Op::top_left && node.op <= Op::bottom_right) {
        const bool is_right = node.op == Op::top_right || node.op == Op::bottom_right;
        part = {node.op >= Op::bottom_left ? matrix.rows - a : 0, is_right ? matrix.columns - b : 0,
                a, b};
    } else if (node.op >= Op::head && node.op <= Op::segment) {
        // segment<length>(start) is kept as segment(length, start).
        const bool starts_first = node.op == Op::segment && node.target == 0;
        const int length = starts_first ? b : a;
        const int start = node.op == Op::tail ? matrix.size() - a : starts_first ? a : b;
        part = matrix.rows == 1 ? Part{0, start, 1, length} : Part{start, 0, length, 1};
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
    const bool fits = part.row >= 0 && part.column >= 0 &&
                      part.row + std::max(part.rows, 1) <= matrix.rows &&
                      part.column + std::max(part.columns, 1) <= matrix.columns &&
                      (part.rows == 0) == (part.columns == 0);
    const bool is_entry = node.op <= Op::index;
    // Eigen does not check a C array, nor coeff. And it allows a block that has no entries.
    const NodeId object = node.children[0];
    const bool is_checked = !node.spelling.starts_with("coeff") &&
                            (is_entry || part.rows * part.columns > 0) &&
                            !(program_[object].kind == Kind::variable &&
                              program_.variables[program_[object].target].shape.is_array) &&
                            !(program_[object].kind == Kind::call &&
                              program_.routines[program_[object].target].result.is_array);
    const Trouble abort = is_entry ? Trouble::index : Trouble::block;
    require(fits, is_checked ? abort : Trouble::sizes);
    return fits ? part : Part();
}

Machine::Place Machine::place_of(NodeId id) {
    const Node& node = program_[resolved(id)];
    if (node.kind == Kind::variable) {
        return {node.target};
    }
    const bool is_own_matrix = node.kind == Kind::method && node.spelling == "matrix";
    if (node.kind == Kind::group || node.kind == Kind::alias || is_own_matrix) {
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
    Value value = diagonal_matrix(part.rows, part.columns, 0, matrix.is_single);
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
        Shape shape = program_.variables[place.variable].shape;
        // One that is declared with auto keeps the type of its first value.
        if (shape.is_open && !shape.is_dynamic) {
            shape = {.rows = variable.rows,
                     .columns = variable.columns,
                     .is_integer = variable.is_integer,
                     .is_single = variable.is_single};
        }
        fit(value, shape);
        variable = value;
        filling = -1;
        return;
    }
    const Part& part = *place.part;
    fit(value, {.rows = part.rows, .columns = part.columns, .is_single = variable.is_single});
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
    Value given;
    given.set_number(1, true);
    if (node.kind == Kind::assign) {
        evaluate(node.children[1], given);
    }
    const Place place = place_of(node.children[0]);
    if (sights_ != nullptr && program_[node.children[0]].op == Op::block) {
        (*sights_)[node.children[0]].has_run = true;
    }
    value = node.op == Op::none ? given : load(place);
    // A column may be added to a row.
    if ((node.op == Op::add || node.op == Op::subtract) && !value.is_number() &&
        value.size() == given.size()) {
        convert(given,
                {.rows = value.rows, .columns = value.columns, .is_single = value.is_single});
    }
    if (value.is_unset) {
        note(Trouble::unset, node.children[0]);
    }
    require(node.op == Op::none || apply_binary(node.op, value, given));
    store(place, value);
    // The next in a = b = c is given what b now holds.
    value = has_failed_ ? value : load(place);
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
        value = has_failed_ ? old : diagonal_matrix(rows, columns, 0, old.is_single);
        if (node.spelling != "resize" || old.size() == value.size()) {
            copy_entries(old, 0, 0, std::min(old.rows, value.rows),
                         std::min(old.columns, value.columns), value, 0, 0);
        }
    } else if (node.op == Op::cast) {
        fit(value,
            {.rows = value.rows, .columns = value.columns, .is_single = node.shape.is_single});
    } else {
        require(apply_method(node.op, value, argument));
    }
    if (changes_object(node.op)) {
        store(place_of(node.children[0]), value);
    }
}

/// In place, as Eigen does it, so an entry that reads the matrix sees the entries before it.
void Machine::fill(const Node& node, size_t first_entry, Value& matrix, const Part& part) {
    int row = 0;
    int column = 0;
    int height = 0;
    Value entry;
    const auto put = [&](NodeId id) {
        evaluate(id, entry);
        if (column == part.columns) {
            row += height;
            column = 0;
        }
        require(row < part.rows, Trouble::too_many);
        require(column == 0 || height == std::max(entry.rows, 1));
        height = std::max(entry.rows, 1);
        const int width = std::max(entry.columns, 1);
        require(row + height <= part.rows && column + width <= part.columns, Trouble::block);
        convert(entry,
                {.rows = entry.rows, .columns = entry.columns, .is_single = matrix.is_single});
        if (!has_failed_) {
            copy_entries(entry, 0, 0, height, width, matrix, part.row + row,
                         part.column + column + (part.is_diagonal ? row : 0));
        }
        if (sights_ != nullptr && entry.is_number() && part.rows >= 3 &&
            part.rows == part.columns) {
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
    require(row + height == part.rows && column == part.columns, Trouble::too_few);
    if (part.rows >= 3 && part.rows == part.columns && node.children.size() > first_entry + 1) {
        run_->written.push_back(take(matrix, part));
    }
}

void Machine::fill_place(const Node& node, Value& value) {
    evaluate(node.children[0], value);
    const Place place = place_of(node.children[0]);
    const Part whole{0, 0, value.rows, value.columns};
    // (Matrix4f() << ...).finished() has nowhere to go.
    if (place.variable < 0) {
        fill(node, 1, value, whole);
        return;
    }
    fill(node, 1, variables_[place.variable], place.part.value_or(whole));
    value = load(place);
    if (!place.part) {
        filling_[place.variable] = -1;
    }
}

void Machine::construct(const Node& node, Value& value) {
    Shape shape = node.shape;
    const std::vector<NodeId>& arguments = node.children;
    if (node.kind == Kind::construct && arguments.size() == 1) {
        evaluate(arguments[0], value);
        fit(value, shape);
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
        value = diagonal_matrix(3, 1, 0, shape.is_single);
        fill(node, 1, value, {0, 0, 3, 1});
        require(apply_quaternion(value, w, 1));
        return;
    }
    const bool is_sized =
        arguments.size() == 2 && (shape.is_open || shape.rows * shape.columns > 2);
    if (is_sized) {
        shape.rows = small_number(number(arguments[0]));
        shape.columns = small_number(number(arguments[1]));
    } else if (shape.is_open && !arguments.empty()) {
        shape.rows = small_number(static_cast<double>(arguments.size()));
        shape.columns = 1;
    }
    require(shape.rows <= 4 && shape.columns <= 4);
    value = has_failed_ ? Value(0)
                        : diagonal_matrix(shape.rows, shape.columns,
                                          node.op == Op::identity ? 1 : 0, shape.is_single);
    if (node.op >= Op::unit_x) {
        const int index = static_cast<int>(node.op) - static_cast<int>(Op::unit_x);
        value.at(shape.rows == 1 ? 0 : index, shape.rows == 1 ? index : 0) = 1;
    } else if (shape.is_affine && node.op == Op::none) {
        value.at(3, 3) = 1;
    } else if (node.kind == Kind::construct && !is_sized && !arguments.empty()) {
        fill(node, 0, value, {0, 0, value.rows, value.columns});
    }
}

}  // namespace rasterlab::repair
