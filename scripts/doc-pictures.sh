#!/usr/bin/env bash
# Exports the pictures of docs/why-do-my-balls-stick-together.md. Needs `./run build` first.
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
