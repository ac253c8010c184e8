if(EMSCRIPTEN)
  return()
endif()

# What users link. It is shared, so that they need none of the libraries below it to build.
add_library(pgncheck_shared SHARED api.cpp $<TARGET_OBJECTS:pgncheck_bindings>)
add_library(pgncheck::pgncheck ALIAS pgncheck_shared)
target_link_libraries(pgncheck_shared PRIVATE pgncheck_bindings)
target_compile_features(pgncheck_shared PUBLIC cxx_std_20)
target_include_directories(pgncheck_shared INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/../include>
                                                     $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(pgncheck_shared PROPERTIES OUTPUT_NAME pgncheck EXPORT_NAME pgncheck
                                                 VERSION ${PROJECT_VERSION} SOVERSION 0)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(pgncheck-config-version.cmake COMPATIBILITY AnyNewerVersion)
file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(pgncheck.pc.in pgncheck.pc @ONLY)

install(TARGETS pgncheck_shared EXPORT pgncheck-config)
install(DIRECTORY ../include/pgncheck TYPE INCLUDE)
install(EXPORT pgncheck-config NAMESPACE pgncheck:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/pgncheck)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pgncheck-config-version.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/pgncheck)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pgncheck.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
