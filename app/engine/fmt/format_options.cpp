#include "app/engine/fmt/format_options.h"

#include <fmt/format.h>

#include <map>

#include "app/engine/fmt/messages.h"
#include "diagnostics/failure.h"

namespace pgncheck {
namespace {

void turn_on(bool keeps, std::string_view part, const std::map<std::string_view, bool*>& parts) {
  if (parts.contains(part)) {
    *parts.at(part) = true;
    return;
  }
  std::string names;
  for (const auto& [name, is_on] : parts) names.append(names.empty() ? "" : ", ").append(name);
  throw Refusal(msg::unknown_part(keeps, names, excerpt(part)));
}

}  // namespace

void FormatOptions::strip(std::string_view part) {
  turn_on(false, part,
          {{"comments", &strip_comments},
           {"variations", &strip_variations},
           {"nags", &strip_nags},
           {"clocks", &strip_clocks},
           {"evals", &strip_evals},
           {"tags", &strip_tags}});
}

void FormatOptions::keep(std::string_view part) {
  turn_on(true, part, {{"glyphs", &keep_glyphs}, {"paragraphs", &keep_paragraphs}});
}

std::vector<std::string_view> notation_names() {
  std::vector<std::string_view> names = {"long", "uci", "figurine"};
  for (const Language& language : languages) names.push_back(language.code);
  return names;
}

void FormatOptions::spell(std::string_view name) {
  const std::vector<std::string_view> names = notation_names();
  if (std::ranges::count(names, name) == 0)
    throw Refusal(msg::unknown_notation(fmt::to_string(fmt::join(names, ", ")), excerpt(name)));
  letters = find_language(name);
  notation = name == "long"       ? Notation::long_algebraic
             : name == "uci"      ? Notation::uci
             : name == "figurine" ? Notation::figurine
                                  : Notation::san;
}

}  // namespace pgncheck
