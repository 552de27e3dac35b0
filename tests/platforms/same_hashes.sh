#!/usr/bin/env bash
# same_hashes.sh COMMAND...: checks that another platform's replay-hashes gives the bits that this one's does.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
programs=$here/../../build/tests/bin
scenes=$(mktemp -d)
trap 'rm -r "$scenes"' EXIT
cd "$scenes"

"$@" | tr -d '\r' | diff "$here/pinned-hashes.txt" -
"$programs/write-random-scenes"
own=$("$programs/replay-hashes" .)
"$@" . | tr -d '\r' | diff <(echo "$own") -
echo "The same bits for $(wc -l <"$here/pinned-hashes.txt") built-in scenes and $(wc -l <<<"$own") random ones."
