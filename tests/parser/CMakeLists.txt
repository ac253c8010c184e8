pgncheck_test(parser_test test_support)
pgncheck_add_subfolders()
