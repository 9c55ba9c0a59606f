#!/usr/bin/env bash
# Writes build/rasterlab.html, or $BUILD/rasterlab.html: Assignment 1's quick check, as one file.
# With --no-causes it leaves out the search for causes, which holds the answer.
set -euo pipefail
cd "$(dirname "$0")/.."
case "$*" in
    "") search=causes has_causes=true ;;
    --no-causes) search=no_causes has_causes=false ;;
    *) echo "Usage: scripts/page.sh [--no-causes]" >&2; exit 2 ;;
esac
page=${BUILD:-build}/rasterlab.html
work=${BUILD:-build}/page
web=assignment1/page/web

bash scripts/packages.sh page
command -v npm >/dev/null || bash scripts/packages.sh npm
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --loglevel=error

emcmake cmake -S assignment1/page/wasm -B "$work" >/dev/null
# Only Debian's own Node looks there for the modules that Emscripten needs.
NODE_PATH=/usr/share/nodejs cmake --build "$work" --parallel "$(nproc)" --target "engine_$search"
cp "$work/engine_$search.js" "$work/engine.cjs"
gzip -9 --no-name <"$work/engine_$search.wasm" >"$work/engine.gz"

bundle() { NODE_PATH=$work npx esbuild --bundle --minify --charset=utf8 --log-level=warning "$@"; }
bundle $web/worker.ts --outfile="$work/worker.txt"
bundle $web/main.ts --outfile="$work/main.js" --define:HAS_CAUSES=$has_causes \
    --loader:.gz=base64 --loader:.cpp=text --loader:.hpp=text
sed -e "/<style>/r $web/style.css" -e "/<script>/r $work/main.js" \
    -e "/The editor's licence/r node_modules/@codemirror/view/LICENSE" $web/index.html >"$page"
echo "Wrote $page"
