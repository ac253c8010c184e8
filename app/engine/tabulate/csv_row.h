#pragma once

#include "app/engine/tabulate/buffer.h"
#include "lexer/outcome.h"
#include "parser/captures.h"

namespace pgncheck {

// Writes one row, from the cells of app/engine/tabulate/rows.h, as RFC 4180 has it.
class CsvRow {
 public:
  explicit CsvRow(Buffer& out) : out_(out), at_(out.room(room_for_short_cells)) {}

  void null() { end_cell(make_room(0)); }
  void truth(bool holds) { holds ? word("true") : word("false"); }
  void number(std::uint64_t value) { end_cell(write_decimal(at_, value)); }
  void signed_number(int value) { word(std::to_string(value)); }
  void real(double value) { end_cell(write_real(at_, value)); }
  [[gnu::always_inline]] void word(std::string_view word) { end_cell(Buffer::put(at_, word)); }
  void piece(Piece piece) { end_cell(Buffer::put(at_, piece_names[chess::index(piece)])); }
  void square(chess::Square square) { end_cell(Buffer::put(at_, square_names[square])); }
  void side(Side side) { end_cell(Buffer::put(at_, side_names[chess::index(side)])); }
  void move(const Capture& capture) { end_cell(write_capture_move(at_, capture)); }
  void capture_list(std::span<const Capture> captures);
  // As UTF-8 that neither a spreadsheet nor a terminal acts on.
  void text(std::string_view bytes);

  // Leaves the row open, for another CsvRow to go on with.
  void pause() { out_.advance_to(at_); }
  void end() { out_.advance_to(Buffer::put(at_ - 1, "\r\n")); }

 private:
  // For all that a row has between two texts or nulls.
  static constexpr std::size_t room_for_short_cells = 1024;
  static constexpr auto piece_names = padded_names<7>(piece_name);
  static constexpr auto square_names = padded_names<65>(square_text);
  static constexpr auto side_names = padded_names<2>(winner_name);

  char* make_room(std::size_t bytes) {
    pause();
    return out_.room(bytes + room_for_short_cells);
  }

  void end_cell(char* at) {
    *at = ',';
    at_ = at + 1;
  }

  Buffer& out_;
  char* at_;
};

}  // namespace pgncheck
