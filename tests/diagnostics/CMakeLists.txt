pgncheck_test(diagnostics_test pgncheck_diagnostics)
add_test(NAME locales_test COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/locales_test.py ${CMAKE_COMMAND})
