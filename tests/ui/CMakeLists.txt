add_library(ui_test_support STATIC editor.cpp)
target_link_libraries(ui_test_support PUBLIC carom_ui test_support)
if(NOT CAROM_UNITY)
    target_precompile_headers(ui_test_support PRIVATE <QTest> <QtWidgets> <future> <variant>)
endif()

carom_add_tests(ui_test_support carom carom-cli)

# For translating_test.
list(JOIN lupdate_options " " options)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/tests/bin/lupdate-command
     CONTENT "\"${lupdate_program}\" ${options}")
