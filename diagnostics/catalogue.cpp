#include "diagnostics/catalogue.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = std::exchange(row[at], std::min({row[at] + 1, row[at - 1] + 1, replaced}));
    }
  }
  return row.back();
}

}  // namespace

const Entry* find_entry(std::string_view name) {
  for (const Entry& candidate : catalogue()) {
    if (candidate.name == name) return &candidate;
  }
  return nullptr;
}

std::string unknown_name_message(std::string_view name) {
  const auto distance = [&](const Entry& candidate) {
    return candidate.name.find(name) != std::string_view::npos ? 1 : edit_distance(name, candidate.name);
  };
  const Entry& nearest = *std::min_element(catalogue().begin(), catalogue().end(),
                                           [&](const Entry& a, const Entry& b) { return distance(a) < distance(b); });
  return fmt::format(
      "no diagnostic is named '{}'; {}", excerpt(name),
      distance(nearest) <= 3 ? fmt::format("did you mean '{}'?", nearest.name) : "'pgncheck explain' lists them all");
}

}  // namespace pgncheck
