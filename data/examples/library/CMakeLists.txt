cmake_minimum_required(VERSION 3.25)
project(example CXX)

if(PGNCHECK_CHECKOUT)
  add_subdirectory(${PGNCHECK_CHECKOUT} pgncheck)
else()
  find_package(pgncheck REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE pgncheck::pgncheck)
