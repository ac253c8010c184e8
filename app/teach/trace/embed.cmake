# Writes OUTPUT, a C++ file that defines what page_files.h declares. SCRIPTS are ES modules, each after those that it
# imports; without their import lines and the word "export" they are one script.
function(define name text)
  string(HEX "${text}" digits)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
  file(APPEND ${OUTPUT} "const std::string_view ${name} = \"${escaped}\";\n")
endfunction()

file(WRITE ${OUTPUT} "#include \"app/teach/trace/page_files.h\"\n\n#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n\n")
file(APPEND ${OUTPUT} "namespace pgncheck {\n")

file(READ page.html html)
define(page_html "${html}")
file(READ theme.css theme)
file(READ page.css css)
define(page_css "${theme}${css}")

set(script "")
foreach(name IN LISTS SCRIPTS)
  file(READ ${name} module)
  string(REGEX REPLACE "\nimport [^;]*;" "" module "\n${module}")
  string(REPLACE "\nexport " "\n" module "${module}")
  string(APPEND script "${module}")
endforeach()
define(page_script "${script}")

file(APPEND ${OUTPUT} "}\n")
