#include "app/engine/copies/likeness.h"

#include "app/engine/choose/main_line.h"
#include "app/engine/copies/player_name.h"
#include "lexer/tags/tag_values.h"
#include "parser/chess/fen.h"

namespace pgncheck {
namespace {

std::uint64_t hash_without_blanks(std::uint64_t hash, std::string_view text) {
  for (const char byte : text) hash = is_blank(byte) ? hash : hash_with(hash, byte_at(&byte));
  return hash_with(hash, 0x100);
}

std::string_view value_of(std::span<const Tag> tags, std::string_view name) {
  const Tag* const tag = find_tag(tags, name);
  return tag == nullptr ? std::string_view() : trimmed(tag->value.text());
}

std::uint64_t hash_of_start(const MainLine& line, std::span<const Tag> tags) {
  if (!line.has_board())
    return hash_without_blanks(hash_without_blanks(0, case_folded(value_of(tags, "Variant"))), value_of(tags, "FEN"));
  const chess::Position& start = line.position();
  std::uint64_t hash = hash_with(start.pieces(Side::white), en_passant_target(start));
  for (const Piece piece : chess::all_pieces) hash = hash_with(hash_with(hash, start.pieces(piece)), 0);
  for (const Side side : {Side::white, Side::black}) {
    for (const MoveKind wing : chess::both_wings)
      hash = hash_with(hash, start.castling_right(side, wing) == chess::CastlingRight::held ? 1 : 0);
  }
  return hash_with(hash, chess::index(start.side_to_move()));
}

void add_steps_as_written(const MoveSpelling& move, std::vector<Step>& steps) {
  const bool has_target = move.kind == MoveKind::normal || move.kind == MoveKind::drop;
  steps.push_back(static_cast<Step>(0x8000 | static_cast<int>(move.kind) << 9 | chess::index(move.promotion) << 6 |
                                    (has_target ? chess::square_at(move.to_file, move.to_rank) : 0)));
  steps.push_back(static_cast<Step>(has_target ? chess::index(std::max(move.head.piece, Piece::pawn)) << 8 |
                                                     move.head.from_file << 4 | move.head.from_rank
                                               : 0));
}

// Comments, variations and signs count first, and then the length of the prose, by the letters that no move has. So
// neither layout nor spelling counts, and the bytes are taken many at a time.
std::uint32_t annotation_in(std::string_view movetext) {
  constexpr std::size_t block = 240;  // its counts fit in a byte
  const auto is_glyph = [](char byte) { return (byte == '!') | (byte == '?'); };
  std::uint32_t marks = 0;
  std::uint32_t letters = 0;
  for (std::size_t begin = 0; begin < movetext.size(); begin += block) {
    std::uint8_t more_marks = 0;
    std::uint8_t more_letters = 0;
    // The text has padding after its end.
    for (const char *at = &movetext[begin], *end = at + std::min(block, movetext.size() - begin); at != end; ++at) {
      more_marks += static_cast<std::uint8_t>((*at == '{') | (*at == '(') | (*at == ';') | (*at == '$') |
                                              (is_glyph(at[0]) & ~is_glyph(at[1]) & 1));
      more_letters += static_cast<std::uint8_t>((*at > 'h') & (*at < 'x'));
    }
    marks += more_marks;
    letters += more_letters;
  }
  return marks == 0 ? 0 : std::min(marks, 0xFFFFU) << 16 | std::min(letters, 0xFFFFU);
}

std::uint32_t part_of_round(std::string_view part) {
  if (is_unknown_value(part) || part == "-") return 0;
  if (const std::optional<std::uint32_t> number = read_count(part)) return *number + 1;
  return static_cast<std::uint32_t>(hash_without_blanks(0, case_folded(part))) | 0x80000000;
}

}  // namespace

Likeness likeness_of(const Batch& batch, const Game& game, std::vector<Step>& steps) {
  const std::span<const Tag> tags = batch.tags_of(game);
  MainLine line(tags);
  std::uint64_t start = hash_of_start(line, tags);
  const std::size_t first_step = steps.size();
  for (const ListedMove move : batch.main_line_of(game)) {
    if (const std::optional<Step> step = line.play(move)) {
      steps.push_back(*step);
    } else {
      add_steps_as_written(move.spelling.unpacked(), steps);
    }
  }

  const std::string_view movetext = Span{tags.empty() ? game.span.begin : tags.back().whole.end, game.span.end}.text();
  const std::string_view round = value_of(tags, "Round");
  const std::size_t dot = std::min(round.find('.'), round.size());
  Date date = date_in(value_of(tags, "Date"));
  if (const Date other = date_in(value_of(tags, "UTCDate")); date.year == 0 && other.year != 0) date = other;
  Likeness made{
      .steps = static_cast<std::uint32_t>(steps.size() - first_step),
      .annotation = annotation_in(movetext),
      .round = {part_of_round(round.substr(0, dot)), part_of_round(round.substr(std::min(dot + 1, round.size())))},
      .year = date.year,
      .month = date.month,
      .day = date.day};
  for (const Step step : std::span(steps).subspan(first_step)) made.line = hash_with(made.line, step);

  const std::array white = readings_of_name(value_of(tags, "White"));
  const std::array black = readings_of_name(value_of(tags, "Black"));
  // Lines of an opening book begin alike, and have no players to show that they are one game.
  const bool is_nameless = white[1].empty() && black[1].empty();
  if (is_nameless) start = hash_with(start, made.line);
  // Where the moves say too little, only the same text is a copy.
  if (game.has_unread_moves) start = hash_without_blanks(start, movetext);
  if (is_nameless && made.steps == 0) start = hash_without_blanks(start, game.span.text());
  for (std::size_t reading = 0; reading < made.pairing.size(); ++reading)
    made.pairing[reading] = hash_without_blanks(hash_without_blanks(start, white[reading]), black[reading]);
  return made;
}

}  // namespace pgncheck
