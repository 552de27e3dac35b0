find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED) # A real engine for the audit to judge.
link_libraries(${CHIPMUNK_LIBRARY})
carom_add_tests(test_support)
