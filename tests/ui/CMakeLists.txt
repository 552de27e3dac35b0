add_library(ui_test_support STATIC editor.cpp)
target_link_libraries(ui_test_support PUBLIC carom_ui test_support)
target_precompile_headers(ui_test_support PRIVATE <QTest> <QtWidgets> <future> <variant>)

carom_add_tests(ui_test_support carom carom-cli)
