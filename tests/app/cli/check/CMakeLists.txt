find_package(nlohmann_json REQUIRED)

pgncheck_test(check_test test_program test_archives pgncheck_check nlohmann_json::nlohmann_json)
