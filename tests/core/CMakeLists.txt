carom_add_tests(test_support)

find_library(CHIPMUNK_LIBRARY chipmunk)
if(CHIPMUNK_LIBRARY)
    target_link_libraries(audit_test PRIVATE ${CHIPMUNK_LIBRARY})
    set_source_files_properties(audit_test.cpp PROPERTIES COMPILE_DEFINITIONS CAROM_HAS_CHIPMUNK)
endif()
