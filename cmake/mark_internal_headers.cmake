# Runs at install time, and puts a notice at the top of each header that core/carom.h does not list.
# Under CPack there is no current folder, and the prefix is absolute.
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/ OUTPUT_VARIABLE prefix)
cmake_path(ABSOLUTE_PATH headers BASE_DIRECTORY ${prefix})
file(READ ${source}/core/carom.h public)
file(GLOB_RECURSE names RELATIVE ${source} ${source}/core/*/*.h)
foreach(name IN LISTS names)
    if(NOT public MATCHES "${name}" AND EXISTS "$ENV{DESTDIR}${headers}/${name}")
        file(READ ${source}/${name} text)
        file(WRITE "$ENV{DESTDIR}${headers}/${name}" "// Internal to Carom: include core/carom.h instead.\n${text}")
    endif()
endforeach()
