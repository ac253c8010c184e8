#pragma once

#include "app/report/buffer.h"
#include "parser/captures.h"
#include "parser/chess/names.h"

namespace pgncheck {

// Writes the cells of app/query/rows.h as RFC 4180 has them. A comma follows each, until the row is ended.
class CsvCells {
 public:
  explicit CsvCells(Buffer& out) : out_(out) {}

  void null() { end_cell(out_.room(1)); }
  void truth(bool holds) { word(holds ? "true" : "false"); }
  void number(std::uint64_t value) { end_cell(write_decimal(out_.room(room_for_decimal + 1), value)); }
  void word(std::string_view word) { end_cell(Buffer::put(out_.room(word.size() + 1), word)); }
  void square(std::uint8_t square) {
    char* const at = out_.room(3);
    at[0] = chess::file_letter(chess::file_of(square));
    at[1] = chess::rank_digit(chess::rank_of(square));
    end_cell(at + (square == chess::no_square ? 0 : 2));
  }
  void move(const Capture& capture) { end_cell(write_capture_move(out_.room(room_for_capture), capture)); }
  void capture_list(std::span<const Capture> captures);
  // As UTF-8 that neither a spreadsheet nor a terminal acts on.
  void text(std::string_view bytes);

  void end_row() {
    out_.advance_to(out_.room(0) - 1);
    out_ << "\r\n";
  }

 private:
  void end_cell(char* at) {
    *at = ',';
    out_.advance_to(at + 1);
  }

  Buffer& out_;
};

}  // namespace pgncheck
