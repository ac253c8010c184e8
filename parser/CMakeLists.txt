pgncheck_add_subfolders()

pgncheck_library(pgncheck_parser pgncheck_lexer pgncheck_chess)
file(GLOB helpers CONFIGURE_DEPENDS checks/*.cpp lookahead/*.cpp recovery/*.cpp repairs/*.cpp)
target_sources(pgncheck_parser PRIVATE ${helpers})

# Attributes are small structures. Packing their fields into vector registers stalls on the stores just made.
target_compile_options(pgncheck_parser PRIVATE -fno-tree-slp-vectorize)

# Copying the code after a likely branch lets a token stay in registers from the scanner to the next test.
target_compile_options(pgncheck_parser PRIVATE $<$<CXX_COMPILER_ID:GNU>:-ftracer --param=builtin-expect-probability=97>)
