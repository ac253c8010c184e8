#include "diagnostics/nearest.h"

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

std::string_view nearest_name(std::string_view written, std::span<const std::string_view> names) {
  const std::string wanted = case_folded(written);
  std::string_view nearest;
  std::size_t least = std::min<std::size_t>(3, wanted.size() / 2) + 1;
  for (const std::string_view name : names) {
    const std::string candidate = case_folded(name);
    const std::size_t distance =
        std::min(edit_distance(wanted, candidate), candidate.find(wanted) != std::string::npos ? 1 : least);
    if (distance >= least) continue;
    least = distance;
    nearest = name;
  }
  return nearest;
}

}  // namespace pgncheck
