#!/usr/bin/env bash
# Fuzzes each of the four readers for SECONDS (default 120) under AddressSanitizer and UBSan.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=scripts/setup.sh
source "$root/scripts/setup.sh"
folder=$root/build/fuzz

configure "$folder" -DCMAKE_CXX_COMPILER=clang++-16 -DCAROM_FUZZ=ON -DCAROM_SANITIZE=ON -DCAROM_BUILD_GUI=OFF \
    -DCMAKE_CXX_FLAGS_RELEASE="-O1 -g1 -fsanitize=fuzzer-no-link"
cmake --build "$folder" --parallel "${JOBS:-$(nproc)}" --target fuzz_carom fuzz_csv fuzz_txt fuzz_log

for extension in carom csv txt log; do
    corpus=$folder/corpus/$extension
    mkdir -p "$corpus"
    cp "$root"/tests/fixtures/*."$extension" "$corpus"
    "$folder/bin/fuzz_$extension" "$corpus" -max_total_time="${1:-120}" -timeout=10 -verbosity=0 \
        -print_funcs=0 -print_final_stats=1 -artifact_prefix="$folder/$extension-"
done
