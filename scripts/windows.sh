#!/usr/bin/env bash
# Builds the zip and the installer for Windows in build/windows.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=scripts/cross.sh
source "$root/scripts/cross.sh"
folder=$root/build/windows-objects
packages=$root/build/windows
version=$(sed -n 's/^project(Carom VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")

# Qt remembers where its toolchain is, and must outlast the checkout.
mkdir -p "$cache" "$folder"
cmp -s "$root/cmake/cross/mingw.cmake" "$cache/mingw.cmake" || cp "$root/cmake/cross/mingw.cmake" "$cache"
fetch_sources
# Debian's source lacks the headers for graphics tablets. A pen then acts as a mouse.
build_qt windows -DCMAKE_TOOLCHAIN_FILE="$cache/mingw.cmake" -DQT_QMAKE_TARGET_MKSPEC=win32-g++ \
    -DFEATURE_tabletevent=OFF -DFEATURE_style_windowsvista=OFF
build_libraries windows

for size in 16 24 32 48 256; do
    rsvg-convert -w $size -h $size -o "$folder/icon-$size.png" "$root/resources/icons/carom.svg"
done
icotool -c -o "$folder/carom.ico" "$folder"/icon-??.png --raw="$folder/icon-256.png"
[[ -f $folder/build.ninja ]] || cross_configure windows "$root" "$folder" -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG"
cmake --build "$folder" --parallel "$(nproc)" --target carom carom-cli "$@" >&2

files=$folder/carom-$version
rm -rf "$files" "$packages"
mkdir -p "$files" "$packages"
cp "$folder"/bin/carom{,-cli}.exe "$files"
write_licences "$files/licences.txt" libcli11-dev mingw-w64-common gcc-mingw-w64-base nsis-common
(cd "$folder" && zip -qr "$packages/carom-$version.zip" "carom-$version")
makensis -V2 -WX -DVERSION="$version" -DFILES="$files" -DICON="$folder/carom.ico" \
    -DOUTPUT="$packages/carom-$version-setup.exe" "$root/resources/windows/installer.nsi" >&2
echo "Built $packages/carom-$version.zip and carom-$version-setup.exe." >&2
