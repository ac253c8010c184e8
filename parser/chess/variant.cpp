#include "parser/chess/variant.h"

#include <string>

namespace pgncheck::chess {

Variant classify_variant(std::string_view tag_value) {
  std::string name;
  for (const char c : tag_value) {
    if (c == ' ' || c == '\t' || c == '-' || c == '_') continue;
    name += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  for (const std::string_view known : {"", "standard", "fromposition", "chess", "normal", "standardchess"}) {
    if (name == known) return Variant::standard;
  }
  for (const std::string_view known :
       {"chess960", "960", "fischerandom", "fischerrandom", "fischerandomchess", "fischerrandomchess", "frc"}) {
    if (name == known) return Variant::chess960;
  }
  return Variant::unsupported;
}

}  // namespace pgncheck::chess
