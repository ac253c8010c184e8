#pragma once

#include "app/rewrite/rewriter.h"

namespace pgncheck {

// What was read of one game, without pointers into its text.
struct Outline {
  std::size_t size;  // without the white space after it
  std::uint32_t plies;
  std::uint32_t captures;
  Outcome outcome;
  bool valid;

  static Outline of(const Game& game);
  bool operator==(const Outline&) const = default;
};

// The text around a game. Where a game ends can depend on what follows it, so a new text for the game is tried here.
class Surroundings {
 public:
  // `options` are those that the section was read with.
  Surroundings(const Section& section, const ParseOptions& options);

  // The games that start in `text`, when it stands in the game's place.
  Window read(std::string_view text, const ParseOptions& options) const;
  Window read(std::string_view text, const ParseOptions& options, Observer& observer) const;

  // Whether a text that was read is one whole game, and leaves the games on both sides as they were.
  bool fits(const Window& reading) const;

 private:
  Window place(std::string_view text) const;
  std::vector<Outline> neighbours(const Window& placed) const;

  const Section& section_;
  ParseOptions options_;
  std::string_view after_;
  std::vector<Outline> neighbours_;
};

}  // namespace pgncheck
