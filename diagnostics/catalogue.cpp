#include "diagnostics/catalogue.h"

#include <vector>

#include "diagnostics/messages.h"
#include "diagnostics/nearest.h"
#include "diagnostics/unicode.h"

namespace pgncheck {

const Entry* find_entry(std::string_view name) {
  for (const Entry& candidate : catalogue()) {
    if (candidate.name == name) return &candidate;
  }
  return nullptr;
}

std::string_view nearest_entry_name(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Entry& candidate : catalogue()) names.push_back(candidate.name);
  return nearest_name(name, names);
}

Message unknown_name_message(std::string_view name) {
  const std::string_view nearest = nearest_entry_name(name);
  return nearest.empty() ? msg::unknown_diagnostic(excerpt(name)) : msg::mistyped_diagnostic(excerpt(name), nearest);
}

}  // namespace pgncheck
