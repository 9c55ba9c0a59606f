#pragma once

#include <functional>
#include <string>
#include <vector>

namespace rasterlab {

using Strings = std::vector<std::string>;

/// Whether one of the items equals `value`, or with `part` has it there: `has(notes, id,
/// &Note::id)`.
template <typename List, typename Value, typename Part = std::identity>
bool has(const List& items, const Value& value, Part part = {}) {
    for (const auto& item : items) {
        if (std::invoke(part, item) == value) {
            return true;
        }
    }
    return false;
}

/// The first item for which `holds` is true, or null if there is none.
template <typename Item, typename Predicate>
const Item* first_where(const std::vector<Item>& items, Predicate holds) {
    for (const Item& item : items) {
        if (holds(item)) {
            return &item;
        }
    }
    return nullptr;
}

template <typename List, typename More = List>
void append(List& items, const More& more) {
    items.insert(items.end(), more.begin(), more.end());
}

inline Strings operator+(Strings left, const Strings& right) {
    append(left, right);
    return left;
}

}  // namespace rasterlab
