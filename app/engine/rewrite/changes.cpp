#include "app/engine/rewrite/changes.h"

#include <algorithm>
#include <dtl/dtl.hpp>
#include <vector>

namespace pgncheck {

void for_each_change(std::span<const std::string_view> old_pieces, std::span<const std::string_view> new_pieces,
                     const std::function<void(Change, std::string_view piece)>& take) {
  // dtl's time and memory grow with the product of the two lengths, so it gets a slice of each list at a time.
  constexpr std::size_t slice = 500;
  const auto front = [&](std::span<const std::string_view> pieces) {
    return std::vector(pieces.data(), pieces.data() + std::min(slice, pieces.size()));
  };
  const auto is_kept = [](const auto& step) { return step.second.type == dtl::SES_COMMON; };
  while (!old_pieces.empty() || !new_pieces.empty()) {
    dtl::Diff<std::string_view> diff(front(old_pieces), front(new_pieces));
    diff.compose();
    auto steps = diff.getSes().getSequence();
    // What follows the last kept piece may have its match in the next slice.
    const auto last_kept = std::find_if(steps.rbegin(), steps.rend(), is_kept);
    if (last_kept != steps.rend()) steps.erase(last_kept.base(), steps.end());
    for (auto run = steps.begin(); run != steps.end();) {
      const auto end = std::find_if(run + 1, steps.end(), is_kept);
      std::stable_partition(run, end, [](const auto& step) { return step.second.type != dtl::SES_ADD; });
      run = end;
    }
    for (const auto& [piece, step] : steps) {
      take(step.type == dtl::SES_COMMON ? Change::kept
           : step.type == dtl::SES_ADD  ? Change::added
                                        : Change::removed,
           piece);
      if (step.type != dtl::SES_ADD) old_pieces = old_pieces.subspan(1);
      if (step.type != dtl::SES_DELETE) new_pieces = new_pieces.subspan(1);
    }
  }
}

}  // namespace pgncheck
