find_package(Qt6 REQUIRED COMPONENTS Test)
# Its per-folder definitions would keep the tests from sharing a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Makes one Qt Test program of each *_test.cpp in the calling folder. They share the precompiled header of
# the `support` library.
function(carom_add_tests support)
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME group)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF
                                                 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM ${support})
        add_dependencies(${name} ${support} ${ARGN})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${group} TIMEOUT 600 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF) # No test needs them, and each would run the compiler for them.
add_compile_options(-O1) # Test code is long and runs briefly.

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(cli)
add_subdirectory(fuzz)
add_subdirectory(install)

if(CAROM_BUILD_GUI)
    add_subdirectory(ui)
endif()
