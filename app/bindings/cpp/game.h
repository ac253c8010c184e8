#pragma once

#include "app/bindings/cpp/values.h"

struct pgncheck::api::Game::Data {
  std::string file;
  std::uint64_t index;
  std::uint64_t line;
  std::string text;
  bool valid;
  std::string result;
  std::optional<Winner> winner;
  std::string capture_text;
  PublicLine main;
  std::vector<std::pair<std::string, std::string>> tags;
  std::vector<Capture> captures;
  std::vector<Diagnostic> diagnostics;
};

namespace pgncheck {

api::Game public_game(const Batch& batch, const Game& game, PublicLine main, const std::string& file,
                      std::uint64_t index, Locator& locator);

}  // namespace pgncheck
