pgncheck_library(pgncheck_rewrite pgncheck_read)
pgncheck_use_headers(dtl/dtl.hpp)
