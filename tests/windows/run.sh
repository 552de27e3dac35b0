#!/usr/bin/env bash
# Tests build/windows under Wine, in a scratch prefix on a display of its own. Arguments go to unittest.
set -euo pipefail

root=$(readlink -f "$(dirname "$0")/../..")
if [[ -z ${CAROM_WINE_FOLDER:-} ]]; then
    CAROM_WINE_FOLDER=$(mktemp -d) exec xvfb-run --auto-servernum --server-args='-screen 0 1400x850x24' "$0" "$@"
fi
export WINEPREFIX=$CAROM_WINE_FOLDER/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
trap 'wineserver -k; wineserver -w; rm -rf "$CAROM_WINE_FOLDER"' EXIT
cd "$CAROM_WINE_FOLDER"
mkdir prefix bin
wineserver -p
wine wineboot --init >/dev/null 2>&1
wine winecfg -v win10

unzip -q "$root"/build/windows/carom-*.zip
printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$PWD"/carom-*/carom-cli.exe >bin/carom-cli
chmod +x bin/carom-cli

"$root/tests/platforms/same_hashes.sh" wine "$root/build/windows-objects/tests/bin/replay-hashes.exe"

# The command line's own tests, but for those of what Windows lacks: signals, ulimit, chmod, /dev and terminals.
export CAROM_TESTED_PROGRAMS=$PWD/bin
for suite in cli_commands cli_links cli_questions schema; do
    "$root/build/tests/bin/${suite}_test" -silent
done
"$root/build/tests/bin/cli_safety_test" -silent aBadFileGivesOneMessageAndNoOutput aRunOfEndlessTicksIsRefused namesCannotSteerTheTerminal

python3 -B "$root/tests/windows/windows_test.py" "$@"
