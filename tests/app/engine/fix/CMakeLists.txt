pgncheck_test(fix_test pgncheck_fix test_program)
pgncheck_add_subfolders()
