pgncheck_library(pgncheck_lexer pgncheck_diagnostics)
file(GLOB helpers CONFIGURE_DEPENDS spelling/*.cpp tags/*.cpp)
target_sources(pgncheck_lexer PRIVATE ${helpers})
# Highway's headers are enough; marks.cpp says why its library is not linked.
pgncheck_use_headers(hwy/highway.h)
# It includes itself once for each instruction set.
set_source_files_properties(marks.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT PGNCHECK_CORE_ONLY)
  add_subdirectory(input)
endif()
