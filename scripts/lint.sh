#!/usr/bin/env bash
# Checks formatting and runs clang-tidy on the given C++ files, or on everything.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=scripts/setup.sh
source "$root/scripts/setup.sh"
cd "$root"
folder=$root/build/lint

# Much of clang-tidy's time goes into parsing headers, so a full run reads the sources in unity batches.
batches=OFF
if (($#)); then
    files=("$@")
else
    batches=ON
    mapfile -t files < <(find . -path './build*' -prune -o \( -name '*.cpp' -o -name '*.h' \) -print)
    shellcheck -x run .ci/run scripts/*.sh tests/*/*.sh resources/completion/*.bash
    tsc -p app/web
    NODE_PATH=/usr/share/nodejs eslint -f unix --no-eslintrc -c app/web/eslint.json app/web/page core/platform ui/platform
    flake8 --max-line-length 130 scripts tests
    mypy --strict --cache-dir /dev/null scripts
fi
clang-format-16 --dry-run --Werror "${files[@]}"

configure "$folder" -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DCMAKE_GLOBAL_AUTOGEN_TARGET=ON \
    -DCAROM_UNITY=$batches -DCAROM_LINT=ON --no-warn-unused-cli
cmake --build "$folder" --target autogen >/dev/null

# The compilers report deprecated calls. clang-tidy would also report one within libstdc++ 12's stable_sort.
tidy=(clang-tidy-22 --quiet --config-file="$root/.clang-tidy" --header-filter="^$root/(core|ui|app|tests)/"
    --extra-arg=-Wno-ignored-optimization-argument --extra-arg=-Wno-unknown-warning-option
    --extra-arg=-Wno-deprecated-declarations --extra-arg=-fno-caret-diagnostics)
if (($#)); then
    printf '%s\n' "$@" | grep '\.cpp$'
else
    # The editor's batches take longest, so they go first.
    jq -r '.[].file' "$folder/compile_commands.json" | grep -v -e 'mocs_compilation' -e '/qrc_' | sort -ru
fi | xargs -d '\n' -r -n 1 -P "${JOBS:-$(nproc)}" "${tidy[@]}" -p "$folder"
if (($# == 0)); then
    mingw=/usr/lib/gcc/x86_64-w64-mingw32/12-posix/include/c++
    "${tidy[@]}" core/platform/windows.cpp -- --target=x86_64-w64-mingw32 -std=c++20 -I. -isystem $mingw \
        -isystem $mingw/x86_64-w64-mingw32
fi
echo "Lint passed."
