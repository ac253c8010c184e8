#include "app/report/game_text.h"

#include "diagnostics/color.h"
#include "diagnostics/unicode.h"
#include "lexer/tag_lines.h"

namespace pgncheck {
namespace {

constexpr std::string_view outcome_in_words(Outcome outcome) {
  constexpr std::string_view words[] = {"no result",      "1-0 (White wins)", "0-1 (Black wins)",
                                        "1/2-1/2 (draw)", "* (unfinished)",   "0-0 (both lose)"};
  return words[static_cast<int>(outcome)];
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
  out << "Game " << index << ":";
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
  out << outcome_in_words(game.outcome) << ", " << captures.size() << (captures.size() == 1 ? " capture" : " captures");
  const std::size_t played =
      std::count_if(captures.begin(), captures.end(), [](const Capture& each) { return each.place.depth == 0; });
  if (played != captures.size())
    out << " (" << played << " played, " << captures.size() - played << " in comments and variations)";
  if (!game.valid) out << ", " << (colored ? color::red : "") << "has errors" << (colored ? color::reset : "");
  out << "\n";
  if (captures.empty()) return;
  out << "  ";
  out.advance_to(write_capture_text(out.room(captures.size() * room_for_capture), captures));
  out << "\n";
}

}  // namespace pgncheck
