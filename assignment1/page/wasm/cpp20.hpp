#pragma once

// The C++ library of Debian 12's Emscripten lacks these parts of C++20. range-v3 has the
// algorithms.
#include <algorithm>
#include <bit>

#if _LIBCPP_VERSION < 16000
#include <range/v3/algorithm.hpp>

namespace std::ranges {
using ::ranges::all_of, ::ranges::any_of, ::ranges::copy_if, ::ranges::count, ::ranges::count_if,
    ::ranges::find, ::ranges::find_if, ::ranges::for_each, ::ranges::max_element, ::ranges::min,
    ::ranges::min_element, ::ranges::none_of, ::ranges::replace, ::ranges::reverse, ::ranges::sort,
    ::ranges::stable_sort, ::ranges::transform;
}  // namespace std::ranges
#endif

#if _LIBCPP_VERSION < 14000
namespace std {
template <typename To, typename From>
constexpr To bit_cast(const From& from) {
    return __builtin_bit_cast(To, from);
}
}  // namespace std
#endif
