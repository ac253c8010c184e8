pgncheck_library(pgncheck_rewrite pgncheck_report)
pgncheck_use_headers(dtl/dtl.hpp)
