#pragma once

#include "app/engine/fmt/game_writer.h"
#include "app/engine/rewrite/rewriter.h"

namespace pgncheck {

// Writes games anew. One that has errors, or would not read back with the same Meaning, is copied.
class Formatter : public Rewriter {
 public:
  explicit Formatter(const ParseOptions& options, const FormatOptions& format = {});

 private:
  // One game, as it was read.
  struct Draft {
    TreeBuilder builder;
    Window window;
  };

  void rewrite_game(const Window& window, Section& section) override;
  std::string copy(Span source, bool precedes_game) const override;

  bool format_plainly(const Window& window, Section& section);
  bool read_source(std::string_view game);
  bool format(std::string_view game, Caution caution, std::string& text);
  bool read(Draft& draft, std::string_view text, const Reading& reading);

  FormatOptions format_;
  bool only_lays_out_;
  // These keep their memory from game to game.
  Draft source_;
  Draft written_;
  PlainGame plain_;
  GameWriter writer_;
  Batch replay_;
  std::optional<TagChanges> changes_;  // of the game at hand
};

inline std::string formatted(std::string_view pgn, const ParseOptions& options, const FormatOptions& format = {}) {
  return Formatter(options, format).rewrite(pgn);
}

}  // namespace pgncheck
