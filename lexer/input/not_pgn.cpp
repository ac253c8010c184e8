#include "lexer/input/not_pgn.h"

#include <algorithm>

#include "lexer/input/messages.h"

namespace pgncheck::input {
namespace {

bool is_one_of(std::string_view characters, char c) { return characters.find(c) != std::string_view::npos; }

std::string_view after_any(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

bool starts_tag(std::string_view text) {
  if (!text.starts_with('[')) return false;
  const std::string_view rest =
      after_any(text.substr(1), "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
  return text.size() - rest.size() > 2 && after_any(rest, " \t").starts_with('"');
}

bool starts_first_move(std::string_view text) {
  if (!text.starts_with("1.")) return false;
  std::string_view move = after_any(text.substr(2), " \t\r\n");
  if (move.starts_with('N')) move.remove_prefix(1);
  return move.size() >= 2 && is_one_of("abcdefgh", move[0]) && is_one_of("234", move[1]);
}

// Ctrl-Z, escapes and page breaks do turn up in text, and so does a stray NUL.
bool is_binary(std::string_view text) {
  const auto is_control = [](char c) {
    return static_cast<unsigned char>(c) < ' ' && !is_one_of("\t\n\v\f\r\x1A\x1B", c);
  };
  return static_cast<std::size_t>(std::ranges::count_if(text, is_control)) >=
         std::max<std::size_t>(3, text.size() / 32);
}

}  // namespace

std::size_t find_game(std::string_view text) {
  bool is_quoted = false;  // as the games inside JSON are
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_quoted && (starts_tag(text.substr(at)) || starts_first_move(text.substr(at)))) return at;
    if (text[at] == '"' && !text.substr(0, at).ends_with('\\')) is_quoted = !is_quoted;
    if (static_cast<unsigned char>(text[at]) < ' ') is_quoted = false;
  }
  return std::string_view::npos;
}

// libmagic sees only what no game precedes, since comments may hold anything. Nor does it see a title or a preface,
// which a word or two would make source code or a web page.
Message foreign_kind(std::string_view text) {
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  text = after_any(text, " \t\r\n");
  const std::string_view before = text.substr(0, find_game(text));
  const bool has_game = before.size() < text.size();
  const bool is_markup = before.starts_with('<') || before.starts_with('%') || before.starts_with("{\\") ||
                         (!has_game && before.find_first_of("[{") == 0);
  if (!is_markup && !is_binary(before)) return {};
  const std::string type = media_type(before);
  const bool says_little = type == "application/octet-stream" || type == "text/plain" || type.starts_with("text/x-") ||
                           (type == "text/html" && !before.starts_with('<'));
  if (!says_little) return msg::of_type(type);
  // libmagic knows JSON only if it sees the end, and an array would be repaired as a tag.
  if (!has_game && before.starts_with('[') && after_any(before.substr(1), " \t\r\n").starts_with('{'))
    return msg::of_type("application/json");
  return is_binary(before) && !has_game ? msg::binary_data() : Message();
}

}  // namespace pgncheck::input
