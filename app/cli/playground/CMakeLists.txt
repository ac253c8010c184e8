pgncheck_library(pgncheck_playground pgncheck_shell)
file(RELATIVE_PATH manual_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DOCDIR})
target_compile_definitions(pgncheck_playground PRIVATE PGNCHECK_MANUAL="${manual_from_program}"
                                                       PGNCHECK_BINDIR="${CMAKE_INSTALL_FULL_BINDIR}")
