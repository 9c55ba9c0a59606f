#!/usr/bin/env bash
# Builds into build/. Then grades the example class, or passes its arguments to rasterlab.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
build=$root/build

groups=(grader)
[[ ${1:-preview} != preview ]] || groups+=(viewer)
[[ ${1:-} != grade ]] || groups+=(class)
bash "$root/scripts/packages.sh" "${groups[@]}"

# With arguments, only the grader is built: a mistake in transforms.cpp is for it to explain.
targets=(rasterlab)
(($#)) || targets+=(Rasterizer)
options=()
[[ -f $build/CMakeCache.txt ]] || options+=(-DRASTERLAB_VIEWER=AUTO)
[[ -x $build/bin/rasterlab ]] || echo "Building in $build; the first time takes about two minutes." >&2
mkdir -p "$build"
show_progress() { sed -un 's|^\(\[.*\]\) Building .*CMakeFiles/\([^/]*\)\.dir/.*|\1 \2|p' >&2; }
if ! { cmake -S "$root" -B "$build" "${options[@]}" &&
    cmake --build "$build" --parallel "$(nproc)" --target "${targets[@]}"; } 2>&1 |
    tee "$build/build.log" | show_progress; then
    tail -n 40 "$build/build.log" >&2
    exit 3
fi
if (($#)); then
    exec "$build/bin/rasterlab" "$@"
fi

examples=$root/assignment1/instructor/examples
"$build/bin/rasterlab" prepare
"$build/bin/rasterlab" check "$examples/planes-not-negated" || (($? == 1))
echo
"$build/bin/rasterlab" grade "$examples" --out "$build/example-class"
"$build/bin/rasterlab" preview "$examples/right-lecture" -r 20 "$build/example-class/triangle.png"
echo "Picture:   $build/example-class/triangle.png"
