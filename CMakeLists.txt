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
  # False alarms: the first takes the sources of a unity file for headers, and the second fires on "text" + string.
  add_compile_options(-Wno-subobject-linkage -Wno-restrict)
endif()

set(PGNCHECK_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")
if(PGNCHECK_SANITIZE)
  add_compile_options(-fsanitize=${PGNCHECK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${PGNCHECK_SANITIZE})
endif()

# Make this depend on any target that generates C++ at build time: clang-tidy needs those files, and no other.
add_custom_target(pgncheck_generated)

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

add_subdirectory(diagnostics)
add_subdirectory(lexer)
add_subdirectory(parser)
add_subdirectory(app)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
