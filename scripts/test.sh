#!/usr/bin/env bash
# Builds into build/, or into $BUILD, and runs every test. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${BUILD:-build}
bash scripts/packages.sh grader viewer tests
cmake -S . -B "$build" -DRASTERLAB_TESTS=ON
cmake --build "$build" --parallel "$(nproc)"
ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
