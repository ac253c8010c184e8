#include "app/engine/rewrite/rewriter.h"

#include "app/engine/rewrite/placing.h"
#include "lexer/fences.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {

std::vector<Section> Rewriter::rewrite(const Window& window) {
  const Span covered = window.covered();
  const std::span<const Game> games = window.is_passed_over ? std::span<const Game>() : window.batch.games;
  std::vector<Section> sections;
  sections.reserve(games.size() + 2);
  const char* from = games.empty() ? covered.end : games.front().span.begin;
  // Without the space before it, a stray "%" would hide its line.
  if (!games.empty() && *from == '%' && from > window.span.begin && !window.text.is_line_start(from)) --from;
  // A byte order mark is a section of its own.
  for (const Span text : {Span{covered.begin, window.span.begin}, Span{window.span.begin, from}}) {
    if (text.empty()) continue;
    sections.push_back({.source = text, .origin = window.origin, .text = copy(text, !games.empty())});
    sections.back().is_faulty = window.is_passed_over && text.begin == window.span.begin;
  }
  if (games.empty()) return sections;
  Locator locator = window.locator();
  for (const Game& game : games) {
    sections.push_back({.source = {from, game.span.end}, .game = &game, .origin = locator.locate(from)});
    from = game.span.end;
    rewrite_game(window, sections.back());
    keep_apart(window.text, sections.back());
  }
  return sections;
}

std::string Rewriter::rewrite(std::string_view pgn) {
  std::string text;
  const Window window = whole_window(pgn, options_);
  for (const Section& section : rewrite(window)) text += section.text;
  return text;
}

// The fence after a game must outlast its new text. A closed tag, for one, could make its tags the next game's.
void Rewriter::keep_apart(const Text& text, Section& section) const {
  const Span source = section.source;
  const std::string_view next = Span{source.end, text.end()}.text().substr(0, fence_margin);
  if (next.empty()) return;
  if (parts_games_by_empty_lines()) section.text += gap_after(section.text);
  if (section.game->valid && next.starts_with('[') && ends_with_result(Span::of(section.text))) return;
  if (section.text != source.text() && !are_apart(section.text, next, output_) &&
      are_apart(source.text(), next, options_.reading))
    section.text += fence_after(section.text);
}

bool read_alone(Window& window, std::string_view text, const ParseOptions& options, TreeBuilder* builder) {
  window.text.clear();
  window.text.append(text);
  window.text.seal();
  window.span = {window.text.begin(), window.text.end()};
  if (builder != nullptr) {
    parse(window.text, window.span, options, window.batch, *builder);
  } else {
    parse(window.text, window.span, options, window.batch);
  }
  return window.batch.games.size() == 1;
}

}  // namespace pgncheck
