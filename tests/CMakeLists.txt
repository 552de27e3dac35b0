find_package(Qt6 REQUIRED COMPONENTS Test)
# Its per-folder definitions would keep the tests from sharing a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

include(add_tests.cmake)
add_compile_options(-O1) # Test code is long and runs briefly.

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(cli)
add_subdirectory(fuzz)
add_subdirectory(install)
add_subdirectory(platforms)

if(CAROM_BUILD_GUI)
    add_subdirectory(ui)
endif()
