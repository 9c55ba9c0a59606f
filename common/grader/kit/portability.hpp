#pragma once

// Included before every submission, so that code means here what it meant on the student's machine.

// Makes a bare abs(0.1f) the float overload with every compiler.
#include <math.h>    // NOLINT(modernize-deprecated-headers)
#include <stdlib.h>  // NOLINT(modernize-deprecated-headers)

#include <type_traits>

// Microsoft's own keywords and functions.
#define printf_s printf
#define scanf_s scanf
#define __forceinline inline
#define __cdecl
#define __int64 long long

// Microsoft's and Apple's libraries have these; GCC's only from version 14.
namespace std {  // NOLINT(cert-dcl58-cpp)
using ::acosf, ::asinf, ::atan2f, ::atanf, ::ceilf, ::cosf, ::expf, ::fabsf, ::floorf, ::fmodf,
    ::logf, ::powf, ::sinf, ::sqrtf, ::tanf;
using ::acosl, ::asinl, ::atan2l, ::atanl, ::cosl, ::fabsl, ::powl, ::sinl, ::sqrtl, ::tanl;
}  // namespace std

namespace rasterlab_probe {

/// An object to call a member function on. The arguments put off the question of whether there is
/// such a member until it can fail quietly.
template <typename Class, typename... Arguments>
std::enable_if_t<std::is_default_constructible<Class>::value, Class&> instance(
    Arguments&... /*given*/) {
    static Class object{};
    return object;
}

/// Stores the returned matrix row by row. A 3 x 3 one becomes the corner of a 4 x 4.
template <typename Function, typename... Arguments>
auto call(int /*preferred*/, float* out, Function function, Arguments... arguments)
    -> decltype(function(arguments...).rows(), function(arguments...)(0, 0), true) {
    if (out != nullptr) {
        const auto& matrix = function(arguments...);
        for (int i = 0; i < 16; ++i) {
            const bool is_given = i / 4 < matrix.rows() && i % 4 < matrix.cols();
            out[i] = is_given ? static_cast<float>(matrix(i / 4, i % 4)) : i % 5 == 0 ? 1.0F : 0.0F;
        }
    }
    return true;
}

template <typename... Anything>
bool call(long /*otherwise*/, Anything... /*unusable*/) {
    return false;
}

}  // namespace rasterlab_probe

/// Placed right after a function's definition, where even a static one can be named. The entry
/// says whether the function takes the arguments, and calls it unless `rasterlab_out` is null.
#define RASTERLAB_ENTRY(entry, function, ...)                                                     \
    extern "C" __attribute__((weak, visibility("default"))) bool entry(const float* rasterlab_in, \
                                                                       float* rasterlab_out) {    \
        return ::rasterlab_probe::call(                                                           \
            0, rasterlab_out,                                                                     \
            [](auto&... given) -> decltype(function(given...)) { return function(given...); },    \
            __VA_ARGS__);                                                                         \
    }
