#include "app/engine/fmt/format_options.h"

#include <fmt/format.h>

#include <map>
#include <stdexcept>

#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

void turn_on(std::string_view option, std::string_view part, const std::map<std::string_view, bool*>& parts) {
  if (parts.contains(part)) {
    *parts.at(part) = true;
    return;
  }
  std::string names;
  for (const auto& [name, is_on] : parts) names.append(names.empty() ? "" : ", ").append(name);
  throw std::invalid_argument(fmt::format("{} takes any of {}, not '{}'", option, names, excerpt(part)));
}

}  // namespace

void FormatOptions::strip(std::string_view part) {
  turn_on("--strip", part,
          {{"comments", &strip_comments},
           {"variations", &strip_variations},
           {"nags", &strip_nags},
           {"clocks", &strip_clocks}});
}

void FormatOptions::keep(std::string_view part) {
  turn_on("--keep", part, {{"glyphs", &keep_glyphs}, {"paragraphs", &keep_paragraphs}});
}

}  // namespace pgncheck
