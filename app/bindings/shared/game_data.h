#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/bindings/include/pgncheck/api.h"
#include "diagnostics/locator.h"
#include "parser/attributes.h"

namespace pgncheck {

// What the games of one document share.
struct GameOrigin {
  std::string file;
  api::Options options;  // they choose no games
  std::string encoding;  // that it was converted from, if any
  bool has_byte_order_mark = false;
};

// All that a game is made of. The rest is read from it, so an edit has only to change the bytes.
struct GameSource {
  std::shared_ptr<const GameOrigin> origin;
  std::uint64_t index = 1;
  Location start;
  std::string lead;      // white space before it that belongs to no other game
  std::string bytes;     // as the parser read them, which need not be UTF-8
  std::string original;  // the lead and the bytes before they were converted; empty if they were not, or are edited
};

}  // namespace pgncheck

struct pgncheck::api::Game::Data {
  GameSource source;  // without its bytes if they are the text
  bool is_whole = true;
  pgncheck::Game counts;  // those that a Placer asks for
  std::uint64_t line = 0;
  std::string text;
  bool valid = false;
  std::string result;
  std::optional<Winner> winner;
  std::optional<Ending> ending;
  std::string capture_text;
  std::string fen;
  Variation main;
  std::vector<std::pair<std::string, std::string>> tags;
  std::vector<Capture> captures;
  std::vector<Diagnostic> diagnostics;
};
