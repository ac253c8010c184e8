if(PGNCHECK_FOREIGN)
  return()
endif()
find_package(benchmark REQUIRED)

# Built with the tests so that it cannot rot, but run only by `./dev bench --micro`.
add_executable(microbench microbench.cpp)
target_link_libraries(microbench PRIVATE test_support benchmark::benchmark_main)
target_link_options(microbench PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-lto>)

# Run by `./dev slips`.
add_executable(slips slips.cpp)
target_link_libraries(slips PRIVATE test_support pgncheck_fix)
target_link_options(slips PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-lto>)

add_executable(books EXCLUDE_FROM_ALL books.cpp)
target_link_libraries(books PRIVATE test_support)
target_link_options(books PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-lto>)
# For the linter, which can read only one main function at a time.
set_target_properties(books PROPERTIES UNITY_BUILD OFF)
