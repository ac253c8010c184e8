#include "lexer/input/sniff.h"

#include <algorithm>

#include "lexer/input/ascii.h"
#include "lexer/input/codec.h"

namespace pgncheck::input {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view blanks = " \t\r\n";

struct Signature {
  std::string_view bytes;
  std::string_view kind;
  std::size_t offset = 0;
};

constexpr Signature signatures[] = {
    {"%PDF-", "a PDF document"},
    {"{\\rtf", "an RTF document"},
    {"\xD0\xCF\x11\xE0", "an office document"},
    {"\x89PNG", "a PNG image"},
    {"\xFF\xD8\xFF", "a JPEG image"},
    {"GIF87a", "a GIF image"},
    {"GIF89a", "a GIF image"},
    {"\3757zXZ\0"sv, "an xz archive"},
    {"7z\xBC\xAF\x27\x1C", "a 7-Zip archive"},
    {"Rar!\x1A\x07", "a RAR archive"},
    {"\x04\x22\x4D\x18", "an LZ4 archive"},
    {"ustar\0"sv, "a tar archive", 257},
    {"ustar  \0"sv, "a tar archive", 257},
    {"\177ELF", "a program"},
    {"SQLite format 3\0"sv, "an SQLite database"},
    {"Scid.s", "a Scid database"},
    {"bplist00", "binary data"},
};

// An encoding's name, and how U+FEFF looks in it. UTF-32 is first because one of its marks starts like UTF-16's.
constexpr std::pair<std::string_view, std::string_view> byte_order_marks[] = {{"UTF-32LE", "\xFF\xFE\0\0"sv},
                                                                              {"UTF-32BE", "\0\0\xFE\xFF"sv},
                                                                              {"UTF-16LE", "\xFF\xFE"},
                                                                              {"UTF-16BE", "\xFE\xFF"},
                                                                              {"", utf8_mark}};

// A control character that no text has a use for. Ctrl-Z, escapes and page breaks do turn up in text.
bool is_binary_byte(char c) { return static_cast<unsigned char>(c) < ' ' && !holds("\t\n\v\f\r\x1A\x1B", c); }

std::string_view after_any(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

// `[Name "`, first on its line or straight after a control character or a byte order mark.
bool shows_a_tag(std::string_view text) {
  for (std::size_t at = text.find('['); at != std::string_view::npos; at = text.find('[', at + 1)) {
    const std::string_view before = text.substr(0, at == 0 ? 0 : text.find_last_not_of(' ', at - 1) + 1);
    if (!before.empty() && static_cast<unsigned char>(before.back()) >= ' ' && !before.ends_with(utf8_mark)) continue;
    const std::string_view name = text.substr(at + 1);
    const std::string_view rest = after_any(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
    if (name.size() - rest.size() >= 2 && after_any(rest, " \t").starts_with('"')) return true;
  }
  return false;
}

// "1." and a move that can open a game.
bool shows_a_first_move(std::string_view text) {
  for (std::size_t at = text.find("1."); at != std::string_view::npos; at = text.find("1.", at + 1)) {
    std::string_view move = after_any(text.substr(at + 2), blanks);
    if (move.starts_with('N')) move.remove_prefix(1);
    if (move.size() >= 2 && holds("abcdefgh", move[0]) && holds("234", move[1])) return true;
  }
  return false;
}

bool reads_as_utf16(std::string_view head, bool big_endian) {
  std::string narrowed;
  std::size_t ascii = 0;
  for (std::size_t at = 0; at + 1 < head.size(); at += 2) {
    const char low = head[at + (big_endian ? 1 : 0)];
    const char high = head[at + (big_endian ? 0 : 1)];
    const bool is_ascii = high == 0 && (low & 0x80) == 0 && !is_binary_byte(low);
    narrowed += is_ascii ? low : '?';
    ascii += is_ascii ? 1 : 0;
  }
  return shows_a_game(narrowed) || (ascii >= 2 && ascii * 4 >= narrowed.size() * 3);
}

// Read in the wrong order, UTF-16 has next to no ASCII characters, so at most one of the two fits.
std::string unmarked_utf16(std::string_view head) {
  if (!holds(head, '\0') || shows_a_game(head)) return {};
  if (reads_as_utf16(head, false)) return "UTF-16LE";
  return reads_as_utf16(head, true) ? "UTF-16BE" : "";
}

std::string_view kind_of_markup(std::string_view text) {
  const std::string lower = ascii_lower(text);
  for (const std::string_view tag : {"<!doctype html", "<html", "<head>", "<body"}) {
    if (holds(lower.substr(0, lower.find('[')), tag)) return "an HTML page";
  }
  if (lower.starts_with("<?xml") || lower.starts_with("<svg")) return "an XML document";
  return holds(lower, "</") && !shows_a_game(text) ? "an HTML page" : "";
}

// `{"key":`, perhaps in an array. A comment can start with a quotation too, so the value must look like JSON as well.
bool starts_json(std::string_view text) {
  text = after_any(text, "[ \t\r\n");
  if (!text.starts_with('{')) return false;
  text = after_any(text.substr(1), blanks);
  const std::size_t key_end = text.find('"', 1);
  if (!text.starts_with('"') || key_end == std::string_view::npos) return false;
  text = after_any(text.substr(key_end + 1), blanks);
  if (!text.starts_with(':')) return false;
  text = after_any(text.substr(1), blanks);
  const std::string_view after_number = after_any(after_any(text, "-0123456789"), blanks);
  return text.find_first_of("\"{[") == 0 || after_number.find_first_of(",}") == 0 || text.starts_with("true") ||
         text.starts_with("false") || text.starts_with("null");
}

// One byte in ten of random data is such a control character.
bool looks_binary(std::string_view text) {
  const auto controls = static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_binary_byte));
  return controls >= 3 && controls * 32 >= text.size() && !shows_a_game(text);
}

}  // namespace

std::string choose_encoding(std::string_view head, const std::string& named) {
  std::string plain_name = ascii_lower(named);
  std::erase_if(plain_name, [](char c) { return c == '-' || c == '_'; });
  if (plain_name == "utf8") return {};
  for (const auto& [encoding, mark] : byte_order_marks) {
    if (head.starts_with(mark)) return std::string(encoding);
  }
  if (named.empty()) return unmarked_utf16(head);
  if (plain_name == "utf16" || plain_name == "ucs2" || plain_name == "unicode") {
    return reads_as_utf16(head, true) ? "UTF-16BE" : "UTF-16LE";
  }
  if (plain_name == "utf32" || plain_name == "ucs4") return head.starts_with("\0\0"sv) ? "UTF-32BE" : "UTF-32LE";
  return named;
}

std::string_view kind_by_signature(std::string_view head) {
  for (const Signature& signature : signatures) {
    if (head.size() > signature.offset && head.substr(signature.offset).starts_with(signature.bytes)) {
      return signature.kind;
    }
  }
  if (compression_of(head) != "zip") return {};
  const std::string_view first_member = head.substr(std::min<std::size_t>(30, head.size()));
  for (const std::string_view name : {"[Content_Types].xml", "_rels/", "mimetypeapplication/"}) {
    if (first_member.starts_with(name)) return "an office document";
  }
  return {};
}

std::string_view kind_by_text(std::string_view text, std::string_view name) {
  if (const std::string wide = choose_encoding(text, ""); !wide.empty()) {
    return wide.starts_with("UTF-16") ? "UTF-16 text" : "UTF-32 text";
  }
  if (looks_binary(text)) {
    // These formats are not published, so their names say more than their bytes.
    if (has_extension(name, {".cbh", ".cbv", ".cbz", ".cbg", ".cbf", ".cba", ".cbp", ".cbt", ".cbone", ".2cbh"})) {
      return "a ChessBase database";
    }
    return has_extension(name, {".si4", ".sg4", ".sn4", ".si5", ".sg5", ".sn5"}) ? "a Scid database" : "binary data";
  }
  if (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
  text = after_any(text, blanks);
  if (text.starts_with('<')) return kind_of_markup(text);
  return starts_json(text) && !shows_a_tag(text) ? "JSON data" : "";
}

bool shows_a_game(std::string_view text) { return shows_a_tag(text) || shows_a_first_move(text); }

bool has_extension(std::string_view name, std::initializer_list<std::string_view> extensions) {
  const std::string lower = ascii_lower(name);
  return std::any_of(extensions.begin(), extensions.end(), [&](std::string_view end) { return lower.ends_with(end); });
}

}  // namespace pgncheck::input
