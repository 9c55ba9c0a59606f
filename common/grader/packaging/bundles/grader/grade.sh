#!/usr/bin/env bash
# grade.sh PLATFORM SUBMISSION [FLAG...]: prints the result in the platform's format.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
export PATH="$here/prefix/bin:/opt/rasterlab/prefix/bin:$PATH"
if ! command -v rasterlab >/dev/null; then
    bash "$here/install.sh" >&2
fi
# Root's submissions run as another user, who must not read the image's goldens or its rubric.
image=$(dirname "$(command -v rasterlab)")/../..
if ((EUID == 0)) && [[ -f $image/install.sh ]]; then
    chmod o-rwx "$image"
fi
exec rasterlab hosted "$@" --assignment "$(cat "$here/assignment")" \
    --rubric "$here/rubric.yaml" --lang "$(cat "$here/language")"
