# Writes OUTPUT, a C++ file that defines locales(), from the .po files in FOLDER. Their strings and their rule for plurals
# are C already, so only the keywords between them change.
set(tables "")
set(list "{\"en\", [](std::int64_t) -> std::size_t { return 0; }, {}}")
file(GLOB files ${FOLDER}/*.po)
foreach(file IN LISTS files)
  cmake_path(GET file STEM code)
  file(READ ${file} po)
  string(REPLACE "\"\n\"" "" po "\n${po}")
  string(REGEX MATCH "plural=([^;]*);" _ "${po}")
  string(APPEND list ",\n{\"${code}\", []([[maybe_unused]] std::int64_t n) -> std::size_t { return ${CMAKE_MATCH_1}; }, in_${code}}")
  # A fuzzy entry is a tool's guess, which no translator has confirmed.
  string(REGEX REPLACE "\n#,[^\n]*fuzzy[^\n]*(\n#[^~\n][^\n]*|\nmsgid[^\n]*)*(\nmsgstr[^\n]*)+" "" po "${po}")
  string(REGEX REPLACE "\n(#|msgid_plural )[^\n]*" "" po "${po}")
  string(REPLACE "\nmsgid " "}},\n{" po "${po}")
  string(REGEX REPLACE "\nmsgstr(\\[0\\])? " ", {" po "${po}")
  string(REGEX REPLACE "\nmsgstr\\[[1-5]\\] " ", " po "${po}")
  string(APPEND tables "constexpr Translation in_${code}[] = {{\"\", {${po}}}};\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"diagnostics/translation.h\"
#pragma GCC diagnostic ignored \"-Wtrigraphs\"
namespace pgncheck {
${tables}
std::span<const Locale> locales() {
  static const Locale all[] = {${list}};
  return all;
}
}
")
