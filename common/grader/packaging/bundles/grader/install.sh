#!/usr/bin/env bash
# Builds the grader into prefix/ beside this script. Run it once, when the image is made.
set -euo pipefail
cd "$(dirname "$0")"
bash source/scripts/packages.sh grader
# Not optimised: compiling submissions is what takes the time, and this builds in less memory.
cmake -S source -B build -DRASTERLAB_VIEWER=OFF -DCMAKE_BUILD_TYPE=None
cores=$(nproc)
cmake --build build --parallel "$((cores < 2 ? cores : 2))"
cmake --install build --prefix prefix --strip
rm -rf build
# Where jobs run as an ordinary user, the image's copies of the rubric and the source are not theirs to read.
chmod go-rwx rubric.yaml source
prefix/bin/rasterlab prepare --assignment "$(cat assignment)"
