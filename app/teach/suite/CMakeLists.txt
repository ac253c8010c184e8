pgncheck_library(pgncheck_suite pgncheck_grammar)
pgncheck_optimise_lightly(pgncheck_suite)

if(EMSCRIPTEN)
  set_source_files_properties(keeper.cpp process.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(pgncheck_suite PRIVATE wasm/no_processes.cpp)
  return()
endif()

# Nothing links this, but the linters then know how to compile it.
add_library(no_processes OBJECT EXCLUDE_FROM_ALL wasm/no_processes.cpp)
target_link_libraries(no_processes PRIVATE pgncheck_grammar)
set_target_properties(no_processes PROPERTIES UNITY_BUILD OFF)
