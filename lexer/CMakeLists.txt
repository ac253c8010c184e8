# Highway's headers are enough; marks.cpp says why its library is not linked.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
pgncheck_library(pgncheck_lexer pgncheck_diagnostics)
target_include_directories(pgncheck_lexer SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
# It includes itself once for each instruction set.
set_source_files_properties(marks.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

pgncheck_add_subfolders()
