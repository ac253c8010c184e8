# Each folder NAME makes the target pgncheck_NAME.
pgncheck_add_subfolders()
get_directory_property(folders SUBDIRECTORIES)
list(TRANSFORM folders REPLACE ".*/" "pgncheck_")
list(REMOVE_ITEM folders pgncheck_api pgncheck_python pgncheck_web)  # other doors into the same code
if(EMSCRIPTEN)
  list(REMOVE_ITEM folders pgncheck_repl pgncheck_playground)
endif()

pgncheck_library(pgncheck_app ${folders})
pgncheck_use_headers(CLI/App.hpp nlohmann/json.hpp)

add_executable(pgncheck main.cpp)
target_link_libraries(pgncheck PRIVATE pgncheck_app)
set_target_properties(pgncheck PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# No main job waits for these, and optimising them fully would take a third of the build's time.
if(NOT EMSCRIPTEN)
  foreach(target IN ITEMS app explain grammar lsp playground repl trace)
    set_target_properties(pgncheck_${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
    target_compile_options(pgncheck_${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
endif()
