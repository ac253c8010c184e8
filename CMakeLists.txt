cmake_minimum_required(VERSION 3.25)
project(pgncheck VERSION 0.1.0 DESCRIPTION "Checks chess PGN files and counts their captures" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(CTest)
include(GNUInstallDirs)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # False alarms: the first takes the sources of a unity file for headers, and the others fire on "text" + string.
  add_compile_options(-Wno-subobject-linkage -Wno-restrict)
  add_link_options(-Wno-stringop-overflow)
endif()

set(PGNCHECK_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")
if(PGNCHECK_SANITIZE)
  add_compile_options(-fsanitize=${PGNCHECK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${PGNCHECK_SANITIZE})
endif()

option(PGNCHECK_FUZZ "Build the libFuzzer target (clang only)" OFF)

# The sources of the current folder become one library, which can use only what `ARGN` names.
function(pgncheck_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# Each child folder that has a CMakeLists.txt is a target of its own.
function(pgncheck_add_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

option(PGNCHECK_LTO "Optimise the program across its libraries when linking (g++ only)" OFF)

block()
  if(PGNCHECK_LTO AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
    if(BUILD_TESTING)
      # The libraries then hold machine code too, so that test programs link as quickly as ever.
      string(APPEND CMAKE_CXX_COMPILE_OPTIONS_IPO ";-ffat-lto-objects")
    endif()
  endif()
  if(PGNCHECK_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth)
  endif()
  add_subdirectory(diagnostics)
  add_subdirectory(lexer)
  add_subdirectory(parser)
  add_subdirectory(app)
endblock()
add_subdirectory(data)

# Tests spend their time in these libraries. Unoptimised, the red zones around each inlined function's locals would also
# overflow the parser's stack before 1,000 brackets.
if(PGNCHECK_SANITIZE MATCHES "address")
  foreach(library IN ITEMS diagnostics lexer input chess parser)
    target_compile_options(pgncheck_${library} PRIVATE -O1)
  endforeach()
endif()

if(BUILD_TESTING)
  # Test programs take far longer to build than to run, so they are not optimised.
  find_package(GTest REQUIRED)
  target_compile_options(GTest::gmock_main INTERFACE $<$<CONFIG:Release>:-O0>)
  target_link_options(GTest::gmock_main INTERFACE $<$<CXX_COMPILER_ID:GNU>:-fno-lto>)
  add_subdirectory(tests)
endif()

if(TARGET pgncheck)
  install(TARGETS pgncheck)
endif()
install(FILES LICENSE README.md TYPE DOC OPTIONAL)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_VENDOR "The pgncheck authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION "Reads chess games in PGN, reports each fault with its line and column, and\nlists the captures of each game.")
set(CPACK_PACKAGE_FILE_NAME ${PROJECT_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
