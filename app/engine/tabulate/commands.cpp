#include "app/engine/tabulate/commands.h"

#include <algorithm>
#include <cmath>

#include "lexer/bytes.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// "0:14:59.5" or "14:59"
std::optional<double> read_clock(std::string_view time) {
  double seconds = 0;
  for (int fields = 1; fields <= 3; ++fields) {
    const std::size_t colon = time.find(':');
    const std::optional<double> field =
        time.empty() || !is_digit(time.front()) ? std::nullopt : read_decimal(time.substr(0, colon));
    if (!field) break;
    seconds = 60 * seconds + *field;
    if (colon == std::string_view::npos) return fields > 1 ? std::optional(seconds) : std::nullopt;
    time.remove_prefix(colon + 1);
  }
  return std::nullopt;
}

// "0.35" and "#-4", perhaps with a depth after a comma. ChessBase has "35,20", in hundredths of a pawn, and writes a
// mate as 32767 less its plies.
bool read_eval(std::string_view text, Commands& into) {
  constexpr double chessbase_mate = 32767;
  constexpr double longest_mate = 767;
  const std::string_view score = trimmed(text.substr(0, text.find(',')));
  const bool is_mate = score.starts_with('#');
  const bool is_whole = score.find('.') == std::string_view::npos;
  const std::optional<double> value = read_decimal(score.substr(is_mate ? 1 : 0));
  if (!value || !std::isfinite(*value) || (is_mate && (!is_whole || std::abs(*value) > chessbase_mate))) return false;
  const bool is_chessbase = !is_mate && is_whole && text.find(',') != std::string_view::npos;
  const double plies = chessbase_mate - std::abs(*value);
  if (is_mate) {
    into.mate = static_cast<int>(*value);
  } else if (is_chessbase && plies >= 0 && plies <= longest_mate) {
    into.mate = static_cast<int>(std::copysign(std::ceil(plies / 2), *value));
  } else {
    into.eval = is_chessbase ? *value / 100 : *value;
  }
  return true;
}

std::optional<chess::Square> take_square(std::string_view& text) {
  if (text.size() < 2 || !is_file(text[0]) || !is_rank(text[1])) return std::nullopt;
  const chess::Square square = chess::square_at(text[0] - 'a', text[1] - '1');
  text.remove_prefix(2);
  return square;
}

constexpr std::string_view drawing_colors[] = {"green", "red", "yellow", "blue", ""};

// Chess.com names the key that was held, which has another colour for an arrow than for a square.
std::string_view color_by_key(std::string_view fields, bool is_arrow) {
  const auto is_held = [&](std::string_view key) { return fields.find(key) != std::string_view::npos; };
  if (is_held("keyPressed;shift")) return "green";
  if (is_held("keyPressed;none")) return is_arrow ? "yellow" : "red";
  if (is_held("keyPressed;alt")) return is_arrow ? "red" : "blue";
  if (is_held("keyPressed;ctrl") || is_held("keyPressed;control")) return is_arrow ? "blue" : "yellow";
  return {};
}

// "Ge2e4,Rd1h5", or "e2e4;keyPressed;none;…"
void read_drawings(std::string_view list, bool are_arrows, std::vector<Drawing>& into) {
  for (std::string_view item : parts_of(list, ',')) {
    item = trimmed(item);
    const char letter = !item.empty() && is_upper(item.front()) ? item.front() : '\0';
    if (letter != '\0') item.remove_prefix(1);
    const std::optional<chess::Square> from = are_arrows ? take_square(item) : chess::no_square;
    const std::optional<chess::Square> to = take_square(item);
    const std::size_t color = std::min<std::size_t>(std::string_view("GRYB").find(letter), 4);
    if (from && to)
      into.push_back({*from, *to, letter != '\0' ? drawing_colors[color] : color_by_key(item, are_arrows)});
  }
}

// Says whether it gave a number.
bool read_command(std::string_view command, Commands& into) {
  const std::string_view name = command.substr(0, std::ranges::find_if(command, is_blank) - command.begin());
  const std::string_view operands = trimmed(command.substr(name.size()));
  if (name == "clk") return !into.clock && (into.clock = read_clock(operands));
  if (name == "eval") return !into.eval && !into.mate && read_eval(operands, into);
  if (name == "cal" || name == "c_arrow") read_drawings(operands, true, into.drawings);
  if (name == "csl" || name == "c_highlight") read_drawings(operands, false, into.drawings);
  return false;
}

void append_words(std::string* words, std::string_view text) {
  bool starts_word = true;
  for (const char byte : words == nullptr ? std::string_view() : text) {
    if (starts_word && !is_blank(byte)) *words += ' ';
    starts_word = is_blank(byte);
    if (!starts_word) *words += byte;
  }
}

}  // namespace

void Commands::read(std::string_view comment, std::string* rest) {
  for (std::size_t at = 0; (at = comment.find("[%", at)) != std::string_view::npos;) {
    const auto* const end = std::find_if(comment.data() + at + 2, comment.data() + comment.size(),
                                         [](char byte) { return byte == ']' || byte == '['; });
    const std::size_t close = end - comment.data();
    if (comment.substr(close).starts_with(']') && read_command(comment.substr(at + 2, close - at - 2), *this)) {
      append_words(rest, comment.substr(0, at));
      comment.remove_prefix(close + 1);
      at = 0;
    } else {
      at = close;
    }
  }
  append_words(rest, comment);
}

}  // namespace pgncheck
