pgncheck_library(pgncheck_trace pgncheck_grammar pgncheck_read)

set(scripts dom.js words.js address.js board.js model.js values.js source.js rules.js stack.js inspector.js narration.js
            layout.js boxes.js tree.js main.js)
set(page_files page.html theme.css page.css ${scripts})
list(TRANSFORM page_files PREPEND ${PROJECT_SOURCE_DIR}/app/web/trace/)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
add_custom_command(OUTPUT ${embedded}
                   COMMAND ${CMAKE_COMMAND} -DOUTPUT=${embedded} "-DSCRIPTS=${scripts}" -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
                   WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/app/web/trace
                   DEPENDS embed.cmake ${page_files}
                   VERBATIM)
target_sources(pgncheck_trace PRIVATE ${embedded})
# On its own, so that a change to the page compiles nothing else.
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
pgncheck_optimise_lightly(pgncheck_trace)
