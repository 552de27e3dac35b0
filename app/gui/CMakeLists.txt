add_executable(carom WIN32 main.cpp options.cpp export_command.cpp display_${platform}.cpp ../cli/progress_bar.cpp)
target_link_libraries(carom PRIVATE carom_ui)
target_compile_definitions(carom PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
carom_describe_for_windows(carom)
