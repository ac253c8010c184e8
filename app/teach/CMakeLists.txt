pgncheck_add_subfolders()
