#include "app/engine/tabulate/columns.h"

#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// The `Cells` of rows.h.
class ColumnFiller {
 public:
  explicit ColumnFiller(Columns& table) : table_(table) {}

  void null() {
    const CellKind kind = table_.columns[at_].kind;
    if (kind == CellKind::text) return add_text("", false);
    if (kind == CellKind::real) return next(false).reals.push_back(0);
    kind == CellKind::number ? next(false).numbers.push_back(0) : add_bit(next(false).truths, table_.rows, false);
  }
  void truth(bool holds) { add_bit(next(true).truths, table_.rows, holds); }
  void number(std::uint64_t value) { next(true).numbers.push_back(static_cast<std::int64_t>(value)); }
  void signed_number(int value) { next(true).numbers.push_back(value); }
  void real(double value) { next(true).reals.push_back(value); }
  void word(std::string_view word) { add_text(word, !word.empty()); }
  void piece(Piece piece) { word(piece_name(piece)); }
  void square(chess::Square square) { word(square_text(square)); }
  void side(Side side) { word(side == Side::white ? "white" : "black"); }
  void text(std::string_view bytes) { add_text(to_utf8(bytes), true); }
  void capture_list(std::span<const Capture> captures) { add_text(capture_text(captures), true); }
  void move(const Capture& capture) {
    std::array<char, room_for_capture> room;
    word({room.data(), write_capture_move(room.data(), capture)});
  }

  // The first cells are alike in all of a game's rows. Its later rows pass over them, and `repeat_down` fills them.
  void pass(std::size_t cells) { at_ = cells; }

  void repeat_down(std::size_t cells, std::size_t first_row) {
    if (first_row == table_.rows) return;
    const std::size_t copies = table_.rows - first_row - 1;
    for (Column& column : std::span(table_.columns).first(cells)) {
      const bool is_present = !column.is_null(first_row);
      for (std::size_t row = first_row + 1; row < table_.rows; ++row) add_bit(column.present, row, is_present);
      const std::int64_t step = column.kind == CellKind::text ? std::ssize(column.text(first_row)) : 0;
      std::int64_t number = column.numbers.back();
      column.numbers.resize(column.numbers.size() + copies);
      for (std::int64_t& each : std::span(column.numbers).last(copies)) each = number += step;
      // Each round doubles the run of copies.
      for (std::size_t left = copies * step, size = step; left > 0; left -= size, size *= 2) {
        size = std::min(size, left);
        column.bytes.append(column.bytes, column.bytes.size() - size, size);
      }
    }
  }

  void end_row() {
    at_ = 0;
    ++table_.rows;
  }

 private:
  static void add_bit(std::vector<std::uint8_t>& bits, std::size_t row, bool is_set) {
    if (row % 8 == 0) bits.push_back(0);
    bits.back() |= static_cast<std::uint8_t>(static_cast<unsigned>(is_set) << row % 8);
  }

  Column& next(bool is_present) {
    add_bit(table_.columns[at_].present, table_.rows, is_present);
    return table_.columns[at_++];
  }

  void add_text(std::string_view text, bool is_present) {
    Column& column = next(is_present);
    if (!text.empty()) column.bytes += text;
    column.numbers.push_back(std::ssize(column.bytes));
  }

  Columns& table_;
  std::size_t at_ = 0;
};

// If one rating is no number, they all stay text, so that nothing is lost.
std::size_t turn_ratings_into_numbers(Column& column, std::size_t rows, bool insists) {
  std::size_t unread = 0;
  std::vector<std::int64_t> ratings(rows);
  std::vector<std::uint8_t> present = column.present;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::optional<std::uint32_t> rating = read_count(column.text(row));
    unread += !rating && !column.text(row).empty() ? 1 : 0;
    if (unread > 0 && !insists) return 0;
    ratings[row] = rating.value_or(0);
    if (!rating) present[row / 8] &= static_cast<std::uint8_t>(~(1U << row % 8));
  }
  column = {
      .name = column.name, .kind = CellKind::number, .present = std::move(present), .numbers = std::move(ratings)};
  return unread;
}

}  // namespace

Columns::Columns(Table wanted) : table(std::move(wanted)) {
  for (const auto& [name, kind] : headings_of(table))
    columns.push_back(
        {.name = name, .kind = kind, .numbers = std::vector<std::int64_t>(kind == CellKind::text ? 1 : 0)});
}

void Columns::add(const std::string& file, const Window& window, const ChosenGame& chosen, Locator& locator) {
  const auto& [batch, game, index] = chosen;
  ColumnFiller cells(*this);
  const std::size_t context = 2 + table.tags.size();
  const std::size_t first_row = rows;
  if (table.rows == Rows::diagnostics) {
    for (const Diagnostic& each : batch.diagnostics_of(game)) {
      put_diagnostic(cells, file, chosen.index_for(each), each, locator);
      cells.end_row();
    }
  } else if (table.rows == Rows::games) {
    put_context(cells, table, file, index, batch.tags_of(game));
    put_game(cells, batch, game, locator);
    cells.end_row();
  } else if (table.rows == Rows::moves) {
    for_each_main_move(tree_of(window, game, true, builder_), [&](const MoveRow& row) {
      row.ply == 1 ? put_context(cells, table, file, chosen.index, chosen.batch.tags_of(chosen.game))
                   : cells.pass(context);
      put_move(cells, row);
      cells.end_row();
    });
    cells.repeat_down(context, first_row);
  } else {
    for (const Capture& capture : batch.captures_of(game)) {
      &capture == batch.captures_of(game).data() ? put_context(cells, table, file, index, batch.tags_of(game))
                                                 : cells.pass(context);
      put_capture(cells, capture, locator);
      cells.end_row();
    }
    cells.repeat_down(context, first_row);
  }
}

std::size_t Columns::finish(bool is_batch) {
  std::size_t unread = 0;
  for (Column& column : columns) {
    if (is_rating_tag(column.name)) unread += turn_ratings_into_numbers(column, rows, is_batch);
  }
  return unread;
}

}  // namespace pgncheck
