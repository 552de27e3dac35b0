# The one test program that is built for every platform.
add_executable(replay-hashes replay_hashes.cpp ../support/runs.cpp)
target_link_libraries(replay-hashes PRIVATE Carom::core)
set_target_properties(replay-hashes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

if(EMSCRIPTEN)
    target_link_options(replay-hashes PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -O1)
elseif(NOT CMAKE_CROSSCOMPILING)
    add_executable(write-random-scenes write_random_scenes.cpp)
    target_link_libraries(write-random-scenes PRIVATE test_support)
    set_target_properties(write-random-scenes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME pinned_hashes_test
             COMMAND sh -c "\"$0\" | diff \"$1\" -" $<TARGET_FILE:replay-hashes> ${CMAKE_CURRENT_SOURCE_DIR}/pinned-hashes.txt)
endif()
