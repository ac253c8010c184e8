#include "app/engine/fmt/format_options.h"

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
           {"clocks", &strip_clocks}});
}

void FormatOptions::keep(std::string_view part) {
  turn_on(true, part, {{"glyphs", &keep_glyphs}, {"paragraphs", &keep_paragraphs}});
}

}  // namespace pgncheck
