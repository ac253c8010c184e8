pgncheck_library(pgncheck_shell pgncheck_parser pgncheck_input spdlog::spdlog)
target_compile_definitions(pgncheck_shell PRIVATE PGNCHECK_VERSION="${PROJECT_VERSION}")
