add_library(fuzz_checks STATIC reading_checks.cpp rewriting_checks.cpp fences.cpp contents.cpp)
target_link_libraries(fuzz_checks PUBLIC test_support pgncheck_write)

add_executable(fuzz_test seeded_test.cpp)
target_link_libraries(fuzz_test PRIVATE GTest::gmock_main fuzz_checks)
add_test(NAME fuzz_test COMMAND fuzz_test --gtest_brief=1)

# Without libFuzzer the entry point is still compiled and linted.
if(PGNCHECK_FUZZ)
  add_executable(fuzzer fuzzer.cpp)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  add_test(NAME fuzzer COMMAND fuzzer -seed=1 -runs=1500 -entropic=0 -max_len=256 -timeout=60 -verbosity=0
                               -dict=${CMAKE_CURRENT_SOURCE_DIR}/pgn.dict -artifact_prefix=${CMAKE_CURRENT_BINARY_DIR}/
                               ${CMAKE_CURRENT_BINARY_DIR}/found ${PROJECT_SOURCE_DIR}/tests/golden/cases)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/found)
else()
  add_library(fuzzer OBJECT fuzzer.cpp)
endif()
target_link_libraries(fuzzer PRIVATE fuzz_checks)
