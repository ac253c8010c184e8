#include "app/engine/tabulate/csv_row.h"

#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// A signed number, a lone dash and the null move are harmless, and a rating's change must stay a number.
bool looks_like_formula(std::string_view text) {
  text = trimmed(text);
  if (text.empty() || is_alphanumeric(text.front()) || text == "-" || text == "--" || read_decimal(text)) return false;
  // Folding turns the full-width signs, and unusual spaces, into plain ones.
  const std::string folded = case_folded(text);
  return trimmed(folded).find_first_of("=+-@") == 0;
}

// A spreadsheet that parts cells at a semicolon does not see our quotes, which then stand inside a cell.
bool starts_formula_cell(std::string_view after_semicolon) {
  const std::string_view cell = after_semicolon.substr(0, after_semicolon.find(';'));
  return looks_like_formula(cell.substr(std::min(cell.find_first_not_of("\" "), cell.size())));
}

constexpr std::uint8_t needs_quotes = 1;
constexpr std::uint8_t needs_converting = 2;
constexpr auto byte_kinds = [] {
  std::array<std::uint8_t, 256> kinds{};
  for (std::size_t byte = 0; byte < kinds.size(); ++byte) kinds[byte] = byte < ' ' || byte > '~' ? needs_converting : 0;
  // A spreadsheet may also part cells at a semicolon.
  kinds[','] = kinds['"'] = kinds[';'] = needs_quotes;
  return kinds;
}();

}  // namespace

void CsvRow::capture_list(std::span<const Capture> captures) {
  if (captures.empty()) return null();
  char* const at = Buffer::put(make_room(captures.size() * room_for_capture + 3), "\"");
  end_cell(Buffer::put(write_capture_text(at, captures), "\""));
}

void CsvRow::text(std::string_view bytes) {
  std::uint8_t kinds = 0;
  for (const char byte : bytes) kinds |= byte_kinds[byte_at(&byte)];
  const bool is_quoted = (kinds & needs_quotes) != 0;
  const bool is_plain = (kinds & needs_converting) == 0;
  const std::string converted = is_plain ? "" : printable(bytes);
  if (!is_plain) bytes = converted;
  char* at = make_room(2 * bytes.size() + 4);
  if (is_quoted) *at++ = '"';
  if (looks_like_formula(bytes)) *at++ = '\'';
  for (const char& byte : bytes) {
    if (byte == '"') *at++ = '"';
    *at++ = byte;
    if (byte == ';' && starts_formula_cell({&byte + 1, bytes.data() + bytes.size()})) *at++ = '\'';
  }
  if (is_quoted) *at++ = '"';
  end_cell(at);
}

}  // namespace pgncheck
