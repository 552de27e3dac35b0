add_compile_definitions(CAROM_CMAKE="${CMAKE_COMMAND}" CAROM_GENERATOR="${CMAKE_GENERATOR}"
                        CAROM_COMPILER="${CMAKE_CXX_COMPILER}")
if(TARGET carom)
    set(editor carom)
endif()
carom_add_tests(test_support carom-cli ${editor})

if(CAROM_LINT)
    add_executable(first_collision ${PROJECT_SOURCE_DIR}/examples/first_collision/first_collision.cpp)
    target_link_libraries(first_collision PRIVATE Carom::core)
endif()
