pgncheck_test(api_test test_program pgncheck::pgncheck)

# Here it is only compiled and linted. `./dev test-library` builds it as a user would.
set(example ${PROJECT_SOURCE_DIR}/data/examples/library/main.cpp)
add_library(library_example OBJECT ${example})
target_link_libraries(library_example PRIVATE pgncheck::pgncheck)
set_source_files_properties(${example} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
