file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/io/[^/]*$")

# Everything but io/ builds without Qt, which keeps it so.
add_library(carom_model OBJECT ${sources})
target_include_directories(carom_model PRIVATE ${PROJECT_SOURCE_DIR})
# Only Highway's headers are used, so nothing that links the core needs it.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(carom_model SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})

file(GLOB io_sources CONFIGURE_DEPENDS io/*.cpp)
add_library(carom_core STATIC $<TARGET_OBJECTS:carom_model> ${io_sources})
add_library(Carom::core ALIAS carom_core)
target_compile_features(carom_core PUBLIC cxx_std_20)
target_include_directories(carom_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(carom_core PRIVATE Qt6::Core ICU::uc ICU::i18n Threads::Threads)
