#pragma once

// Games, captures, moves and diagnostics as the rows of tables. A row is given cell by cell to a `Cells`, which has:
//
//   null(), truth(bool), number(std::uint64_t), signed_number(int), real(double)
//   word(std::string_view)   one of our own words, which needs no escaping; null if it is empty
//   piece(Piece), square(chess::Square), side(Side)   their names, or null
//   text(std::string_view)   any bytes from a file or a path
//   move(const Capture&), capture_list(std::span<const Capture>)

#include <string>

#include "app/engine/tabulate/moves.h"
#include "diagnostics/catalogue.h"
#include "diagnostics/locator.h"
#include "lexer/tags/tag_lines.h"
#include "parser/batch.h"

namespace pgncheck {

enum class Rows : std::uint8_t { games, captures, diagnostics, moves };

struct Table {
  Rows rows = Rows::games;
  std::vector<std::string> tags;  // that have a column
};

enum class CellKind : std::uint8_t { text, number, truth, real };

struct Heading {
  std::string name;
  CellKind kind = CellKind::text;
};

std::vector<std::string> default_tags(Rows rows);
// No two names are the same, even in another letter case: the tag Result gets the column "Result_tag".
std::vector<Heading> headings_of(const Table& table);

bool is_rating_tag(std::string_view name);
// A rating that is unknown would turn a column of numbers into text.
bool is_missing_rating(const Tag& tag);

// The cells that a game's row, or the row of each of its captures or moves, starts with.
template <class Cells>
void put_context(Cells& cells, const Table& table, std::string_view file, std::uint64_t index,
                 std::span<const Tag> tags) {
  cells.text(file);
  cells.number(index);
  for (const std::string& name : table.tags) {
    const Tag* const tag = find_tag(tags, name);
    if (tag == nullptr || is_missing_rating(*tag)) {
      cells.null();
    } else if (tag->value.text().find('\\') == std::string_view::npos) {
      cells.text(tag->value.text());
    } else {
      cells.text(unescaped(tag->value));
    }
  }
}

template <class Cells>
void put_game(Cells& cells, const Batch& batch, const Game& game, Locator& locator) {
  const Winner winner = winner_of(game.outcome);
  cells.number(locator.locate(game.start).line);
  cells.truth(game.valid);
  cells.word(outcome_text(game.outcome));
  cells.word(winner == Winner::none ? "" : winner_name(winner));
  cells.number(game.plies);
  cells.number(game.captures.count);
  cells.capture_list(batch.captures_of(game));
  cells.word(chess::ending_name(game.ending));
}

template <class Cells>
void put_capture(Cells& cells, const Capture& capture, Locator& locator) {
  cells.move(capture);
  if (capture.ply) {
    cells.number(capture.ply->number());
    cells.side(capture.ply->side());
  } else {
    cells.null();
    cells.null();
  }
  capture.place.depth == 0 ? cells.word("mainline") : cells.word(capture.place.name());
  const CaptureFacts& facts = capture.facts;
  cells.piece(facts.piece);
  cells.square(facts.from);
  cells.square(facts.to);
  cells.piece(facts.captured);
  facts.en_passant ? cells.truth(*facts.en_passant) : cells.null();
  const Location where = locator.locate(capture.move.begin);
  cells.number(where.line);
  cells.number(where.column);
}

template <class Cells>
void put_move(Cells& cells, const MoveRow& row) {
  cells.number(row.ply);
  cells.number(row.place.number());
  cells.side(row.place.side());
  row.words.uci.empty() ? cells.text(row.words.san) : cells.word(row.words.san);
  cells.word(row.words.uci);
  cells.word(row.words.fen);
  row.commands.clock ? cells.real(*row.commands.clock) : cells.null();
  row.commands.eval ? cells.real(*row.commands.eval) : cells.null();
  row.commands.mate ? cells.signed_number(*row.commands.mate) : cells.null();
  for (const std::string_view words : {std::string_view(row.nags), std::string_view(row.comment)})
    words.empty() ? cells.null() : cells.text(words.substr(1));
}

template <class Cells>
void put_diagnostic(Cells& cells, std::string_view file, std::optional<std::uint64_t> game,
                    const Diagnostic& diagnostic, Locator& locator) {
  cells.text(file);
  game ? cells.number(*game) : cells.null();
  cells.word(severity_name(diagnostic.severity));
  cells.word(entry(diagnostic.code).name);
  cells.text(diagnostic.message.text());
  for (const char* const place : {diagnostic.span.begin, diagnostic.span.end}) {
    const Location where = locator.locate(place);
    cells.number(where.line);
    cells.number(where.column);
  }
}

}  // namespace pgncheck
