carom_find_headers(header_folders CLI/CLI.hpp fast_float/fast_float.h)
include_directories(SYSTEM ${header_folders})

# CLI11 is slow to optimise. The linker keeps the first copy of an inline function that it meets, so this
# comes after the core, which would otherwise run on an unoptimised std::string.
add_library(carom_command_line STATIC command_line.cpp)
target_compile_definitions(carom_command_line PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
target_compile_options(carom_command_line PRIVATE -O0)
target_link_libraries(carom_command_line PRIVATE Carom::core)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/command_line.cpp$")
add_executable(carom-cli ${sources})
target_link_libraries(carom-cli PRIVATE Carom::core carom_command_line)
carom_describe_for_windows(carom-cli)
