# Sets `platform` to linux, windows or web, with the options that go with it.

if(EMSCRIPTEN)
    set(platform web)
    set_property(TARGET Qt6::Platform PROPERTY INTERFACE_LINK_OPTIONS "") # They are for Qt's own page.
    add_compile_options(-msimd128)
    add_link_options(-sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=5MB -sWASM_BIGINT
                     -sABORTING_MALLOC=0)
elseif(WIN32)
    set(platform windows)
    enable_language(RC)
    add_compile_options(-Wa,-mbig-obj -U_UNICODE) # Qt defines it, and muParser would then want wide text.
    add_link_options(-static -s LINKER:--gc-sections,--stack,8388608) # As much stack as on Linux.
else()
    set(platform linux)
    add_compile_options(-fPIC -fno-semantic-interposition)
endif()

# carom_find_headers(RESULT HEADER...): the folders of libraries that are headers alone. Their own CMake packages
# would bring all of /usr/include into a build for another platform.
function(carom_find_headers result)
    foreach(header IN LISTS ARGN)
        string(MAKE_C_IDENTIFIER ${header} name)
        find_path(${name}_folder ${header} PATH_SUFFIXES eigen3 REQUIRED)
        list(APPEND folders ${${name}_folder})
    endforeach()
    set(${result} ${folders} PARENT_SCOPE)
endfunction()

# Gives a program its icon, version and manifest.
function(carom_describe_for_windows program)
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/resources/windows/program.rc ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    endif()
endfunction()
