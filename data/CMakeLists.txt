install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_DATADIR}/pgncheck USE_SOURCE_PERMISSIONS
        REGEX "data/(\\./)?CMakeLists.txt" EXCLUDE
        PATTERN node_modules EXCLUDE)

if(NOT TARGET pgncheck OR PGNCHECK_SANITIZE)
  return()
endif()

# The program writes its own man page and shell completions, so they cannot fall behind its options.
function(pgncheck_generate kind file)
  add_custom_command(OUTPUT ${file} COMMAND pgncheck --generate ${kind} --lang en > ${file} DEPENDS pgncheck VERBATIM)
endfunction()

pgncheck_generate(man pgncheck.1)
pgncheck_generate(bash pgncheck.bash)
pgncheck_generate(zsh _pgncheck)
pgncheck_generate(fish pgncheck.fish)
add_custom_target(pgncheck_manuals ALL DEPENDS pgncheck.1 pgncheck.bash _pgncheck pgncheck.fish)

set(generated ${CMAKE_CURRENT_BINARY_DIR})
install(FILES ${generated}/pgncheck.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/pgncheck.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME pgncheck)
install(FILES ${generated}/pgncheck.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)

# Under /usr, Debian's zsh looks in a folder of its own. The prefix is known only when installing or packing.
install(CODE [[
  set(zsh_folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES "/usr$" AND EXISTS /etc/debian_version)
    set(zsh_folder vendor-completions)
  endif()
]])
install(FILES ${generated}/_pgncheck DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/\${zsh_folder}")
