#!/usr/bin/env bash
# Compiles the core and the command line with MinGW and with libc++, as far as it takes to find errors. It uses
# the headers of Debian's own Qt, so it builds none.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=scripts/cross.sh
source "$root/scripts/cross.sh"
folder=$root/build/portable
cd "$root"

rm -rf "$folder"
link_headers "$folder/include"
ln -s /usr/include/muParser*.h "$folder/include"
# In batches whose private names do not clash, as in the real build.
batch() {
    find "${@:2}" -name '*.cpp' | sort | sed 's/.*/#include "&"/' >"$folder/$1.cpp"
}
batch model core/{analysis,authoring,base,fixed_step,scene,simulation,timeline} -not -name 'audit*'
batch audit core/recording core/analysis/audit.cpp -not -path '*/read/*'
batch engine core/{event_driven,physics}
batch piecewise core/piecewise
batch experiment core/experiment
batch io core/io core/recording/read
batch cli app/cli -not -name command_line.cpp # That is nearly all CLI11, and slow.

qt=/usr/include/$(gcc -dumpmachine)/qt6
flags=(-std=c++20 -fsyntax-only -Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers -Werror
    -I. -isystem "$folder/include" -isystem "$folder/include/eigen3" -isystem "$qt" -isystem "$qt/QtCore")
x86_64-w64-mingw32-g++-posix "${flags[@]}" -Wno-subobject-linkage "$folder"/*.cpp core/platform/{windows,threads}.cpp &
mingw=$!
clang++-16 -stdlib=libc++ -fPIC "${flags[@]}" "$folder"/*.cpp core/platform/{web,posix}.cpp
wait $mingw
echo "The core compiles with MinGW and with libc++."
