# For tests that give the program an archive.
add_library(test_archives STATIC ../lexer/input/support.cpp)
target_link_libraries(test_archives PUBLIC pgncheck_input GTest::gmock_main)

pgncheck_test(golden_test test_program test_archives pgncheck_read)
