#include "app/cli/lsp/structure.h"

#include "app/engine/tabulate/game_text.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck::lsp {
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

std::vector<OutlineItem> outline(const Analysis& analysis) {
  std::vector<OutlineItem> items;
  Batch batch;
  Buffer report;
  for (const Segment& segment : analysis.segments()) {
    parse(analysis.text(), analysis.stretch_of(segment), analysis.options(), batch);
    for (const Game& game : batch.games) {
      report.clear();
      append_game_text(report, batch, game, items.size() + 1, false);
      const Span span{game.span.begin, Text::trim_blanks(game.span.begin, game.span.end)};
      const std::span<const Tag> tags = batch.tags_of(game);
      items.push_back({.span = span,
                       .heading = tags.empty() ? Span::at(std::min(game.start, span.end))
                                               : Span{game.start, std::min(tags.front().whole.end, span.end)},
                       .name = std::string(report.text().substr(0, report.text().find('\n'))),
                       .detail = event_and_date(tags)});
    }
  }
  return items;
}

std::vector<Fold> folds(const Analysis& analysis, std::size_t most) {
  ParseOptions options = analysis.options();
  options.legal = options.keep_lists = false;
  FoldFinder finder(analysis.text());
  TreeBuilder builder([&](const Tree& tree) { finder.add(tree); });
  Batch batch;
  for (const Segment& segment : analysis.segments())
    parse(analysis.text(), analysis.stretch_of(segment), options, batch, builder);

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

}  // namespace pgncheck::lsp
