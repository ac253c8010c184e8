#pragma once

// The ways into the parser.

#include "lexer/text.h"
#include "parser/batch.h"
#include "parser/options.h"
#include "parser/tree_builder.h"

namespace pgncheck {

// A game counts as read only if it looked at nothing in the last `window_margin` bytes of a window that more input
// follows, and a window keeps that many bytes before its first game. So no result depends on where windows are cut.
inline constexpr std::size_t window_margin = 1024;

// The games that start from `begin` on, and before `stop`.
struct Stretch {
  const char* begin = nullptr;
  const char* stop = nullptr;
  bool starts_input = false;
  bool is_largest_window = false;  // it cannot grow, so take what looking ahead found in it
  bool is_cut_short = false;       // the input broke off, and that is reported elsewhere
  bool only_measure = false;       // keep no diagnostics

  static Stretch all_of(const Text& text) { return {text.start(), text.end(), true}; }
};

// Replaces what `batch` holds.
void parse(const Text& text, Stretch stretch, const ParseOptions& options, Batch& batch);

// An observer also sees a game that turns out not to be whole, so give it the end of the input or a stretch of games
// that a parse without one has read.
void parse(const Text& text, Stretch stretch, const ParseOptions& options, Batch& batch, Observer& observer);
void parse(const Text& text, Stretch stretch, const ParseOptions& options, Batch& batch, TreeBuilder& builder);

inline Batch parse(const Text& text, const ParseOptions& options = {}) {
  Batch batch;
  parse(text, Stretch::all_of(text), options, batch);
  return batch;
}

}  // namespace pgncheck
