file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(carom_page OBJECT ${sources})
set_target_properties(carom_page PROPERTIES AUTOMOC ON)
target_link_libraries(carom_page PUBLIC carom_ui PRIVATE Qt6::GuiPrivate)
target_compile_definitions(carom_page PRIVATE QT_STATICPLUGIN)
if(NOT EMSCRIPTEN)
    # Lint reads all that only other platforms compile, and links nothing.
    file(GLOB others ${PROJECT_SOURCE_DIR}/ui/platform/web/*.cpp)
    target_sources(carom_page PRIVATE ${others} ${PROJECT_SOURCE_DIR}/core/platform/web.cpp ../gui/display_windows.cpp)
    return()
endif()

add_executable(carom)
target_link_libraries(carom PRIVATE carom_page)
set(fonts DejaVuSans.ttf DejaVuSans-Bold.ttf DejaVuSansMono.ttf DroidSansFallbackFull.ttf)
foreach(font IN LISTS fonts)
    find_file(${font} ${font} PATHS /usr/share/fonts/truetype PATH_SUFFIXES dejavu droid NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set_source_files_properties(${${font}} PROPERTIES QT_RESOURCE_ALIAS ${font})
    list(APPEND font_files ${${font}})
endforeach()
qt_add_resources(carom fonts PREFIX /fonts OPTIONS --no-compress FILES ${font_files})

set(bridge ${PROJECT_SOURCE_DIR}/ui/platform/web/page.js)
target_link_options(carom PRIVATE --js-library=${bridge} -sENVIRONMENT=web -sINVOKE_RUN=0
                                  -sMODULARIZE -sEXPORT_NAME=createEditor -sEXPORTED_FUNCTIONS=_main,_caromReceive
                                  -sEXPORTED_RUNTIME_METHODS=callMain,FS)
set_property(TARGET carom APPEND PROPERTY LINK_DEPENDS ${bridge} ${PROJECT_SOURCE_DIR}/core/platform/web.js)
