#!/usr/bin/env bash
# Builds into build/ and measures what docs/performance.md lists. See --help.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
bash "$root/scripts/packages.sh" grader viewer tests benchmark
cmake -S "$root" -B "$root/build" -DRASTERLAB_TESTS=ON >/dev/null
cmake --build "$root/build" --parallel "$(nproc)" --target rasterlab draw_benchmark >/dev/null
exec python3 -B "$root/tests/benchmark/benchmark.py" "$@"
