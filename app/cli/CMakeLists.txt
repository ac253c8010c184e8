# Each folder NAME makes the target pgncheck_NAME.
pgncheck_add_subfolders()
get_directory_property(folders SUBDIRECTORIES)
list(TRANSFORM folders REPLACE ".*/" "pgncheck_")
if(EMSCRIPTEN)
  list(REMOVE_ITEM folders pgncheck_repl pgncheck_playground)
endif()
pgncheck_join_subfolders(pgncheck_joined_cli)

pgncheck_library(pgncheck_app ${folders})
pgncheck_use_headers(CLI/App.hpp nlohmann/json.hpp)

add_executable(pgncheck main.cpp)
target_link_libraries(pgncheck PRIVATE pgncheck_app)
set_target_properties(pgncheck PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(EMSCRIPTEN)
  include(node/link.cmake)
endif()

pgncheck_optimise_lightly(pgncheck_app pgncheck_lsp pgncheck_playground pgncheck_repl pgncheck_teach)
