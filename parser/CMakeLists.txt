pgncheck_add_subfolders()

pgncheck_library(pgncheck_parser pgncheck_lexer pgncheck_input pgncheck_chess)
file(GLOB helpers CONFIGURE_DEPENDS checks/*.cpp recovery/*.cpp)
target_sources(pgncheck_parser PRIVATE ${helpers})
