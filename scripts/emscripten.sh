# shellcheck shell=bash disable=SC2154
# Emscripten from conda-forge, and the Qt that it builds. Expects scripts/cross.sh.

# Debian's is too old for C++20, and version 4 is too new for Qt 6.4.
emscripten_version=3.1.58
export EMSDK=$cache/emscripten-$emscripten_version

install_emscripten() {
    install_from_conda_forge "$EMSDK" "emscripten=$emscripten_version"
    # Qt reads the last line, as a path inside $EMSDK.
    cat >"$EMSDK/.emscripten" <<TEXT
LLVM_ROOT = '$EMSDK/bin'
BINARYEN_ROOT = '$EMSDK'
NODE_JS = '$EMSDK/bin/node'
EMSCRIPTEN_ROOT = 'lib/emscripten-$emscripten_version'
TEXT
}

use_emscripten() {
    mkdir -p "$cache"
    once "$EMSDK.done" install_emscripten
    export EM_CONFIG=$EMSDK/.emscripten EMSDK_PYTHON=/usr/bin/python3
}

# WebAssembly's own exceptions cost nothing until one is thrown. Every library must be built for them, or for none.
web_flags="-fwasm-exceptions -sSUPPORT_LONGJMP=wasm"

build_web_qt() {
    # Carom has a platform plugin of its own, and Qt's does not build without OpenGL.
    sed -i '/add_subdirectory(wasm)/d' "$sources/qt6-base/src/plugins/platforms/CMakeLists.txt"
    # Threads would need special headers from the server.
    build_qt web -DQT_QMAKE_TARGET_MKSPEC=wasm-emscripten -DFEATURE_thread=OFF -DFEATURE_ico=OFF \
        -DCMAKE_C_FLAGS="$web_flags" -DCMAKE_CXX_FLAGS="$web_flags"
}
