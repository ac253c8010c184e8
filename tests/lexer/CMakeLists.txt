pgncheck_test(lexer_test test_support)
pgncheck_add_subfolders()
