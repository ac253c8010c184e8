#include "app/report/csv_cells.h"

#include "lexer/tag_values.h"

namespace pgncheck {
namespace {

// A signed number and a lone dash are harmless, and a rating's change must stay a number.
bool looks_like_formula(std::string_view text) {
  text = trimmed(text);
  if (text.empty() || is_alphanumeric(text.front()) || text == "-" || read_decimal(text)) return false;
  // Folding turns the full-width signs, and unusual spaces, into plain ones.
  const std::string folded = case_folded(text);
  return trimmed(folded).find_first_of("=+-@") == 0;
}

// A spreadsheet may also part cells at a semicolon.
constexpr bool needs_quotes(char byte) { return byte == ',' || byte == '"' || byte == ';'; }

}  // namespace

void CsvCells::capture_list(std::span<const Capture> captures) {
  if (captures.empty()) return null();
  char* const at = Buffer::put(out_.room(captures.size() * room_for_capture + 3), "\"");
  end_cell(Buffer::put(write_capture_text(at, captures), "\""));
}

void CsvCells::text(std::string_view bytes) {
  bool is_quoted = false;
  bool is_plain = true;
  for (const char byte : bytes) {
    is_quoted |= needs_quotes(byte);
    is_plain &= byte >= ' ' && byte <= '~';
  }
  const std::string converted = is_plain ? "" : printable(bytes);
  if (!is_plain) bytes = converted;
  char* at = out_.room(2 * bytes.size() + 4);
  if (is_quoted) *at++ = '"';
  if (looks_like_formula(bytes)) *at++ = '\'';
  for (const char byte : bytes) {
    if (byte == '"') *at++ = '"';
    *at++ = byte;
  }
  if (is_quoted) *at++ = '"';
  end_cell(at);
}

}  // namespace pgncheck
