pgncheck_library(pgncheck_rewrite pgncheck_read)
pgncheck_use_headers(dtl/dtl.hpp)
# dtl 1.20 has a faulty member function that nothing calls, and from version 19 on clang checks it all the same.
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
  target_compile_options(pgncheck_rewrite PRIVATE -fdelayed-template-parsing -Wno-delayed-template-parsing-in-cxx20)
endif()
