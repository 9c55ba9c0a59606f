#!/usr/bin/env bash
# PrairieLearn starts this as /grade/tests/run.sh.
set -u
cd "$(dirname "$0")/.." || exit 1
mkdir -p results
# Submissions run as another user. This keeps them out even on a host without Landlock.
chmod o-rwx tests results
[ ! -d data ] || chmod o-rwx data

echo '{"gradable": false, "format_errors": "The grader itself failed. Please tell the course staff."}' \
    >results/results.json
tar -xf tests/grader.tar -C tests &&
    bash tests/grader/grade.sh prairielearn student >results/draft.json &&
    mv results/draft.json results/results.json
exit 0
