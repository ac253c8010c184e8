pgncheck_library(pgncheck_diagnostics)

if(PGNCHECK_PORTABLE)
  # Once, here. As headers alone, fmt would add seconds to every file.
  file(CONFIGURE OUTPUT fmt.cpp CONTENT [[
#include <fmt/format-inl.h>
template auto fmt::detail::dragonbox::to_decimal(float) noexcept -> decimal_fp<float>;
template auto fmt::detail::dragonbox::to_decimal(double) noexcept -> decimal_fp<double>;
template std::locale fmt::detail::locale_ref::get<std::locale>() const;
template fmt::detail::locale_ref::locale_ref(const std::locale&);
template auto fmt::detail::thousands_sep_impl<char>(locale_ref) -> thousands_sep_result<char>;
template char fmt::detail::decimal_point_impl<char>(locale_ref);
]])
  add_library(static_fmt STATIC ${CMAKE_CURRENT_BINARY_DIR}/fmt.cpp)
  target_link_libraries(pgncheck_diagnostics PUBLIC static_fmt)
elseif(PGNCHECK_FOREIGN)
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
