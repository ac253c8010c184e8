if(NOT PGNCHECK_PYTHON)
  return()
endif()

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(_native STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(_native PRIVATE pgncheck_bindings)
target_compile_definitions(_native PRIVATE PGNCHECK_VERSION="${PROJECT_VERSION}")
set(nanobind nanobind-static)
if(TARGET nanobind-static-abi3)
  set(nanobind nanobind-static-abi3)
endif()
target_compile_options(${nanobind} PRIVATE -w)
set_target_properties(${nanobind} PROPERTIES UNITY_BUILD OFF)

install(TARGETS _native DESTINATION pgncheck COMPONENT wheel EXCLUDE_FROM_ALL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data/examples ${PROJECT_SOURCE_DIR}/data/teaching
        DESTINATION ${SKBUILD_DATA_DIR}/share/pgncheck USE_SOURCE_PERMISSIONS COMPONENT wheel EXCLUDE_FROM_ALL)
install(PROGRAMS $<TARGET_FILE:pgncheck> DESTINATION ${SKBUILD_SCRIPTS_DIR}/. COMPONENT wheel EXCLUDE_FROM_ALL)
