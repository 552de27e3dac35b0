find_package(QCustomPlotQt6 REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_library(IMAGEQUANT_LIBRARY imagequant REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(carom_ui STATIC ${sources})
set_target_properties(carom_ui PROPERTIES AUTOMOC ON)
target_link_libraries(carom_ui PUBLIC Carom::core Qt6::Widgets PRIVATE Qt6::Svg Qt6::PrintSupport
                                                             QCustomPlotQt6::QCustomPlotQt6
                                                             GIF::GIF ${IMAGEQUANT_LIBRARY})
target_compile_definitions(carom_ui PRIVATE CAROM_VERSION="${PROJECT_VERSION}" QCUSTOMPLOT_USE_LIBRARY)
if(NOT CAROM_UNITY)
    target_precompile_headers(carom_ui PRIVATE <QtWidgets> <algorithm> <deque> <functional> <future> <span> <variant>)
endif()

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(carom_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

file(GLOB_RECURSE docs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(carom_ui docs PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${docs})

# Also makes the target update_translations, which brings the .ts files up to date with the sources.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
file(GLOB_RECURSE worded ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/core/*.h)
set(lupdate_options -locations none -no-obsolete -tr-function-alias
                    QT_TRANSLATE_NOOP+=translatable,QT_TRANSLATE_NOOP+=phrase)
set(lupdate_options ${lupdate_options} PARENT_SCOPE)
qt_add_translations(carom_ui TS_FILES ${translations} SOURCES ${worded} ${sources}
                    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR} LUPDATE_OPTIONS ${lupdate_options}
                    LRELEASE_OPTIONS -silent)
