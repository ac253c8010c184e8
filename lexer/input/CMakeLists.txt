find_package(BZip2 REQUIRED)
find_package(Iconv REQUIRED)
find_package(LibArchive REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(magic REQUIRED IMPORTED_TARGET libmagic)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

pgncheck_library(pgncheck_input BZip2::BZip2 Iconv::Iconv LibArchive::LibArchive LibLZMA::LibLZMA PkgConfig::magic
                 PkgConfig::zstd Threads::Threads ZLIB::ZLIB)
target_compile_definitions(pgncheck_input PUBLIC ZLIB_CONST)
