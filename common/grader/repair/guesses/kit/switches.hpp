#pragma once

// What the code of a guess may call, in a copy of the student's source.
#include <type_traits>

namespace rasterlab_probe {

/// The value of one of Eigen's expressions. Anything else stays as it is.
template <typename Value>
auto plain(const Value& value) {
    if constexpr (std::is_class<Value>::value) {
        return typename Value::PlainObject(value);
    } else {
        return value;
    }
}

/// For a number or a vector.
template <typename Value>
auto times(float factor, const Value& value) {
    if constexpr (std::is_arithmetic<Value>::value) {
        return value * factor;
    } else {
        return typename Value::PlainObject(value * factor);
    }
}

inline float cut(bool keeps_fraction, double value) {
    return static_cast<float>(keeps_fraction ? value : static_cast<int>(value));
}

}  // namespace rasterlab_probe
