# Fits Debian's static libraries for a program, and for shared objects, that need no other library.

# Gives the imported `target` a copy of its archive, changed by these options of objcopy.
function(pgncheck_edit_archive target archive)
  cmake_path(GET archive FILENAME name)
  set(copy ${CMAKE_CURRENT_BINARY_DIR}/${name})
  execute_process(COMMAND ${CMAKE_OBJCOPY} -p ${ARGN} ${archive} ${copy} COMMAND_ERROR_IS_FATAL ANY)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${copy} IMPORTED_LOCATION_RELEASE ${copy})
endfunction()

# Nettle would only decrypt, which needs a password, and we never give one.
pgncheck_edit_archive(LibArchive::LibArchive ${LibArchive_LIBRARY} --wildcard --weaken-symbol=nettle_*)
target_link_libraries(LibArchive::LibArchive INTERFACE BZip2::BZip2 LibLZMA::LibLZMA PkgConfig::zstd ZLIB::ZLIB)

# libbz2 reaches the standard streams in a way that only a program may. It gets variables of ours in their place.
set(renamings "")
set(variables "")
foreach(stream IN ITEMS stdin stdout stderr)
  list(APPEND renamings --redefine-sym=${stream}=bzip2_${stream})
  string(APPEND variables "std::FILE* bzip2_${stream} = ${stream};\n")
endforeach()
pgncheck_edit_archive(BZip2::BZip2 ${BZIP2_LIBRARY_RELEASE} ${renamings})
file(CONFIGURE OUTPUT bzip2_streams.cpp CONTENT "#include <cstdio>\n${variables}")
add_library(bzip2_streams STATIC ${CMAKE_CURRENT_BINARY_DIR}/bzip2_streams.cpp)
target_link_libraries(BZip2::BZip2 INTERFACE bzip2_streams)

# Python may have loaded another zlib, and the two must not meet.
target_link_options(pgncheck_input INTERFACE LINKER:--exclude-libs,ALL)
