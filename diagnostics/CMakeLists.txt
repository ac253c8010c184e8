pgncheck_library(pgncheck_diagnostics)

if(PGNCHECK_FOREIGN)
  pgncheck_use_headers(fmt/format.h)
  target_compile_definitions(pgncheck_diagnostics PUBLIC FMT_HEADER_ONLY)
else()
  find_package(fmt REQUIRED)
  target_link_libraries(pgncheck_diagnostics PUBLIC fmt::fmt)
endif()

if(CMAKE_CROSSCOMPILING)
  find_path(UTF8PROC_SOURCE utf8proc.c REQUIRED)
  add_library(utf8proc STATIC ${UTF8PROC_SOURCE}/utf8proc.c)
  target_include_directories(utf8proc SYSTEM PUBLIC ${UTF8PROC_SOURCE})
  target_compile_options(utf8proc PRIVATE -w)
  target_link_libraries(pgncheck_diagnostics PUBLIC utf8proc)
else()
  find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
  target_link_libraries(pgncheck_diagnostics PUBLIC ${UTF8PROC_LIBRARY})
endif()

set(folder ${PROJECT_SOURCE_DIR}/data/locale)
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales.cpp)
file(GLOB translations CONFIGURE_DEPENDS ${folder}/*.po)
add_custom_command(OUTPUT ${locales}
                   COMMAND ${CMAKE_COMMAND} -DOUTPUT=${locales} -DFOLDER=${folder} -P ${CMAKE_CURRENT_SOURCE_DIR}/locales.cmake
                   DEPENDS locales.cmake ${translations}
                   VERBATIM)
target_sources(pgncheck_diagnostics PRIVATE ${locales})
set_source_files_properties(${locales} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
