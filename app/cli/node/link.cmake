# The program as WebAssembly. command.js and run.js give it its bytes and its files, and call it.
set(library ${CMAKE_CURRENT_LIST_DIR}/system_library.js)
target_link_options(pgncheck PRIVATE -sINVOKE_RUN=0 -sWASM_ASYNC_COMPILATION=0 -sFORCE_FILESYSTEM --js-library=${library}
                    -sINCOMING_MODULE_JS_API=wasmBinary,preRun -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain
                    -Wl,--wrap=iconv_open,--wrap=iconv,--wrap=iconv_close)
target_sources(pgncheck PRIVATE node/pselect.c)
set_source_files_properties(node/pselect.c PROPERTIES COMPILE_OPTIONS -Wno-unused-parameter SKIP_UNITY_BUILD_INCLUSION ON)
set_property(TARGET pgncheck APPEND PROPERTY LINK_DEPENDS ${library})
