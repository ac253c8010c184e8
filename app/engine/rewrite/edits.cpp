#include "app/engine/rewrite/edits.h"

namespace pgncheck {
namespace {

template <class Keep, class Add>
void apply_in_order(Span text, std::vector<Fix>& fixes, Keep keep, Add add) {
  std::stable_sort(fixes.begin(), fixes.end(), [](const Fix& one, const Fix& other) {
    return std::pair(one.span.begin, one.span.end) < std::pair(other.span.begin, other.span.end);
  });
  for (const Fix& fix : fixes) {
    keep(Span{text.begin, fix.span.begin});
    add(fix.text);
    text.begin = fix.span.end;
  }
  keep(text);
}

}  // namespace

std::string edited(Span text, std::vector<Fix> fixes) {
  std::string made;
  apply_in_order(
      text, fixes, [&](Span kept) { made += kept.text(); }, [&](const std::string& added) { made += added; });
  return made;
}

ByteOrigins edited(const ByteOrigins& origins, Span text, std::vector<Fix> fixes) {
  ByteOrigins made;
  const auto keep = [&](Span kept) {
    for (auto at = static_cast<std::uint32_t>(kept.begin - text.begin); text.begin + at < kept.end; ++at)
      made.push_back(origins.empty() ? at : origins[at]);
  };
  apply_in_order(text, fixes, keep,
                 [&](const std::string& added) { made.resize(made.size() + added.size(), added_byte); });
  return made;
}

}  // namespace pgncheck
