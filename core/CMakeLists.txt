# Only the headers of these are used, so nothing that links the core needs them.
carom_find_headers(header_folders nlohmann/json.hpp fast_float/fast_float.h Eigen/Core hwy/highway.h
                   boost/math/tools/toms748_solve.hpp)
include_directories(SYSTEM ${header_folders})
find_package(muparser REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/(io|platform|recording/read)/")

# Everything but the readers and writers builds without Qt, which keeps it so.
add_library(carom_model OBJECT ${sources})
target_include_directories(carom_model PRIVATE ${PROJECT_SOURCE_DIR})
# The engine has a batch to itself, so that what is inlined in it does not depend on the rest.
set_target_properties(carom_model PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP model)
set(audit_sources ${sources})
list(FILTER audit_sources INCLUDE REGEX "/core/(recording/|analysis/audit)")
set_source_files_properties(${audit_sources} PROPERTIES UNITY_GROUP audit)
list(FILTER sources INCLUDE REGEX "/core/(event_driven|physics)/")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP engine)
file(GLOB_RECURSE piecewise_sources CONFIGURE_DEPENDS piecewise/*.cpp)
set_source_files_properties(${piecewise_sources} PROPERTIES UNITY_GROUP piecewise)
set_source_files_properties(event_driven/search/vector_scan.cpp recording/audit/least_squares.cpp
                            recording/audit/motion/track.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_link_libraries(carom_model PRIVATE muparser::muparser)
file(GLOB_RECURSE experiment_sources experiment/*.cpp)
set_source_files_properties(${experiment_sources} PROPERTIES UNITY_GROUP experiment)
set_source_files_properties(experiment/numerics.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS io/*.cpp recording/read/*.cpp)
set(linux_sources linux.cpp posix.cpp threads.cpp)
set(windows_sources windows.cpp threads.cpp)
set(web_sources web.cpp posix.cpp)
list(TRANSFORM ${platform}_sources PREPEND platform/ OUTPUT_VARIABLE platform_sources)
set_source_files_properties(platform/windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # For its macros.
add_library(carom_core STATIC $<TARGET_OBJECTS:carom_model> ${io_sources} ${platform_sources})
add_library(Carom::core ALIAS carom_core)
target_compile_features(carom_core PUBLIC cxx_std_20)
target_compile_options(carom_core PUBLIC -ffp-contract=off) # Its headers hold physics too.
target_include_directories(carom_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(carom_core PRIVATE Qt6::Core muparser::muparser)
if(EMSCRIPTEN)
    target_link_options(carom_core INTERFACE --js-library=${CMAKE_CURRENT_SOURCE_DIR}/platform/web.js)
else()
    find_package(Threads REQUIRED)
    target_link_libraries(carom_core PRIVATE Threads::Threads)
endif()
