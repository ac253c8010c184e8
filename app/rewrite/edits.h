#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "diagnostics/diagnostic.h"

namespace pgncheck {

// `text` with the fixes made. They lie within it, and do not overlap.
inline std::string edited(Span text, std::vector<Fix> fixes) {
  std::stable_sort(fixes.begin(), fixes.end(), [](const Fix& one, const Fix& other) {
    return std::pair(one.span.begin, one.span.end) < std::pair(other.span.begin, other.span.end);
  });
  std::string result;
  for (const Fix& fix : fixes) {
    result.append(text.begin, fix.span.begin).append(fix.text);
    text.begin = fix.span.end;
  }
  return result.append(text.text());
}

}  // namespace pgncheck
