#pragma once

#include <cstdint>
#include <random>
#include <string>

namespace pgncheck::test {

struct KnownGame {
  std::string text;
  std::uint32_t plies = 0;
  std::uint32_t captures = 0;
  std::string result;
};

// Writes random games of the core language, and counts what it writes. It shares no code with the parser.
class CoreGames {
 public:
  explicit CoreGames(unsigned seed) : random_(seed) {}

  KnownGame next();

 private:
  bool one_in(unsigned count) { return random_() % count == 0; }
  char pick(std::string_view from) { return from[random_() % from.size()]; }
  std::string pick(std::initializer_list<const char*> from) { return from.begin()[random_() % from.size()]; }

  void blank();
  void move();
  void comment(int depth);

  std::mt19937 random_;
  KnownGame game_;
};

}  // namespace pgncheck::test
