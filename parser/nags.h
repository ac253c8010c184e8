#pragma once

#include "lexer/spelling/spellings.h"
#include "parser/checks/export_format.h"
#include "parser/tree.h"

namespace pgncheck {

// A NAG, or a sign that is written as one.
inline bool is_nag(const TreeNode& node) {
  const bool is_escaped = node.is(NodeKind::skipped) && node.text().starts_with("\\$") && node.span.size() > 2 &&
                          std::all_of(node.span.begin + 2, node.span.end, is_digit);
  return is_escaped || node.is(NodeKind::nag) || node.is(NodeKind::annotation) ||
         (node.is(NodeKind::check) && node.flaw != Code::none);
}

// Calls `visit("$5", "!?")` for each NAG of such a node. The second text is empty unless a glyph was written.
// "!?!" gives $5 $1, and "!!!" only $3.
template <class Visit>
void for_each_nag(const TreeNode& node, Visit visit) {
  const std::string_view written = node.text().substr(node.is(NodeKind::skipped) ? 1 : 0);
  if (written.starts_with('$')) return visit(written, "");
  if (const std::string_view nag = nag_of_annotation(written); !nag.empty()) return visit(nag, written);
  const Text signs(written);
  for (auto read = read_sign(signs, signs.begin()); read; read = read_sign(signs, read->end)) {
    const Sign& sign = *read->sign;
    if (sign.kind == TokenKind::nag) visit(sign.after(node.ply.side()), "");
    if (sign.kind == TokenKind::annotation) visit(nag_of_annotation(sign.standard), sign.standard);
    if (written.find_first_not_of(written.front()) == std::string_view::npos) break;
  }
}

}  // namespace pgncheck
