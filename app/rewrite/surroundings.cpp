#include "app/rewrite/surroundings.h"

namespace pgncheck {

Outline Outline::of(const Game& game) {
  const Span text{game.span.begin, Text::trim_blanks(game.span.begin, game.span.end)};
  return {text.size(), game.plies, game.captures.count, game.outcome, game.valid};
}

Surroundings::Surroundings(const Section& section, const ParseOptions& options) : section_(section), options_(options) {
  const std::string_view rest = Span{section.text.end, section.window.text.end()}.text();
  // A window's margin is nearly always enough. What lies in the rest of it always is.
  for (std::size_t size = window_margin;; size *= 8) {
    after_ = rest.substr(0, size);
    const Window reading = read(section.text.text(), options);
    const std::vector<Game>& games = reading.batch.games;
    if (size >= rest.size() || (games.size() == 1 && Outline::of(games.front()) == Outline::of(*section.game))) {
      neighbours_ = neighbours(reading);
      return;
    }
  }
}

Window Surroundings::read(std::string_view text, const ParseOptions& options) const {
  Window window = place(text);
  parse(window.text, window.stretch, options, window.batch);
  return window;
}

Window Surroundings::read(std::string_view text, const ParseOptions& options, Observer& observer) const {
  Window window = place(text);
  parse(window.text, window.stretch, options, window.batch, observer);
  return window;
}

bool Surroundings::fits(const Window& reading) const {
  return reading.batch.games.size() == 1 && reading.batch.end == reading.stretch.stop &&
         neighbours(reading) == neighbours_;
}

Window Surroundings::place(std::string_view text) const {
  Window window{.origin = section_.origin, .unit = section_.window.unit};
  window.text.make_room(section_.previous.size() + text.size() + after_.size());
  for (const std::string_view part : {section_.previous, text, after_}) window.text.append(part);
  window.text.seal(true);
  const char* const begin = window.text.begin() + section_.previous.size();
  window.stretch = {.begin = begin, .stop = begin + text.size()};
  return window;
}

std::vector<Outline> Surroundings::neighbours(const Window& placed) const {
  const ParseOptions options{.reading = options_.reading, .legal = options_.legal, .keep_lists = false};
  const char* const next = placed.stretch.stop;
  std::vector<Outline> outlines;
  Batch batch;
  for (const Stretch stretch : {Stretch{placed.text.start(), placed.stretch.begin}, Stretch{next, next + 1}}) {
    parse(placed.text, stretch, options, batch);
    std::transform(batch.games.begin(), batch.games.end(), std::back_inserter(outlines), Outline::of);
  }
  return outlines;
}

}  // namespace pgncheck
