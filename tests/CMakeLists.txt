if(PGNCHECK_JOIN_TESTS)
  add_executable(joined_tests joined_main.cpp)
  target_link_libraries(joined_tests PRIVATE GTest::gmock_main)
  set_target_properties(joined_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 40)
else()
  # Nothing links this, but the linters then know how to compile it.
  add_library(joined_main OBJECT EXCLUDE_FROM_ALL joined_main.cpp)
  set_target_properties(joined_main PROPERTIES UNITY_BUILD OFF)
endif()

# The sources of the current folder become one test, whose program is linked with what `ARGN` names.
function(pgncheck_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  # Each of the bindings is a door of its own, which no program has together with the command line.
  if(PGNCHECK_JOIN_TESTS AND NOT CMAKE_CURRENT_SOURCE_DIR MATCHES "/tests/app/bindings/")
    target_sources(joined_tests PRIVATE ${sources})
    target_link_libraries(joined_tests PRIVATE ${ARGN})
    add_test(NAME ${name} COMMAND joined_tests --gtest_brief=1 ${CMAKE_CURRENT_SOURCE_DIR})
  else()
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE GTest::gmock_main ${ARGN})
    # GoogleTest's headers take longer to compile than most test files.
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  endif()
  # Tests expect English messages, and pass UTF-8 through grep and iconv, whatever the developer's locale is.
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "LC_ALL=C.UTF-8;PGNCHECK_LANG=")
  if(PGNCHECK_QUICK)
    # Two halves, which run side by side.
    add_test(NAME ${name}_rest COMMAND ${name} --gtest_brief=1)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=0)
    get_property(environment TEST ${name} PROPERTY ENVIRONMENT)
    set_property(TEST ${name}_rest PROPERTY ENVIRONMENT ${environment} GTEST_SHARD_INDEX=1)
  endif()
endfunction()

if(PGNCHECK_CORE_ONLY)
  foreach(folder IN ITEMS support diagnostics lexer parser)
    add_subdirectory(${folder})
  endforeach()
else()
  pgncheck_add_subfolders()
endif()
