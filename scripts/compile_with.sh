#!/usr/bin/env bash
# compile_with.sh GXX: compiles all source, with warnings as errors, by a GCC from outside the system,
# such as conda-forge's. It uses the system's headers and libraries, and runs nothing.
set -euo pipefail
compiler=$(realpath --no-symlinks "$1")
cd "$(dirname "$0")/.."
machine=$(g++ -print-multiarch)
flags=(--sysroot=/ "-B/usr/lib/$machine" -idirafter "/usr/include/$machine" -Werror)
cmake -S . -B build/other-gcc -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_CXX_FLAGS="${flags[*]}" \
    -DCMAKE_BUILD_TYPE=None -DRASTERLAB_TESTS=ON -DCMAKE_LIBRARY_ARCHITECTURE="$machine" \
    -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,/usr/lib/$machine,--allow-shlib-undefined"
cmake --build build/other-gcc --parallel "$(nproc)"
# These are compiled while grading, and so are no part of the build.
for kit in assignment*/autograde/kit; do
    "$compiler" "${flags[@]}" -std=gnu++20 -fsyntax-only -isystem /usr/include/eigen3 -Icommon/grader/compile/kit -Icommon/grader/driver/kit \
        -Icommon/grader/repair/guesses/kit -Icommon/judging{,/matrices} "-I$kit" "-I${kit%/*/*}/linked" \
        -include prelude.hpp -include stand_in.hpp -include calling.hpp common/grader/compile/kit/runner.cpp
done
