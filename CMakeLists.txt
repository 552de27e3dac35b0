cmake_minimum_required(VERSION 3.25)
project(Carom VERSION 0.2.0 DESCRIPTION "Exact collisions of balls in a box" LANGUAGES CXX)

option(CAROM_BUILD_GUI "Build the editor" ON)
option(CAROM_BUILD_TESTS "Build the tests" ON)
option(CAROM_BUILD_BENCH "Build the benchmarks (needs Box2D and Chipmunk)" OFF)
option(CAROM_UNITY "Compile sources in batches: quicker from cold, slower after one edit" ON)
option(CAROM_WERROR "Treat warnings as errors" OFF)
option(CAROM_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(CAROM_FUZZ "Build the libFuzzer targets (needs clang)" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/compiler_settings.cmake)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

add_subdirectory(core)
add_subdirectory(app/cli)

if(CAROM_BUILD_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Widgets Svg PrintSupport LinguistTools)
    add_subdirectory(ui)
    add_subdirectory(app/gui)
endif()

include(cmake/install.cmake)

if(CAROM_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(CAROM_BUILD_BENCH OR CAROM_LINT)
    add_subdirectory(tests/bench)
endif()
