find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

# Each folder NAME makes the target pgncheck_NAME.
pgncheck_add_subfolders()
get_directory_property(folders SUBDIRECTORIES)
list(TRANSFORM folders REPLACE ".*/" "pgncheck_")
list(REMOVE_ITEM folders pgncheck_api pgncheck_python)  # other doors into the same code

pgncheck_library(pgncheck_app ${folders} CLI11::CLI11)

add_executable(pgncheck main.cpp)
target_link_libraries(pgncheck PRIVATE pgncheck_app)
set_target_properties(pgncheck PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
