#!/usr/bin/env bash
# Builds into build/. Then grades each assignment's examples, or passes its arguments to rasterlab.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
build=$root/build

groups=(grader)
[[ ${1:-preview} != preview ]] || groups+=(viewer)
[[ ${1:-} != grade ]] || groups+=(class)
bash "$root/scripts/packages.sh" "${groups[@]}"

# With arguments, only the grader is built: a mistake in a student's file is for it to explain.
targets=(rasterlab_grader)
[[ ${1:-preview} != preview ]] || targets=(rasterlab)
(($#)) || targets+=(Rasterizer Rasterizer2 Rasterizer3)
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

rasterlab=$build/bin/rasterlab
examples=$root/assignment1/instructor/examples
"$rasterlab" prepare
"$rasterlab" check "$examples/planes-not-negated" || (($? == 1))
echo
"$rasterlab" grade "$examples" --out "$build/example-class"
"$rasterlab" preview "$examples/right-lecture" -r 20 "$build/example-class/triangle.png"
echo "Picture:   $build/example-class/triangle.png"

echo
examples=$root/assignment2/instructor/examples
"$rasterlab" prepare --assignment 2
"$rasterlab" check "$examples/samples-corners" --assignment 2 || (($? == 1))
echo
"$rasterlab" grade "$examples" --assignment 2 --out "$build/example-class-2"
"$rasterlab" preview "$examples/right" --assignment 2 --compare "$build/example-class-2/edges.png"
echo "Picture:   $build/example-class-2/edges.png"

echo
examples=$root/assignment3/instructor/examples
"$rasterlab" prepare --assignment 3
"$rasterlab" check "$examples/half-of-raw-vectors" || (($? == 1))
"$rasterlab" preview "$examples/right" --shader displacement "$build/torus.png"
echo "Picture:   $build/torus.png"
