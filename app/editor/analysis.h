#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "app/engine/tabulate/totals.h"
#include "parser/parse.h"

namespace pgncheck::editor {

inline bool touch(Span one, Span other) { return one.begin <= other.end && other.begin <= one.end; }

// What was found from one fence to a later one.
struct CheckedSpan {
  Span span;
  std::vector<Diagnostic> diagnostics;
  File totals;
};

// A document, parsed. After an edit only the spans near it, and those whose fences it moved, are parsed again.
class Analysis {
 public:
  explicit Analysis(ParseOptions options, std::size_t span_size = std::size_t{32} * 1024)
      : options_(std::move(options)), span_size_(span_size) {}

  // Returns how many bytes it parsed.
  std::size_t update(std::string_view text);

  const Text& text() const { return text_; }
  const ParseOptions& options() const { return options_; }
  const std::vector<CheckedSpan>& checked() const { return checked_; }
  const char* last_edit() const { return text_.begin() + last_edit_; }
  // A cursor is on the character that follows it. This is where that ends, or the text does.
  const char* past(const char* cursor) const { return std::min(cursor + 1, text_.end()); }
  Totals totals() const;

  // Games count from 1. This is the last that starts before `place`, or 0.
  std::uint64_t game_before(const char* place) const;

  // These two read games again, since no more than their diagnostics and totals are kept. Neither looks for repairs.
  using GameVisitor = std::function<void(const Batch& batch, const Game& game, std::uint64_t index)>;
  void for_each_game(std::uint64_t first, std::uint64_t last, const GameVisitor& visit) const;
  // Gives `builder` all the games that touch `span`, and some around them. If `legal`, their trees have positions.
  void build_trees(Span span, bool legal, TreeBuilder builder) const;

 private:
  std::vector<CheckedSpan> take_unaffected(const Text& old);
  ParseOptions options_for_rereading() const;

  ParseOptions options_;
  std::size_t span_size_;
  Text text_;
  Text spare_;  // the text before, whose memory serves the next one
  std::vector<CheckedSpan> checked_;
  std::size_t last_edit_ = 0;
};

}  // namespace pgncheck::editor
