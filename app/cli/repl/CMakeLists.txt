if(EMSCRIPTEN)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

pgncheck_library(pgncheck_repl pgncheck_editor pgncheck_report pgncheck_teach PkgConfig::libedit)
