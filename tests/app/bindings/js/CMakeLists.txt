pgncheck_test(js_test test_program pgncheck_js)
