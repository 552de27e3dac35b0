# What the editor holds besides its code: icons, the docs and translations.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/icons)
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    set(icon ${CMAKE_CURRENT_BINARY_DIR}/icons/${name}.png)
    add_custom_command(OUTPUT ${icon} DEPENDS ${drawing} COMMAND ${RSVG_CONVERT} -w 192 -h 192 -o ${icon} ${drawing})
    list(APPEND icons ${icon})
endforeach()
qt_add_resources(carom_ui icons PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${icons})

file(GLOB_RECURSE docs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
list(FILTER docs EXCLUDE REGEX "\\.gif$") # Only the README shows it.
qt_add_resources(carom_ui docs PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${docs})

# A Qt for another platform has no Linguist tools, so these are always the build machine's.
foreach(tool lupdate lrelease)
    find_program(${tool}_program ${tool} PATHS /usr/lib/qt6/bin ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}
                 NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
endforeach()
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${translation}
                       COMMAND ${lrelease_program} -silent ${translation} -qm ${compiled})
    qt_add_resources(carom_ui ${name} PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

    string(REPLACE carom qtbase qt_name ${name})
    find_path(${qt_name}_folder ${qt_name}.qm PATHS /usr/share/qt6/translations ${QT6_INSTALL_PREFIX}/translations
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    qt_add_resources(carom_ui ${qt_name} PREFIX /qt-i18n BASE ${${qt_name}_folder} FILES ${${qt_name}_folder}/${qt_name}.qm)
endforeach()

# Brings the .ts files up to date with the sources.
set(lupdate_options -locations none -no-obsolete -extensions cpp,h -tr-function-alias
                    QT_TRANSLATE_NOOP+=translatable,QT_TRANSLATE_NOOP+=phrase)
add_custom_target(update_translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                  COMMAND ${lupdate_program} ${lupdate_options} -I . core ui app -ts ${translations})
