#include "app/teach/rules/term.h"

#include <algorithm>

namespace pgncheck::rules {

std::string Type::text() const {
  constexpr std::string_view names[] = {"…", "number", "boolean", "text"};
  return is_list() ? R"(list of )" + item().text() : std::string(names[static_cast<int>(base)]);
}

std::optional<Type> unified(Type first, Type second) {
  if (first == second || (second.base == Type::Base::unknown && second.lists <= first.lists)) return first;
  if (first.base == Type::Base::unknown && first.lists <= second.lists) return second;
  return std::nullopt;
}

std::optional<Operation> function_named(std::string_view name) {
  const auto* const found = std::ranges::find(function_names, name);
  if (found == std::end(function_names)) return std::nullopt;
  return static_cast<Operation>(static_cast<int>(Operation::sum) + (found - std::begin(function_names)));
}

}  // namespace pgncheck::rules
