find_package(box2d REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

# Each *_bench.cpp registers its own group. canvas_*.cpp needs the editor.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT TARGET carom_ui)
    list(FILTER sources EXCLUDE REGEX "/canvas_[^/]*$")
endif()

add_executable(carom-bench ${sources} ../support/mechanisms.cpp ../support/random_scenes.cpp ../support/runs.cpp)
target_link_libraries(carom-bench PRIVATE Carom::core box2d::box2d ${CHIPMUNK_LIBRARY}
                                          $<TARGET_NAME_IF_EXISTS:carom_ui>)
target_compile_definitions(carom-bench PRIVATE CAROM_CLI="$<TARGET_FILE:carom-cli>")
add_dependencies(carom-bench carom-cli)
