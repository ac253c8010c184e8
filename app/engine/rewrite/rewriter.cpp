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
  }
  return sections;
}

std::vector<Section> Rewriter::rewrite_whole(const Window& window) {
  std::vector<Section> sections = rewrite(window);
  Placer placer(output_);
  for (Section& section : sections) section.text.insert(0, placer.place(section, false));
  return sections;
}

std::string Rewriter::rewrite(std::string_view pgn) {
  std::string text;
  const Window window = whole_window(pgn, options_);
  for (const Section& section : rewrite_whole(window)) text += section.text;
  return text;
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
