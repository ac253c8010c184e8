find_package(fmt REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
pgncheck_library(pgncheck_diagnostics fmt::fmt ${UTF8PROC_LIBRARY})
