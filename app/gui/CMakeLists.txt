add_executable(carom main.cpp options.cpp export_command.cpp ../cli/progress_bar.cpp)
target_link_libraries(carom PRIVATE carom_ui)
target_compile_definitions(carom PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
