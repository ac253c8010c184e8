pgncheck_library(pgncheck_trace pgncheck_rules)
pgncheck_optimise_lightly(pgncheck_trace)

set(page ${PROJECT_SOURCE_DIR}/app/web/trace)
file(GLOB names RELATIVE ${page} CONFIGURE_DEPENDS ${page}/*.html ${page}/*.css ${page}/*.js)
foreach(name IN LISTS names)
  file(READ ${page}/${name} text)
  string(APPEND entries "{\"${name}\", R\"page_file(${text})page_file\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page}/${name})
endforeach()
file(CONFIGURE OUTPUT page_files.cpp @ONLY CONTENT [[
#include "app/teach/trace/formats.h"
const std::map<std::string_view, std::string_view>& pgncheck::page_files() {
  static const std::map<std::string_view, std::string_view> files = {@entries@};
  return files;
}
]])
target_sources(pgncheck_trace PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
# On its own, so that a change to the page compiles nothing else.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
