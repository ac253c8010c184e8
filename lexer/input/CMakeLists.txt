pgncheck_library(pgncheck_input pgncheck_diagnostics)

if(EMSCRIPTEN OR PGNCHECK_PORTABLE)
  set_source_files_properties(media_type.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(pgncheck_input PRIVATE portable/common_types.cpp)
endif()

if(EMSCRIPTEN)
  set_source_files_properties(archive_reader.cpp codec.cpp zip_ending.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(pgncheck_input PRIVATE wasm/host_codec.cpp wasm/host_iconv.cpp wasm/no_archives.cpp)
  # Only the command line takes these, from an object of their own.
  set_source_files_properties(wasm/host_iconv.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set(host ${CMAKE_CURRENT_SOURCE_DIR}/wasm/host.js)
  target_link_options(pgncheck_input INTERFACE --js-library=${host})
  set_property(TARGET pgncheck_input PROPERTY INTERFACE_LINK_DEPENDS ${host})
  return()
endif()

find_package(BZip2 REQUIRED)
find_package(Iconv REQUIRED)
find_package(LibArchive REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

target_link_libraries(pgncheck_input PUBLIC BZip2::BZip2 Iconv::Iconv LibArchive::LibArchive LibLZMA::LibLZMA PkgConfig::zstd
                                            Threads::Threads ZLIB::ZLIB)
target_compile_definitions(pgncheck_input PUBLIC ZLIB_CONST)

if(PGNCHECK_PORTABLE)
  include(portable/static_libraries.cmake)
  return()
endif()

pkg_check_modules(magic REQUIRED IMPORTED_TARGET libmagic)
target_link_libraries(pgncheck_input PUBLIC PkgConfig::magic)

# Nothing links this, but the linters then know how to compile it.
file(GLOB stand_ins CONFIGURE_DEPENDS portable/*.cpp wasm/*.cpp)
add_library(input_stand_ins OBJECT EXCLUDE_FROM_ALL ${stand_ins})
target_link_libraries(input_stand_ins PRIVATE pgncheck_input)
set_target_properties(input_stand_ins PROPERTIES UNITY_BUILD OFF)
