#include "app/cli/report/text.h"
#include "diagnostics/color.h"
#include "diagnostics/unicode.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

std::string_view outcome_in_words(Outcome outcome) {
  switch (outcome) {
    case Outcome::white_wins: return translated("1-0 (White wins)");
    case Outcome::black_wins: return translated("0-1 (Black wins)");
    case Outcome::draw: return translated("1/2-1/2 (draw)");
    case Outcome::unfinished: return translated("* (unfinished)");
    case Outcome::double_forfeit: return translated("0-0 (both lose)");
    case Outcome::missing: break;
  }
  return translated("no result");
}

// `tr` would take a tenth of the time of a game.
void append_with_numbers(Buffer& out, std::string_view words, std::array<std::uint64_t, 2> numbers) {
  for (std::size_t sign = 0; (sign = words.find('%')) != std::string_view::npos; words.remove_prefix(sign + 2))
    out << words.substr(0, sign) << numbers.at(words[sign + 1] - '1');
  out << words;
}

std::string_view player(std::span<const Tag> tags, std::string_view side) {
  const Tag* const tag = find_tag(tags, side);
  return tag == nullptr || tag->value.empty() ? "?" : tag->value.text();
}

void append_name(Buffer& out, std::string_view name) {
  const bool is_plain =
      std::all_of(name.begin(), name.end(), [](char byte) { return byte >= ' ' && byte <= '~' && byte != '\\'; });
  if (is_plain) {
    out << name;
  } else {
    out << printable(unescaped(Span::of(name)));
  }
}

}  // namespace

void append_game_text(Buffer& out, const Batch& batch, const Game& game, std::uint64_t index, bool colored) {
  if (colored) out << color::bold;
  append_with_numbers(out, translated("Game %1:"), {index});
  if (colored) out << color::reset;
  out << " ";
  const std::string_view white = player(batch.tags_of(game), "White");
  const std::string_view black = player(batch.tags_of(game), "Black");
  if (white != "?" || black != "?") {
    append_name(out, white);
    out << " – ";
    append_name(out, black);
    out << ", ";
  }

  const std::span<const Capture> captures = batch.captures_of(game);
  out << outcome_in_words(game.outcome) << ", ";
  append_with_numbers(out, translated("%1 capture", "%1 captures", game.captures.count), {captures.size()});
  const std::size_t played =
      std::count_if(captures.begin(), captures.end(), [](const Capture& each) { return each.place.depth == 0; });
  if (played != captures.size())
    append_with_numbers(out, translated(" (%1 played, %2 in comments and variations)"),
                        {played, captures.size() - played});
  if (!game.valid)
    out << ", " << (colored ? color::red : "") << translated("has errors") << (colored ? color::reset : "");
  out << "\n";
  if (captures.empty()) return;
  out << "  ";
  out.advance_to(write_capture_text(out.room(captures.size() * room_for_capture), captures));
  out << "\n";
}

}  // namespace pgncheck
