# shellcheck shell=bash disable=SC2034,SC2154
# The Debian packages that each command of ./run needs, and how a build folder is made. Expects $root.

build_packages=(g++ cmake ninja-build qt6-base-dev librsvg2-bin qt6-qpa-plugins libgl-dev libqcustomplot-dev
    nlohmann-json3-dev libfast-float-dev libhwy-dev libcli11-dev libmuparser-dev libgif-dev libimagequant-dev
    libboost-dev libeigen3-dev libchipmunk-dev fonts-dejavu-core
    qt6-l10n-tools qt6-translations-l10n fonts-droid-fallback)
test_packages=(nodejs python3 python3-jsonschema locales qt6-gtk-platformtheme ffmpeg poppler-utils)
# From version 22, clang-tidy skips system headers, which halves its time.
lint_packages=(clang-format-16 clang-tidy-22 shellcheck jq eslint node-typescript qt6-base-private-dev mypy flake8
    g++-mingw-w64-x86-64-posix)
sanitizer_packages=(clang-16 libclang-rt-16-dev)
portability_packages=(g++-mingw-w64-x86-64-posix clang-16 libc++-16-dev)
cross_packages=(dpkg-dev python3)
web_test_packages=(chromium chromium-driver firefox-esr python3-selenium python3-pil poppler-utils)
windows_packages=(g++-mingw-w64-x86-64-posix nsis icoutils zip)
windows_test_packages=(wine wine64 fonts-wine unzip procps xvfb xauth xdotool imagemagick)
bench_packages=(libbox2d-dev python3)

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so install the equivalents of these yourself: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE_OPTIONS]
configure() {
    local folder=$1 options=("${@:2}")
    [[ -z ${CI:-} ]] || options+=(-DCAROM_WERROR=ON)
    if [[ ! -f $folder/CMakeCache.txt ]]; then
        options+=(-G Ninja -DCMAKE_BUILD_TYPE=Release)
    elif ((${#options[@]} == 0)) && [[ -f $folder/build.ninja || -f $folder/Makefile ]]; then
        return
    fi
    cmake -S "$root" -B "$folder" --log-level=WARNING "${options[@]}" >&2
}
