add_test(NAME arrows_test COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/arrows_test.py)
