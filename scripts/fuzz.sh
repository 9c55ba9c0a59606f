#!/usr/bin/env bash
# fuzz.sh [SECONDS [KIND...]]: runs libFuzzer on each reader for so long, under ASan and UBSan.
# An input that fails is left in build/fuzz. Once it is fixed, add it to tests/fuzz/samples.
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=${1:-300}
kinds=("${@:2}")
((${#kinds[@]})) || mapfile -t kinds < <(ls tests/fuzz/samples)
bash scripts/packages.sh grader viewer tests lint
cmake -S . -B build/fuzz -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None -DRASTERLAB_TESTS=ON \
    -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build build/fuzz --parallel "$(nproc)" --target fuzzer
for kind in "${kinds[@]}"; do
    mkdir -p "build/fuzz/$kind"
    KIND=$kind build/fuzz/bin/fuzzer -max_total_time="$seconds" -timeout=10 -len_control=0 \
        -artifact_prefix="build/fuzz/$kind-" "build/fuzz/$kind" "tests/fuzz/samples/$kind"
done
