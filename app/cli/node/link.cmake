# The program as WebAssembly. command.js and run.js give it its bytes and its files, and call it.
target_link_options(pgncheck PRIVATE -sINVOKE_RUN=0 -sWASM_ASYNC_COMPILATION=0 -sFORCE_FILESYSTEM
                    -sINCOMING_MODULE_JS_API=wasmBinary,preRun -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain)
