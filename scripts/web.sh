#!/usr/bin/env bash
# Builds the editor for a browser, as the static files of build/web.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=scripts/cross.sh
source "$root/scripts/cross.sh"
# shellcheck source=scripts/emscripten.sh
source "$root/scripts/emscripten.sh"
folder=$root/build/web-objects
site=$root/build/web

use_emscripten
fetch_sources
build_web_qt
build_libraries web -DCMAKE_C_FLAGS="$web_flags" -DCMAKE_CXX_FLAGS="$web_flags"
[[ -f $folder/build.ninja ]] ||
    cross_configure web "$root" "$folder" -DCMAKE_CXX_FLAGS="$web_flags" -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG"
cmake --build "$folder" --parallel "$(nproc)" --target carom "$@" >&2

mkdir -p "$site"
[[ $site/carom.bin -nt $folder/bin/carom.wasm ]] || gzip -9n <"$folder/bin/carom.wasm" >"$folder/carom.bin"
[[ ! -e $folder/carom.bin ]] || mv "$folder/carom.bin" "$site"
# start.js runs the others, so it comes last.
cat "$folder/bin/carom.js" "$root"/app/web/page/{windows,input,clipboard,files,storage,start}.js >"$site/carom.js"
cp "$root/resources/icons/carom.svg" "$site"
# The stamp keeps a browser from pairing a new page with a program from its cache.
stamp=$(cat "$site"/carom.{bin,js} | cksum | cut -d' ' -f1)
sed "s/@STAMP@/$stamp/; s/@BYTES@/$(stat -c %s "$site/carom.bin")/" "$root/app/web/page/index.html" >"$site/index.html"
write_licences "$site/licences.txt" fonts-dejavu-core fonts-droid-fallback
for licence in LICENSE system/lib/libc/musl/COPYRIGHT system/lib/libcxx/LICENSE.TXT; do
    printf '\n\n======== Emscripten %s: %s ========\n\n' "$emscripten_version" "$licence"
    cat "$EMSDK/lib/emscripten-$emscripten_version/$licence"
done >>"$site/licences.txt"
echo "Built $site, $(du -sb "$site" | cut -f1 | numfmt --to=si --format=%.1f)B in all." >&2
