#!/usr/bin/env bash
set -euo pipefail
bash "$(dirname "$0")/grader/install.sh"
