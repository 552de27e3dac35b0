find_package(CLI11 2.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(carom-cli ${sources})
target_link_libraries(carom-cli PRIVATE Carom::core CLI11::CLI11)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS CAROM_VERSION="${PROJECT_VERSION}"
                                                        COMPILE_OPTIONS -O0)
