# One libFuzzer program for each reader; `./run fuzz` builds and runs them.
if(CAROM_FUZZ OR CAROM_LINT)
    set(extensions carom)
    if(CAROM_FUZZ) # They share their source, so lint needs only one.
        list(APPEND extensions csv txt log)
    endif()
    foreach(extension IN LISTS extensions)
        add_executable(fuzz_${extension} reader_fuzzer.cpp ../support/reader_checks.cpp)
        target_compile_definitions(fuzz_${extension} PRIVATE CAROM_FUZZED_FILE="fuzzed.${extension}")
        target_link_libraries(fuzz_${extension} PRIVATE Carom::core -fsanitize=fuzzer)
    endforeach()
endif()
