find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
pgncheck_library(pgncheck_rewrite pgncheck_report)
target_include_directories(pgncheck_rewrite SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
