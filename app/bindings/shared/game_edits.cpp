// Each edit gives the game a new text, and all else is read from that.

#include "app/bindings/shared/game.h"
#include "app/bindings/shared/options.h"
#include "app/engine/edit/edit.h"

namespace pgncheck::api {
namespace {

Game after_edit(const Game& game, auto change, const auto&... arguments) {
  GameSource source = source_of(game);
  const ParseOptions options = read_options_of(source.origin->options).parse;
  std::string bytes = change(edit::Subject{source.bytes, options.reading, options.legal}, arguments...);
  if (bytes == source.bytes) return game;
  source.bytes = std::move(bytes);
  source.original.clear();
  return game_from(std::move(source));
}

}  // namespace

Game::Game()
    : Game(game_from({.origin = std::make_shared<GameOrigin>(GameOrigin{"<text>", {.legal = true}}),
                      .bytes = std::string(edit::new_game)})) {}

void Game::set_tag(std::string_view name, std::string_view value) {
  *this = after_edit(*this, edit::set_tag, name, value);
}

void Game::remove_tag(std::string_view name) { *this = after_edit(*this, edit::remove_tag, name); }
void Game::set_result(std::string_view result) { *this = after_edit(*this, edit::set_result, result); }

void Game::set_comments(const Path& move_or_line, const std::vector<std::string>& comments) {
  *this = after_edit(*this, edit::set_comments, move_or_line, comments);
}

void Game::set_nags(const Path& move, const std::vector<unsigned>& nags) {
  *this = after_edit(*this, edit::set_nags, move, nags);
}

void Game::add_move(std::string_view move, const Path& line) { add_moves({std::string(move)}, line); }

void Game::add_moves(const std::vector<std::string>& moves, const Path& line) {
  *this = after_edit(*this, edit::add_moves, line, moves);
}

void Game::replace_moves(const Path& first, const std::vector<std::string>& moves) {
  *this = after_edit(*this, edit::replace_moves, first, moves);
}

void Game::remove_moves(const Path& first) { replace_moves(first, {}); }

void Game::add_variation(const Path& move, const std::vector<std::string>& moves) {
  *this = after_edit(*this, edit::add_variation, move, moves);
}

void Game::remove_variation(const Path& variation) { *this = after_edit(*this, edit::remove_variation, variation); }

}  // namespace pgncheck::api
