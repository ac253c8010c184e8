# It is compiled everywhere, so that the linters and the tests reach it without WebAssembly.
pgncheck_library(pgncheck_js pgncheck_bindings pgncheck_editor pgncheck_trace)
pgncheck_optimise_lightly(pgncheck_js)
if(NOT EMSCRIPTEN)
  return()
endif()

add_executable(pgncheck_module $<TARGET_OBJECTS:pgncheck_js>)
target_link_libraries(pgncheck_module PRIVATE pgncheck_js)
set_target_properties(pgncheck_module PROPERTIES OUTPUT_NAME module RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# One file with the WebAssembly inside, since a page from file:// can fetch nothing.
target_link_options(pgncheck_module PRIVATE --no-entry -sSINGLE_FILE -sFILESYSTEM=0 -sEXPORTED_RUNTIME_METHODS=HEAPU8
                    -sEXPORTED_FUNCTIONS=_pgncheck_start,_pgncheck_ask,_pgncheck_ask_for_page,_pgncheck_reply,_malloc,_free)
