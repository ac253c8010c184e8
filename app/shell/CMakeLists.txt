find_package(tomlplusplus REQUIRED)

pgncheck_library(pgncheck_shell pgncheck_query pgncheck_input spdlog::spdlog)
target_link_libraries(pgncheck_shell PRIVATE tomlplusplus::tomlplusplus)
target_compile_definitions(pgncheck_shell PRIVATE PGNCHECK_VERSION="${PROJECT_VERSION}")
