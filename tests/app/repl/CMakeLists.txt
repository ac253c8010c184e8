pgncheck_test(repl_test pgncheck_repl test_program)
target_compile_definitions(repl_test PRIVATE PGNCHECK_PROGRAM="$<TARGET_FILE:pgncheck>")
