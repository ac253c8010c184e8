# It is compiled everywhere, so that the linters and the tests reach it without WebAssembly.
pgncheck_library(pgncheck_js pgncheck_bindings pgncheck_editor pgncheck_trace)
pgncheck_optimise_lightly(pgncheck_js)
if(NOT EMSCRIPTEN)
  return()
endif()

# Links NAME.js from the same objects as any other, but with only what `entry` needs.
function(pgncheck_link_module name entry)
  add_executable(pgncheck_${name} $<TARGET_OBJECTS:pgncheck_js>)
  target_link_libraries(pgncheck_${name} PRIVATE pgncheck_js)
  set_target_properties(pgncheck_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  set(library ${CMAKE_CURRENT_SOURCE_DIR}/no_files.js)
  set_property(TARGET pgncheck_${name} APPEND PROPERTY LINK_DEPENDS ${library})
  target_link_options(pgncheck_${name} PRIVATE --no-entry -sFILESYSTEM=0 --js-library=${library} -sEXPORTED_RUNTIME_METHODS=HEAPU8
                      -sEXPORTED_FUNCTIONS=${entry},_pgncheck_start,_pgncheck_reply,_malloc,_free ${ARGN})
endfunction()

# The playground's has its WebAssembly inside, since a page from file:// can fetch nothing.
pgncheck_link_module(module _pgncheck_ask_for_page -sSINGLE_FILE)
pgncheck_link_module(api _pgncheck_ask -sINCOMING_MODULE_JS_API=wasmBinary)
