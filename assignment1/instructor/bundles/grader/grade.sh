#!/usr/bin/env bash
# grade.sh PLATFORM SUBMISSION [FLAG...]: prints the result in the platform's format.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
export PATH="$here/prefix/bin:/opt/rasterlab/prefix/bin:$PATH"
if ! command -v rasterlab >/dev/null; then
    bash "$here/install.sh" >&2
fi
exec rasterlab hosted "$@" --rubric "$here/rubric.yaml" --lang "$(cat "$here/language")"
