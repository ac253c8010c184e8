if(NOT EMSCRIPTEN)
  return()
endif()

add_executable(pgncheck_engine draft.cpp exports.cpp)
target_link_libraries(pgncheck_engine PRIVATE pgncheck_app)
set_target_properties(pgncheck_engine PROPERTIES OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# One file with the WebAssembly inside, since a page from file:// can fetch nothing.
target_link_options(pgncheck_engine PRIVATE --no-entry -sMODULARIZE -sSINGLE_FILE -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
                    -sALLOW_MEMORY_GROWTH -sFORCE_FILESYSTEM
                    -sEXPORTED_FUNCTIONS=_pgncheck_run,_pgncheck_ask,_malloc,_free
                    -sEXPORTED_RUNTIME_METHODS=FS,ENV,UTF8ToString)
