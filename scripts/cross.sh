# shellcheck shell=bash disable=SC2154
# Builds Qt and the other libraries for another platform from Debian's source packages, once, outside the checkout.
# Expects $root. Each step leaves a stamp, and Ninja goes on where it stopped, so a build that is cut off resumes.

cache=${CAROM_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/carom}
sources=$cache/sources
host_cmake_folder=/usr/lib/$(gcc -dumpmachine)/cmake
library_sources=(qcustomplot muparser giflib libimagequant)

# What the editor does not use, on any platform. Leaving it out shortens the build and the download.
qt_unused_features=(androiddeployqt calendarwidget columnview commandlinkbutton concatenatetablesproxymodel
    concurrent datawidgetmapper datetimeedit dbus dial errormessage fontcombobox fontdialog future gif hijricalendar
    islamiccivilcalendar jalalicalendar jpeg keysequenceedit lcdnumber mdiarea movie network printsupport
    sessionmanager sharedmemory splashscreen sql syntaxhighlighter systemsemaphore systemtrayicon textodfwriter
    toolbox transposeproxymodel tuiotouch undoview vulkan wizard xml)

# once STAMP COMMAND...: runs the command unless it has ended well before.
once() {
    [[ ! -e $1 ]] || return 0
    "${@:2}"
    touch "$1"
}

# install_from_conda_forge FOLDER PACKAGE
install_from_conda_forge() {
    if ! command -v micromamba >/dev/null; then
        echo "$2 comes from conda-forge. Install micromamba, and run this again." >&2
        exit 1
    fi
    rm -rf "$1"
    micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "$2" >&2
}

# apt-get on a private copy of the machine's own list of Debian's archives, which needs no root.
apt_get_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_source_archives() {
    mkdir -p "$cache/apt/lists/partial"
    # shellcheck disable=SC2016 # apt fills in the fields.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Identifier: Packages' |
        sort -u >"$cache/apt/sources.list"
    if [[ ! -s $cache/apt/sources.list ]]; then
        echo "apt knows no archive of Debian's. Run apt-get update, and then this again." >&2
        exit 1
    fi
    apt_get_sources update
}

unpack_source() {
    echo "Fetching Debian's source of $1" >&2
    rm -rf "${sources:?}/$1" "$sources/download"
    mkdir -p "$sources/download"
    (cd "$sources/download" && apt_get_sources source --download-only "$1")
    dpkg-source --no-check --no-copy -q -x "$sources/download/"*.dsc "$sources/$1"
    rm -r "$sources/download"
}

fetch_sources() {
    local package is_listed=
    for package in qt6-base "${library_sources[@]}"; do
        [[ ! -e $sources/$package.done ]] || continue
        [[ -n $is_listed ]] || list_source_archives
        is_listed=yes
        once "$sources/$package.done" unpack_source "$package"
    done
}

# build_qt PLATFORM CMAKE_OPTIONS...: installs a static Qt in $cache/PLATFORM, anew if its options have changed.
build_qt() {
    local prefix=$cache/$1 folder=$cache/$1-qt-build feature
    local options=(-G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$host_cmake_folder" -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
        -DBUILD_WITH_PCH=ON -DFEATURE_precompile_header=ON -DFEATURE_pkg_config=OFF -DINPUT_opengl=no "${@:2}")
    for feature in "${qt_unused_features[@]}"; do
        options+=("-DFEATURE_$feature=OFF")
    done
    local stamp
    stamp=$prefix/qt-$(cksum <<<"${options[*]}" | cut -d' ' -f1).done
    [[ ! -e $stamp ]] || return 0

    echo "Building Qt in $cache. This is done once, and takes a while." >&2
    cmake -S "$sources/qt6-base" -B "$folder" -Wno-dev --log-level=WARNING "${options[@]}" >&2
    cmake --build "$folder" --parallel "$(nproc)" >&2
    rm -f "$prefix"/*.done
    cmake --install "$folder" >/dev/null
    touch "$stamp"
    rm -rf "$folder"
}

# link_headers FOLDER: Debian's libraries that are headers alone, without the rest of /usr/include.
link_headers() {
    mkdir -p "$1"
    ln -sf /usr/include/{boost,CLI,eigen3,fast_float,hwy,nlohmann} "$1"
}

# cross_configure PLATFORM SOURCE FOLDER CMAKE_OPTIONS...
cross_configure() {
    cmake -S "$2" -B "$3" -G Ninja -Wno-dev --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_TOOLCHAIN_FILE="$cache/$1/lib/cmake/Qt6/qt.toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$cache/$1" \
        -DCMAKE_INSTALL_PREFIX="$cache/$1" "${@:4}" >&2
}

# build_libraries PLATFORM CMAKE_OPTIONS...
build_libraries() {
    local folder=$cache/$1-libraries-build stamp
    stamp=$cache/$1/libraries-$(cksum <"$root/cmake/cross/CMakeLists.txt" | cut -d' ' -f1).done
    [[ ! -e $stamp ]] || return 0
    link_headers "$cache/$1/include"
    cross_configure "$1" "$root/cmake/cross" "$folder" --fresh -DSOURCES="$sources" -DCMAKE_BUILD_TYPE=MinSizeRel "${@:2}"
    cmake --build "$folder" --parallel "$(nproc)" >&2
    cmake --install "$folder" >/dev/null
    touch "$stamp"
    rm -rf "$folder"
}

# write_licences FILE PACKAGE...: those of all that is in the programs, and of these installed Debian packages.
write_licences() {
    local name
    {
        cat "$root/resources/licences-preface.txt" "$root/LICENSE"
        for name in qt6-base "${library_sources[@]}"; do
            printf '\n\n======== %s ========\n\n' "$(head -n 1 "$sources/$name/debian/changelog" | cut -d' ' -f1,2)"
            cat "$sources/$name/debian/copyright"
        done
        for name in libeigen3-dev libfast-float-dev libhwy-dev nlohmann-json3-dev qt6-translations-l10n "${@:2}"; do
            printf '\n\n======== %s ========\n\n' "$(dpkg-query -W -f='${Package} (${Version})' "$name")"
            cat "/usr/share/doc/$name/copyright"
        done
        for name in GPL-3 LGPL-3 MPL-2.0 Apache-2.0; do
            printf '\n\n======== %s ========\n\n' "$name"
            cat "/usr/share/common-licenses/$name"
        done
    } >"$1"
}
