# Builds the libraries besides Qt for another platform, from Debian's sources in SOURCES.
cmake_minimum_required(VERSION 3.25)
project(CaromLibraries LANGUAGES C CXX)
find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_compile_options(-w) # The warnings are not ours to mend.
set(BUILD_SHARED_LIBS OFF CACHE BOOL "")
foreach(option ENABLE_SAMPLES ENABLE_OPENMP BUILD_TESTING)
    set(${option} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${SOURCES}/muparser muparser)
target_compile_options(muparser PRIVATE -ffp-contract=off)

set(gif_sources egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM gif_sources PREPEND ${SOURCES}/giflib/)
add_library(gif STATIC ${gif_sources})

set(imagequant_sources blur.c kmeans.c libimagequant.c mediancut.c mempool.c nearest.c pam.c)
list(TRANSFORM imagequant_sources PREPEND ${SOURCES}/libimagequant/)
add_library(imagequant STATIC ${imagequant_sources})

# QCustomPlot without printing and time zones, which this Qt may lack.
foreach(name qcustomplot.h qcustomplot.cpp)
    file(READ ${SOURCES}/qcustomplot/${name} text)
    string(REPLACE "#  include <QtPrintSupport/QtPrintSupport>" "#  include <QtWidgets>\n#  define QT_NO_PRINTER" text "${text}")
    string(REPLACE "QT_VERSION >= QT_VERSION_CHECK(5, 2, 0)" "QT_CONFIG(timezone)" text "${text}")
    file(WRITE ${PROJECT_BINARY_DIR}/${name} "${text}")
endforeach()
add_library(QCustomPlotQt6 STATIC ${PROJECT_BINARY_DIR}/qcustomplot.cpp ${PROJECT_BINARY_DIR}/qcustomplot.h)
set_target_properties(QCustomPlotQt6 PROPERTIES AUTOMOC ON)
target_link_libraries(QCustomPlotQt6 PUBLIC Qt6::Widgets)

install(TARGETS gif imagequant)
install(TARGETS QCustomPlotQt6 EXPORT QCustomPlotQt6Config INCLUDES DESTINATION include)
install(EXPORT QCustomPlotQt6Config NAMESPACE QCustomPlotQt6:: DESTINATION lib/cmake/QCustomPlotQt6)
install(FILES ${SOURCES}/giflib/gif_lib.h ${SOURCES}/libimagequant/libimagequant.h ${PROJECT_BINARY_DIR}/qcustomplot.h
        TYPE INCLUDE)
