#include "app/editor/structure.h"

#include "lexer/tags/tag_lines.h"

namespace pgncheck::editor {
namespace {

std::string event_and_date(std::span<const Tag> tags) {
  std::string detail;
  for (const std::string_view name : {"Event", "Date"}) {
    const Tag* const tag = find_tag(tags, name);
    if (tag != nullptr && tag->value.text().find_first_not_of("?. ") != std::string_view::npos)
      detail += (detail.empty() ? "" : ", ") + printable(unescaped(tag->value));
  }
  return detail;
}

std::string_view highlight_of(const TreeNode& node) {
  switch (node.kind) {
    case NodeKind::tag: return "tag";
    case NodeKind::number: return "number";
    case NodeKind::comment:
    case NodeKind::escape_line: return "comment";
    case NodeKind::variation: return "variation";
    case NodeKind::result: return "result";
    case NodeKind::move:
    case NodeKind::mention: return node.move.head.captures ? "capture" : "";
    default: return "";
  }
}

class FoldFinder {
 public:
  explicit FoldFinder(const Text& text) : locator_(text.locator()) {}

  void add(const Tree& tree) {
    for (const TreeNode& node : tree.nodes) {
      if (!node.is_leaf()) add(node.span, node.is(NodeKind::comment));
      if (node.is(NodeKind::tag) && node.span.begin == tree.game.start)
        add({node.span.begin, tree.tags.back().whole.end}, false);
    }
  }

  std::vector<Fold> found;

 private:
  void add(Span span, bool is_comment) {
    span.end = Text::trim_unseen(span.begin, span.end);
    const std::size_t first_line = line_of(span.begin);
    // Folds may nest but not overlap, so one that ends on this line gives it up.
    for (; !open_.empty() && open_.back().second <= span.begin; open_.pop_back()) {
      if (Fold& earlier = found[open_.back().first]; earlier.last_line == first_line) --earlier.last_line;
    }
    const std::size_t last_line = line_of(span.end);
    if (last_line == first_line) return;
    open_.emplace_back(found.size(), span.end);
    found.push_back({first_line, last_line, open_.size(), is_comment});
  }

  std::size_t line_of(const char* place) { return locator_.locate(place).line - 1; }

  Locator locator_;
  std::vector<std::pair<std::size_t, const char*>> open_;  // with where each ends
};

}  // namespace

OutlineItem outline_of(const Batch& batch, const Game& game) {
  const Span span{game.span.begin, Text::trim_blanks(game.span.begin, game.span.end)};
  const std::span<const Tag> tags = batch.tags_of(game);
  return {.span = span,
          .heading = tags.empty() ? Span::at(std::min(game.start, span.end))
                                  : Span{game.start, std::min(tags.front().whole.end, span.end)},
          .detail = event_and_date(tags)};
}

std::vector<Highlight> highlights(const Analysis& analysis, Span within) {
  std::vector<Highlight> found;
  const auto add = [&](const Tree& tree) {
    for (const TreeNode& node : tree.nodes) {
      if (!highlight_of(node).empty() && !node.span.empty() && node.span.end > within.begin &&
          node.span.begin < within.end)
        found.push_back({node.span, highlight_of(node)});
    }
  };
  analysis.build_trees(within, false, TreeBuilder(add, true));
  return found;
}

std::vector<Fold> folds(const Analysis& analysis, std::size_t most) {
  FoldFinder finder(analysis.text());
  analysis.build_trees({analysis.text().begin(), analysis.text().end()}, false,
                       TreeBuilder([&](const Tree& tree) { finder.add(tree); }));
  std::vector<Fold> found = std::move(finder.found);
  std::erase_if(found, [](const Fold& fold) { return fold.last_line <= fold.first_line; });
  if (most == 0 || found.size() <= most) return found;
  std::stable_sort(found.begin(), found.end(),
                   [](const Fold& one, const Fold& other) { return one.depth < other.depth; });
  found.resize(most);
  std::stable_sort(found.begin(), found.end(),
                   [](const Fold& one, const Fold& other) { return one.first_line < other.first_line; });
  return found;
}

}  // namespace pgncheck::editor
