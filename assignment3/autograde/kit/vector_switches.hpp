#pragma once

// What the guesses at a cause pass the student's expressions through. Each changes its value only
// while `is_on`, and leaves alone any type that it is not meant for.
#include <Eigen/Core>

#include "switches.hpp"

namespace rasterlab_probe {

/// Whether it is one of Eigen's expressions, of the same size as `Plain`.
template <typename Value, typename Plain, typename = void>
constexpr bool kFits = false;
template <typename Value, typename Plain>
constexpr bool
    kFits<Value, Plain,
          std::enable_if_t<int{std::decay_t<Value>::RowsAtCompileTime} ==
                           Plain::RowsAtCompileTime&& int{std::decay_t<Value>::ColsAtCompileTime} ==
                           Plain::ColsAtCompileTime>> =
        std::is_base_of<Eigen::MatrixBase<std::decay_t<Value>>, std::decay_t<Value>>::value;

template <typename Plain, typename Value, typename Change>
decltype(auto) changed_if(bool is_on, Value&& value, Change change) {
    if constexpr (kFits<Value, Plain>) {
        const Plain own = value;
        return Plain(is_on ? Plain(change(own)) : own);
    } else {
        return static_cast<
            std::conditional_t<std::is_reference<Value>::value, Value, std::decay_t<Value>>>(value);
    }
}

template <typename Value>
decltype(auto) normalized(bool is_on, Value&& value) {
    return changed_if<Eigen::Vector3f>(is_on, static_cast<Value&&>(value),
                                       [](const auto& own) { return own.normalized(); });
}

template <typename Value>
decltype(auto) transposed(bool is_on, Value&& value) {
    return changed_if<Eigen::Matrix3f>(is_on, static_cast<Value&&>(value),
                                       [](const auto& own) { return own.transpose(); });
}

template <typename Value>
auto negated(bool is_on, const Value& value) {
    if constexpr (std::is_arithmetic<Value>::value || kFits<Value, Eigen::Vector3f>) {
        return is_on ? decltype(plain(value))(-value) : plain(value);
    } else {
        return value;
    }
}

template <typename Number>
Number clamped(bool is_on, Number value) {
    return is_on && value < 0 ? 0 : value;
}

}  // namespace rasterlab_probe
