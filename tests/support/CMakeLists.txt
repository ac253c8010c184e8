pgncheck_library(test_support pgncheck_parser)
target_compile_definitions(test_support PRIVATE PGNCHECK_SOURCE="${PROJECT_SOURCE_DIR}"
                                                PGNCHECK_PROGRAM="${PROJECT_BINARY_DIR}/pgncheck")

# For tests that run the program.
add_library(test_program INTERFACE)
target_link_libraries(test_program INTERFACE test_support)
if(TARGET pgncheck)
  add_dependencies(test_program pgncheck)
endif()
