# The sources of the current folder become one test program, linked with what `ARGN` names.
function(pgncheck_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE GTest::gmock_main ${ARGN})
  # GoogleTest's headers take longer to compile than most test files.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

if(PGNCHECK_CORE_ONLY)
  foreach(folder IN ITEMS support diagnostics lexer parser)
    add_subdirectory(${folder})
  endforeach()
else()
  pgncheck_add_subfolders()
endif()
