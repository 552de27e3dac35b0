#!/usr/bin/env bash
# Tests build/web. CAROM_BROWSERS may name just one browser, and arguments go to unittest.
set -euo pipefail

root=$(readlink -f "$(dirname "$0")/../..")
# shellcheck source=scripts/cross.sh
source "$root/scripts/cross.sh"

bytes=$(du -sb "$root/build/web" | cut -f1)
if ((bytes > 12000000)); then
    echo "build/web has $bytes bytes, which is over 12 MB." >&2
    exit 1
fi
"$root/tests/platforms/same_hashes.sh" node "$root/build/web-objects/tests/bin/replay-hashes.js"

once "$cache/geckodriver.done" install_from_conda_forge "$cache/geckodriver" geckodriver
for browser in ${CAROM_BROWSERS:-chromium firefox}; do
    echo "In $browser:"
    # Debian's own Python, which has Selenium.
    PATH=$PATH:$cache/geckodriver/bin CAROM_BROWSER=$browser /usr/bin/python3 -B "$root/tests/web/editor_test.py" "$@"
done
