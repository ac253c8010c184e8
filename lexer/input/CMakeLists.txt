if(EMSCRIPTEN)
  pgncheck_library(pgncheck_input pgncheck_diagnostics)
  set_source_files_properties(archive_reader.cpp codec.cpp media_type.cpp zip_ending.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(pgncheck_input PRIVATE wasm/no_archives.cpp)
  return()
endif()

find_package(BZip2 REQUIRED)
find_package(Iconv REQUIRED)
find_package(LibArchive REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(magic REQUIRED IMPORTED_TARGET libmagic)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

pgncheck_library(pgncheck_input pgncheck_diagnostics BZip2::BZip2 Iconv::Iconv LibArchive::LibArchive LibLZMA::LibLZMA PkgConfig::magic
                 PkgConfig::zstd Threads::Threads ZLIB::ZLIB)
target_compile_definitions(pgncheck_input PUBLIC ZLIB_CONST)

# Nothing links this, but the linters then know how to compile it.
add_library(no_archives OBJECT EXCLUDE_FROM_ALL wasm/no_archives.cpp)
target_link_libraries(no_archives PRIVATE pgncheck_input)
set_target_properties(no_archives PROPERTIES UNITY_BUILD OFF)
