find_package(nlohmann_json 3.11 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_package(muparser REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/(io|recording/read)/")

# Everything but the readers and writers builds without Qt, which keeps it so.
add_library(carom_model OBJECT ${sources})
target_include_directories(carom_model PRIVATE ${PROJECT_SOURCE_DIR})
# Only the headers of Highway and Eigen are used, so nothing that links the core needs them.
target_include_directories(carom_model SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR} ${EIGEN3_INCLUDE_DIRS})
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

find_path(BOOST_MATH_INCLUDE_DIR boost/math/tools/toms748_solve.hpp REQUIRED) # Headers alone.
target_include_directories(carom_model SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
target_link_libraries(carom_model PRIVATE muparser::muparser)
file(GLOB_RECURSE experiment_sources experiment/*.cpp)
set_source_files_properties(${experiment_sources} PROPERTIES UNITY_GROUP experiment)
set_source_files_properties(experiment/numerics.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS io/*.cpp recording/read/*.cpp)
add_library(carom_core STATIC $<TARGET_OBJECTS:carom_model> ${io_sources})
add_library(Carom::core ALIAS carom_core)
target_compile_features(carom_core PUBLIC cxx_std_20)
target_compile_options(carom_core PUBLIC -ffp-contract=off) # Its headers hold physics too.
target_include_directories(carom_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(carom_core PRIVATE Qt6::Core Threads::Threads muparser::muparser
                                         $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
