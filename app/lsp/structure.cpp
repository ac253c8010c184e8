#include "app/lsp/structure.h"

#include "app/report/game_text.h"
#include "lexer/tag_lines.h"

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

class FoldFinder : public Observer {
 public:
  explicit FoldFinder(const Text& text) : locator_(text.locator()) {}

  std::vector<Fold> found;

 private:
  static bool can_fold(Symbol symbol) {
    return symbol == Symbol::game || symbol == Symbol::tags || symbol == Symbol::comment || symbol == Symbol::variation;
  }

  void enter(Symbol symbol, const Inherited& /*inherited*/, const Token& lookahead) override {
    if (!can_fold(symbol)) return;
    const std::size_t line = line_of(lookahead.span.begin);
    // Folds may nest but not overlap, so one that ends on this line gives it up.
    for (auto earlier = closed_.rbegin(); earlier != closed_.rend() && found[*earlier].last_line == line; ++earlier)
      --found[*earlier].last_line;
    closed_.clear();
    open_.push_back(found.size());
    found.push_back({.first_line = line, .depth = open_.size(), .is_comment = symbol == Symbol::comment});
    end_ = std::max(end_, lookahead.span.begin);
  }

  void exit(Symbol symbol, const Synthesized& /*synthesized*/) override {
    if (!can_fold(symbol)) return;
    Fold& fold = found[open_.back()];
    fold.last_line = line_of(end_);
    if (fold.last_line > fold.first_line) {
      closed_.push_back(open_.back());
    } else {
      found.resize(open_.back());
    }
    open_.pop_back();
  }

  void token(const Token& token) override { skip(token.span); }
  void skip(Span text) override {
    if (!text.empty()) end_ = Text::trim_blanks(text.begin, text.end);
  }

  std::size_t line_of(const char* place) { return locator_.locate(place).line - 1; }

  Locator locator_;
  const char* end_ = nullptr;  // of what has been read
  std::vector<std::size_t> open_;
  std::vector<std::size_t> closed_;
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
  Batch batch;
  for (const Segment& segment : analysis.segments())
    parse(analysis.text(), analysis.stretch_of(segment), options, batch, finder);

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
