file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC Carom::core Qt6::Test)
target_compile_definitions(test_support PUBLIC CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               CAROM_BIN_DIR="${PROJECT_BINARY_DIR}/bin")
if(NOT CAROM_UNITY)
    target_precompile_headers(test_support PRIVATE <QTest> <QTemporaryDir> <QProcess>)
endif()
