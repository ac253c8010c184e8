pgncheck_test(lexer_test test_support)
if(NOT PGNCHECK_CORE_ONLY)
  add_subdirectory(input)
endif()
