#include "common/grader/repair/slips.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "common/support/strings.hpp"

namespace rasterlab::repair {
namespace {

bool is_read(const Seen& seen, NodeId use) {
    NodeId above = seen[use].parent;
    while (above != kNoNode && seen[above].kind == Kind::method && seen[above].children[0] == use) {
        use = std::exchange(above, seen[above].parent);
    }
    return above == kNoNode || seen[above].children[0] != use ||
           (seen[above].kind != Kind::fill && seen[above].kind != Kind::assign &&
            seen[above].kind != Kind::block);
}

/// Of several places where an entry may be missing, the likeliest is on the shortest line.
double entries_on_line(const Seen& seen, const std::vector<NodeId>& entries, NodeId id) {
    const Span own = seen[id].span;
    return static_cast<double>(std::ranges::count_if(entries, [&](NodeId other) {
        const size_t begin = seen[other].span.begin;
        const Span between{own.file, std::min(own.begin, begin), std::max(own.begin, begin)};
        return seen.editor.program.text(between).find('\n') == std::string::npos;
    }));
}

void insert_entries(const Seen& seen, const std::vector<NodeId>& entries,
                    std::vector<Edit>& edits) {
    const Editor& make = seen.editor;
    const auto both = [&](NodeId first, NodeId second) {
        return make.add({Kind::splice, Op::none, {first, second}});
    };
    for (const NodeId id : entries) {
        const double cost = 1.5 + entries_on_line(seen, entries, id) / 100;
        for (const char* digit : {"0", "1"}) {
            const NodeId number = make.number(digit);
            edits.push_back(make.edit("entry_missing", cost, {make.wrap(id, [&](NodeId old) {
                                          return both(old, number);
                                      })}));
            edits.push_back(make.edit("entry_missing", cost, {make.wrap(id, [&](NodeId old) {
                                          return both(number, old);
                                      })}));
        }
        if (const Node node = seen[id]; node.kind == Kind::binary && node.op == Op::subtract) {
            edits.push_back(make.edit(
                "comma_missing", 1.4,
                {make.replace(id, both(node.children[0], make.negated(node.children[1])))}));
        }
    }
}

}  // namespace

void add_missing_entries(const Seen& seen, NodeId fill, std::vector<Edit>& edits) {
    const Editor& make = seen.editor;
    const Node node = seen[fill];
    if (node.kind != Kind::fill) {
        return;
    }
    const NodeId matrix = node.children[0];
    const std::vector<NodeId> entries(node.children.begin() + 1, node.children.end());
    const auto room = static_cast<size_t>(seen.value(matrix).size());
    if (!std::ranges::all_of(entries, [&](NodeId id) { return seen.is_number(id); })) {
        return;
    }
    if (entries.size() + 1 == room) {
        insert_entries(seen, entries, edits);
    } else if (entries.size() == 9 && room == 16 && seen[matrix].kind == Kind::variable) {
        const auto corner_of = [&](NodeId old) {
            return make.add({.kind = Kind::method,
                             .op = Op::top_left,
                             .children = {old, make.number("3"), make.number("3")},
                             .spelling = ".topLeftCorner"});
        };
        edits.push_back(make.edit("nine_entries", 1.5, {make.wrap(matrix, corner_of)}));
        for (const auto& [op, name] :
             {std::pair(Op::set_identity, "setIdentity"), {Op::set_zero, "setZero"}}) {
            const NodeId start =
                make.statement(make.method(make.variable(seen[matrix].target), op, name));
            edits.push_back({"nine_entries",
                             1.6,
                             {make.wrap(matrix, corner_of),
                              make.insert_before(seen.statement_of(fill), {start})},
                             {seen[matrix].span}});
        }
    }
}

void add_misplaced_entries(const Seen& seen, const std::vector<NodeId>& entries,
                           std::vector<Edit>& edits) {
    const Editor& make = seen.editor;
    std::vector<Rewrite> transposition;
    for (const NodeId one : entries) {
        for (const NodeId other : entries) {
            const Sight& a = seen.sights[one];
            const bool is_mirrored = a.row < a.column && seen.is_entry(other, a.column, a.row);
            const bool is_beside = seen.is_entry(other, a.row, a.column + 1) ||
                                   seen.is_entry(other, a.row + 1, a.column + 1);
            if (a.row < 0 ||
                make.program.text(seen[one].span) == make.program.text(seen[other].span) ||
                !(is_mirrored || is_beside)) {
                continue;
            }
            edits.push_back(make.edit("entries_swapped", 2.7, make.exchange(one, other)));
            if (a.row == a.column && !is_mirrored && seen.sights[other].row == a.row &&
                seen[one].kind == Kind::number) {
                // It belongs on the diagonal, in place of the identity's 1.
                edits.push_back(
                    make.edit("entries_swapped", 2.9,
                              {{other, make.number("0")}, {one, make.add(seen[other])}}));
            } else if (a.row == a.column && seen.sights[other].row == a.row &&
                       seen[other].kind == Kind::number) {
                // And the other way: it has taken the place of that 1.
                edits.push_back(make.edit("entries_swapped", 2.9,
                                          {{one, make.number("1")}, {other, make.add(seen[one])}}));
            } else if (is_mirrored) {
                transposition.insert(transposition.end(), edits.back().rewrites.begin(),
                                     edits.back().rewrites.end());
            }
        }
    }
    if (!transposition.empty()) {
        edits.push_back(make.edit("transposed", 2, transposition));
    }
}

void add_exchanged_indices(const Seen& seen, const std::vector<NodeId>& statements,
                           std::vector<Edit>& edits) {
    const Editor& make = seen.editor;
    std::map<int, std::vector<Rewrite>> by_matrix;
    for (const NodeId statement : statements) {
        const std::vector<NodeId> inside = seen[statement].children;
        if (seen[statement].kind != Kind::block || inside.size() != 1 ||
            seen[inside[0]].kind != Kind::assign) {
            continue;
        }
        const Node place = seen[seen[inside[0]].children[0]];
        const Sight& entry = seen.sights[seen[inside[0]].children[1]];
        if (entry.row != entry.column && place.op == Op::index && place.children.size() == 3) {
            edits.push_back(make.edit("entries_swapped", 2.7,
                                      make.exchange(place.children[1], place.children[2])));
            std::vector<Rewrite>& all = by_matrix[seen[place.children[0]].target];
            all.insert(all.end(), edits.back().rewrites.begin(), edits.back().rewrites.end());
        }
    }
    for (const auto& [matrix, rewrites] : by_matrix) {
        edits.push_back(make.edit("transposed", 2, rewrites));
    }
}

void add_other_indices(const Seen& seen, const Node& assignment, std::vector<Edit>& edits) {
    const Editor& make = seen.editor;
    const Node place = seen[assignment.children[0]];
    if (place.op != Op::index || place.children.size() != 3) {
        return;
    }
    const Node row = seen[place.children[1]];
    const Node column = seen[place.children[2]];
    if (std::min(row.number, column.number) >= 1 && std::max(row.number, column.number) == 4) {
        edits.push_back(
            {"counted_from_one",
             1.5,
             {make.replace(place.children[1], make.number(short_number(row.number - 1))),
              make.replace(place.children[2], make.number(short_number(column.number - 1)))},
             {place.span}});
    }
    if (seen.sights[assignment.children[1]].row < 0) {
        return;
    }
    for (const NodeId index : {place.children[1], place.children[2]}) {
        for (int other = 0; other < 4 && seen[index].kind == Kind::number; ++other) {
            if (other != seen[index].number) {
                edits.push_back({"entries_swapped",
                                 2.8,
                                 {make.replace(index, make.number(std::to_string(other)))},
                                 {place.span}});
            }
        }
    }
}

void add_short_blocks(const Seen& seen, std::vector<Edit>& edits) {
    const Editor& make = seen.editor;
    std::vector<Rewrite> rewrites;
    for (const NodeId id : seen.working_nodes()) {
        const Node node = seen[id];
        if (node.op != Op::block && node.op != Op::top_left) {
            continue;
        }
        for (const NodeId size : node.children) {
            if (seen[size].kind == Kind::number && seen[size].number == 2) {
                rewrites.push_back(make.replace(size, make.number("3")));
            }
        }
    }
    if (!rewrites.empty()) {
        edits.push_back(make.edit("block_too_small", 2, rewrites));
    }
}

void add_unused_matrices(const Seen& seen, std::vector<Edit>& edits) {
    const Editor& make = seen.editor;
    std::vector<NodeId> reads;
    std::map<int, NodeId> unused;
    for (const NodeId id : seen.working_nodes()) {
        if (seen[id].kind == Kind::declare &&
            make.program.variables[seen[id].target].shape.columns > 2) {
            unused[seen[id].target] = id;
        } else if (seen[id].kind == Kind::variable && seen.value(id).columns > 2 &&
                   is_read(seen, id)) {
            unused.erase(seen[id].target);
            reads.push_back(id);
        }
    }
    for (const auto& [matrix, declaration] : unused) {
        for (const NodeId id : reads) {
            if (!seen.is_in_scope(matrix, id)) {
                continue;
            }
            const NodeId name = make.variable(matrix);
            const double more = seen.is_whole(id) ? 0.1 : 0;
            edits.push_back(make.edit("matrix_unused", 1.8, {make.replace(id, name)}));
            edits.push_back(make.edit("matrix_unused", 1.8 + more, {make.wrap(id, [&](NodeId old) {
                                          return make.binary(name, Op::multiply, old);
                                      })}));
            edits.push_back(make.edit("matrix_unused", 1.8 + more, {make.wrap(id, [&](NodeId old) {
                                          return make.binary(old, Op::multiply, name);
                                      })}));
            // Together, since the first of two may bring the result no nearer.
            for (const auto& [other, its_declaration] : unused) {
                if (other != matrix && seen.is_in_scope(other, id)) {
                    const NodeId both = make.binary(name, Op::multiply, make.variable(other));
                    edits.push_back(
                        make.edit("matrix_unused", 3 + more, {make.wrap(id, [&](NodeId old) {
                                      return make.binary(both, Op::multiply, old);
                                  })}));
                }
            }
        }
    }
}

}  // namespace rasterlab::repair
