#pragma once

// Included before every submission, so that code means here what it meant on the student's machine.

// Makes a bare abs(0.1f) the float overload with every compiler.
#include <math.h>    // NOLINT(modernize-deprecated-headers)
#include <stdlib.h>  // NOLINT(modernize-deprecated-headers)

// Microsoft's own keywords and functions.
#define printf_s printf
#define scanf_s scanf
#define __forceinline inline
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define _ASSERT(condition) ((void)0)
#define __cdecl
#define __int64 long long

// Microsoft's and Apple's libraries have these; GCC's only from version 14.
namespace std {  // NOLINT(cert-dcl58-cpp)
using ::acosf, ::asinf, ::atan2f, ::atanf, ::ceilf, ::cosf, ::expf, ::fabsf, ::floorf, ::fmodf,
    ::logf, ::powf, ::sinf, ::sqrtf, ::tanf;
using ::acosl, ::asinl, ::atan2l, ::atanl, ::cosl, ::fabsl, ::powl, ::sinl, ::sqrtl, ::tanl;
}  // namespace std
