#pragma once

#include <span>

#include "diagnostics/diagnostic.h"
#include "parser/tree.h"

namespace pgncheck {

// What a game's warnings say about its nodes.
struct Doubts {
  std::span<const Diagnostic> diagnostics;  // in file order

  // Those that start in a span, or at its end.
  std::span<const Diagnostic> at(Span span) const {
    const auto first = std::partition_point(diagnostics.begin(), diagnostics.end(),
                                            [&](const Diagnostic& each) { return each.span.begin < span.begin; });
    return {first,
            std::find_if(first, diagnostics.end(), [&](const Diagnostic& each) { return each.span.begin > span.end; })};
  }

  bool has(Code code, Span span) const {
    const std::span<const Diagnostic> found = at(span);
    return std::any_of(found.begin(), found.end(), [&](const Diagnostic& each) { return each.code == code; });
  }

  // Whether the spelling of something has more than one reading.
  bool has_guess(Span span) const {
    const std::span<const Diagnostic> found = at({span.begin, span.end - 1});
    return std::any_of(found.begin(), found.end(), [](const Diagnostic& each) {
      const bool is_of_spelling =
          each.code != Code::fen_numbering && each.code != Code::result_mismatch && each.code != Code::fen_rights;
      return is_of_spelling && !each.fixes.empty() && !each.has_certain_repair();
    });
  }
  bool has_guess(const TreeNode& node) const { return has_guess(node.span); }
};

}  // namespace pgncheck
