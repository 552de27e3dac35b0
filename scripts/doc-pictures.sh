#!/usr/bin/env bash
# Exports the pictures of docs/why-do-my-balls-stick-together.md, and the README's GIF. Needs `./run build` first.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
mkdir -p "$root/docs/images"

# picture SCENE TIME
picture() {
    QT_QPA_PLATFORM=offscreen "$root/build/bin/carom" "$root/docs/scenes/$1.carom" --at "$2" \
        --size 640x420 --export "$root/docs/images/$1.png"
}

picture squares 1
picture glancing-per-axis 2
picture stuck 6
picture push 1.25
picture missed 0.25
picture glancing-exact 2

# The pool break with its trails on, at half speed.
scene=$root/build/pool-break.carom
"$root/build/bin/carom-cli" examples pool-break | sed 's/"view": {/&"trails": true, /' >"$scene"
"$root/build/bin/carom" "$scene" --at 0.3 --until 3.8 --speed 0.5 --size 680x350 --background white \
    --export "$root/docs/images/pool-break.gif"
