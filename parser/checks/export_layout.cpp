// The export format's rules for white space. Only a game's first fault is reported: one rewrite mends them all.

#include "diagnostics/messages.h"
#include "parser/checks/export_format.h"

namespace pgncheck {
namespace {

constexpr std::size_t longest_line = 79;

struct LayoutFault {
  const char* at;
  Message message;
};

std::size_t characters_in(Span span) {
  std::size_t count = 0;
  for (const char* at = span.begin; at < span.end; at += decode(at, span.end).size) ++count;
  return count;
}

std::optional<LayoutFault> tag_layout_fault(const Text& text, std::span<const Tag> tags, const char* movetext) {
  for (const Tag& tag : tags) {
    const bool is_tight =
        tag.name.begin == tag.whole.begin + 1 && text.has(tag.name.end, " \"") && text.has(tag.value.end, "\"]");
    if (!is_tight || !text.is_line_start(tag.whole.begin) || !is_line_break(*tag.whole.end))
      return {{tag.whole.begin, msg::layout_tag()}};
    if (&tag != tags.data() && text.line_breaks_before(tag.whole.begin) > 1)
      return {{tag.whole.begin, msg::layout_gap_in_tags()}};
  }
  if (!tags.empty() && text.line_breaks_before(text.skip_blanks(tags.back().whole.end)) != 2)
    return {{movetext, msg::layout_gap_after_tags()}};
  return std::nullopt;
}

std::optional<LayoutFault> character_fault(Span game) {
  const char* const found = std::find_if(
      game.begin, game.end, [](char byte) { return (byte_at(&byte) < ' ' && !is_line_break(byte)) || byte == '\x7F'; });
  if (found == game.end) return std::nullopt;
  return {{found, *found == '\t' ? msg::layout_tab() : msg::layout_control()}};
}

// Whether `next`, with all that touches it, would have fitted on the line that ends at `end`.
bool would_fit(const Text& text, const char* end, const TreeNode& next) {
  const char* begin = end;
  while (!text.is_line_start(begin) && end - begin < std::ptrdiff_t{4 * longest_line}) --begin;
  const Span word{next.span.begin, std::find_if(next.span.end, text.end(), is_blank)};
  return characters_in({begin, end}) + 1 + characters_in(word) <= longest_line;
}

std::optional<LayoutFault> spacing_fault(const Text& text, const std::vector<const TreeNode*>& nodes) {
  const auto has_own_line_end = [](const TreeNode& node) {
    return node.is(NodeKind::escape_line) || *node.span.begin == ';';
  };
  if (!nodes.empty() && nodes.front()->span.begin > text.begin() && nodes.front()->span.begin[-1] == ' ')
    return {{nodes.front()->span.begin, msg::layout_leading_space()}};
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    const TreeNode& last = *nodes[index - 1];
    const TreeNode& next = *nodes[index];
    const std::string_view gap = Span{last.span.end, next.span.begin}.text();
    if (gap.empty() || gap == " ") continue;
    if (std::none_of(gap.begin(), gap.end(), is_line_break)) return {{gap.data(), msg::layout_double_space()}};
    if (gap.front() == ' ') return {{gap.data(), msg::layout_trailing_space()}};
    if (gap.back() == ' ') return {{next.span.begin, msg::layout_leading_space()}};
    if (text.line_breaks_before(next.span.begin) > 1) return {{next.span.begin, msg::layout_gap_in_moves()}};
    if (!has_own_line_end(last) && !next.is(NodeKind::escape_line) && would_fit(text, last.span.end, next))
      return {{next.span.begin, msg::layout_unfilled_line()}};
  }
  return std::nullopt;
}

std::optional<LayoutFault> ending_fault(const Text& text, Span game) {
  const char* const end = Text::trim_blanks(game.begin, game.end);
  if ((game.end != text.end() || text.ends_at_fence()) && text.line_breaks_before(game.end) != 2)
    return {{end, msg::layout_gap_after_game()}};
  if (std::find(end, game.end, ' ') != game.end) return {{end, msg::layout_trailing_space()}};
  return std::nullopt;
}

void check_line_lengths(Context& context, Span movetext) {
  std::size_t characters = 0;
  for (const char* at = movetext.begin; at < movetext.end; at += context.text.character(at).size) {
    characters = is_line_break(*at) ? 0 : characters + 1;
    if (characters != longest_line + 1) continue;
    const char* const end = std::find_if(at, movetext.end, is_line_break);
    context.faults.report(Code::long_line, {at, end}, msg::long_line());
  }
}

}  // namespace

std::vector<const TreeNode*> movetext_of(const Tree& tree, const char* movetext) {
  std::vector<const TreeNode*> nodes;
  for (const TreeNode* node = &tree.root() + 1; node != tree.root().next_sibling();) {
    if (node->span.begin >= movetext && !node->is(NodeKind::variation) && !node->span.empty()) nodes.push_back(node);
    node = node->is(NodeKind::comment) ? node->next_sibling() : node + 1;
  }
  return nodes;
}

void check_export_layout(Context& context, const Game& game, const Tree& tree) {
  const Text& text = context.text;
  const char* const movetext = context.header.movetext;
  std::optional<LayoutFault> fault = tag_layout_fault(text, tree.tags, movetext);
  if (!fault) fault = character_fault(game.span);
  if (!fault) fault = ending_fault(text, game.span);
  if (!fault) fault = spacing_fault(text, movetext_of(tree, movetext));
  if (fault) context.faults.report(Code::export_layout, Span::at(fault->at), fault->message);
  check_line_lengths(context, {movetext, game.span.end});
}

}  // namespace pgncheck
