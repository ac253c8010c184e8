#include "app/lsp/moves.h"

#include <fmt/format.h>

#include "parser/board.h"
#include "parser/chess/fen.h"
#include "parser/chess/legal_moves.h"
#include "parser/chess/san.h"

namespace pgncheck::lsp {
namespace {

struct FoundMove {
  Token token;
  Span with_signs;
  Ply ply;
  std::optional<chess::Position> before;
  bool has_number = false;
  bool opens_line = false;
  bool line_has_numbers = false;
};

// Sees what stands at one place of a text.
class PlaceFinder : public Observer {
 public:
  PlaceFinder(const Text& text, Stretch stretch, ParseOptions options, const char* place) : place_(place) {
    options.legal = true;
    Batch batch;
    parse(text, stretch, options, batch, *this);
    for (const Game& game : batch.games) {
      const std::span<const Tag> tags = batch.tags_of(game);
      if (!tags.empty() && tags.front().whole.begin <= place && place <= tags.back().whole.end) is_in_prose = true;
      if (game_begin == nullptr || game.span.begin < place) game_begin = game.span.begin;
    }
  }

  std::optional<FoundMove> move;
  bool is_in_prose = false;  // a comment, a "%" line or the tags
  const char* game_begin = nullptr;

 private:
  void enter(Symbol symbol, const Inherited& inherited, const Token& lookahead) override {
    if (symbol == Symbol::turns) opens_line_ = true;
    if (symbol == Symbol::comment && comment_depth_++ == 0) comment_begin_ = lookahead.span.begin;
    if (symbol != Symbol::move || inherited.line == nullptr) return;
    const bool opens_line = std::exchange(opens_line_, false);
    const bool has_number = std::exchange(has_number_, false);
    Span span = lookahead.span;
    span.end += std::strspn(span.end, "+#!?");
    if (!lookahead.is(TokenKind::move) || place_ < span.begin || place_ >= span.end) return;
    const Line& line = *inherited.line;
    move = {.token = lookahead,
            .with_signs = span,
            .ply = *inherited.ply,
            .before = line.board != nullptr ? std::optional(line.board->position()) : std::nullopt,
            .has_number = has_number,
            .opens_line = opens_line,
            .line_has_numbers = line.last_number != nullptr};
  }

  void exit(Symbol symbol, const Synthesized& /*synthesized*/) override {
    if (symbol == Symbol::comment && --comment_depth_ == 0 && comment_begin_ < place_ && place_ <= last_.span.begin)
      is_in_prose = true;
  }

  void token(const Token& token) override {
    last_ = token;
    if (comment_depth_ == 0 && token.is(TokenKind::number)) has_number_ = true;
    if (token.is(TokenKind::escape_line) && token.span.begin < place_ && place_ <= token.span.end) is_in_prose = true;
  }

  const char* place_;
  Token last_;
  int comment_depth_ = 0;
  const char* comment_begin_ = nullptr;
  bool opens_line_ = false;
  bool has_number_ = false;
};

std::string state_of(const chess::Position& position) {
  const std::string_view side = side_name(position.side_to_move());
  if (position.is_checkmate()) return fmt::format("{} is mated", side);
  if (position.is_stalemate()) return fmt::format("{} is stalemated", side);
  return fmt::format("{} to move{}", side, position.in_check() ? ", in check" : "");
}

bool is_move_character(char byte) { return is_alphanumeric(byte) || byte == '-' || byte == '='; }

}  // namespace

std::optional<MoveInfo> describe_move(const Analysis& analysis, const char* place) {
  const Stretch stretch = analysis.stretch_at(std::min(place + 1, analysis.text().end()));
  const std::optional<FoundMove> move = PlaceFinder(analysis.text(), stretch, analysis.options(), place).move;
  if (!move) return std::nullopt;
  const std::string name = move->ply.text() + " " + excerpt(move->with_signs.text());
  if (!move->before)
    return MoveInfo{move->with_signs, name + ": no board, since the game cannot be replayed as far as this"};
  chess::Position position = *move->before;
  const bool is_played = move->token.move.kind != MoveKind::drop && position.play(pattern_of(move->token.move)).legal;
  return MoveInfo{.span = move->with_signs,
                  .title = is_played ? fmt::format("After {}: {}", name, state_of(position))
                                     : fmt::format("Before {}, which cannot be played: {}", name, state_of(position)),
                  .board = chess::draw_board(position),
                  .fen = chess::write_fen(position)};
}

// The game is cut at the place and ended with some move, and the parser says on which board that would be played. So
// nothing that follows the place can mislead it.
MoveChoices complete_move(const Analysis& analysis, const char* place) {
  const Text& text = analysis.text();
  MoveChoices choices{.typed = Span::at(place)};
  const char*& word = choices.typed.begin;
  while (word > text.start() && is_move_character(word[-1])) --word;
  if (word < text.start() || (word < place && !is_letter(*word))) return choices;
  const PlaceFinder here(text, analysis.stretch_at(word), analysis.options(), word);
  if (here.is_in_prose) return choices;

  const Span game{std::min(here.game_begin != nullptr ? here.game_begin : text.start(), word), word};
  const Text trial(std::string(game.text()) + " a3 *");
  const std::optional<FoundMove> move =
      PlaceFinder(trial, Stretch::all_of(trial), analysis.options(), trial.begin() + game.size() + 1).move;
  if (!move || !move->before) return choices;

  const chess::PieceLetters letters = letters_of(*analysis.options().reading.language);
  for (const chess::Move legal : chess::legal_moves(*move->before))
    choices.moves.push_back(chess::san(*move->before, legal, letters));
  std::sort(choices.moves.begin(), choices.moves.end());
  choices.number = move->ply.text();
  choices.needs_number = !move->has_number && (move->opens_line || (move->ply.is_white() && move->line_has_numbers));
  return choices;
}

}  // namespace pgncheck::lsp
