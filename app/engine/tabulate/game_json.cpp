#include "app/engine/tabulate/game_json.h"

#include <unordered_map>

#include "app/engine/tabulate/json_values.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

// Copies text from the input, whose padding allows reading past its end, unless some byte needs escaping.
char* put_if_plain(char* out, Span text) {
  constexpr std::uint64_t each = 0x0101010101010101;
  const auto below = [](std::uint64_t word, std::uint64_t bound) { return (word - each * bound) & ~word; };
  for (std::size_t done = 0;; done += 8) {
    const auto word = load<std::uint64_t>(text.begin + done);
    std::memcpy(out + done, &word, 8);
    const std::uint64_t unplain =
        word | (word + each) | below(word, ' ') | below(word ^ each * '"', 1) | below(word ^ each * '\\', 1);
    if ((unplain & each * 0x80) == 0 && done + 8 < text.size()) continue;
    return done + std::countr_zero(unplain & each * 0x80) / 8 >= text.size() ? out + text.size() : nullptr;
  }
}

void append_tag(Buffer& out, const Tag& tag) {
  char* at = Buffer::put(out.room(tag.name.size() + tag.value.size() + 16), "\"");
  if ((at = put_if_plain(at, tag.name)) != nullptr &&
      (at = put_if_plain(Buffer::put(at, "\":\""), tag.value)) != nullptr) {
    out.advance_to(Buffer::put(at, "\","));
  } else {
    out << json_string(tag.name.text()) << ":" << json_string(unescaped(tag.value)) << ",";
  }
}

void append_tags(Buffer& out, std::span<const Tag> tags, bool has_repeats) {
  std::unordered_map<std::string_view, const Tag*> last;
  if (has_repeats) {
    for (const Tag& tag : tags) last[tag.name.text()] = &tag;
  }
  for (const Tag& tag : tags) {
    if (!has_repeats || last[tag.name.text()] == &tag) append_tag(out, tag);
  }
  if (!tags.empty()) out.advance_to(out.room(0) - 1);
}

char* put_piece(char* out, Piece piece) {
  static constexpr auto names = padded_names<7>(piece_name, "\"", "null");
  return Buffer::put(out, names[chess::index(piece)]);
}

char* put_square(char* out, chess::Square square) {
  static constexpr auto names = padded_names<65>(square_text, "\"", "null");
  return Buffer::put(out, names[square]);
}

char* put_facts(char* out, const CaptureFacts& facts) {
  out = put_piece(Buffer::put(out, R"(,"piece":)"), facts.piece);
  out = put_square(Buffer::put(out, R"(,"from":)"), facts.from);
  out = put_square(Buffer::put(out, R"(,"to":)"), facts.to);
  out = put_piece(Buffer::put(out, R"(,"captured":)"), facts.captured);
  out = Buffer::put(out, R"(,"en_passant":)");
  return facts.en_passant == false ? Buffer::put(out, "false")
                                   : Buffer::put(out, {facts.en_passant ? "true" : "null", 4});
}

void append_captures(Buffer& out, std::span<const Capture> captures, Locator& locator) {
  constexpr std::size_t room_for_members = 256;
  for (const Capture& capture : captures) {
    char* at = Buffer::put(out.room(room_for_capture + room_for_members), R"({"move":")");
    at = write_capture_move(at, capture);
    if (capture.ply) {
      at = write_decimal(Buffer::put(at, R"(","number":)"), capture.ply->number());
      constexpr char sides[2][17] = {R"(,"side":"white",)", R"(,"side":"black",)"};
      at = Buffer::put(at, {sides[static_cast<int>(capture.ply->side())], 16});
    } else {
      at = Buffer::put(at, R"(","number":null,"side":null,)");
    }
    at = capture.place.depth == 0 ? Buffer::put(at, R"("in":"mainline)")
                                  : Buffer::put(Buffer::put(at, R"("in":")"), capture.place.name());
    const Location where = locator.locate(capture.move.begin);
    at = write_decimal(Buffer::put(at, R"(","line":)"), where.line);
    at = write_decimal(Buffer::put(at, R"(,"column":)"), where.column);
    out.advance_to(Buffer::put(put_facts(at, capture.facts), "},"));
  }
  if (!captures.empty()) out.advance_to(out.room(0) - 1);
}

void append_word_or_null(Buffer& out, std::string_view word, bool is_null) {
  if (is_null) {
    out << "null";
  } else {
    out << "\"" << word << "\"";
  }
}

}  // namespace

void append_game_json(Buffer& out, const Batch& batch, const Game& game, std::uint64_t index, Locator& locator) {
  out << R"("index":)" << index << R"(,"line":)" << locator.locate(game.start).line;
  out << (game.valid ? R"(,"valid":true,"tags":{)" : R"(,"valid":false,"tags":{)");
  append_tags(out, batch.tags_of(game), game.repeats_tags);
  out << R"(},"result":)";
  append_word_or_null(out, outcome_text(game.outcome), game.outcome == Outcome::missing);
  out << R"(,"winner":)";
  append_word_or_null(out, winner_name(winner_of(game.outcome)), winner_of(game.outcome) == Winner::none);
  out << R"(,"ending":)";
  append_word_or_null(out, chess::ending_name(game.ending), game.ending == chess::Ending::none);
  out << R"(,"plies":)" << game.plies << R"(,"capture_count":)" << game.captures.count << R"(,"capture_text":")";
  const std::span<const Capture> captures = batch.captures_of(game);
  out.advance_to(write_capture_text(out.room(captures.size() * room_for_capture), captures));
  out << R"(","captures":[)";
  append_captures(out, captures, locator);
  out << "]}";
}

}  // namespace pgncheck
