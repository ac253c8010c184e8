#include "app/engine/choose/main_line.h"

#include "lexer/tags/tag_values.h"
#include "parser/checks/fen_tag.h"
#include "parser/chess/fen.h"
#include "parser/chess/scoresheet.h"

namespace pgncheck {

MainLine::MainLine(std::span<const Tag> tags) {
  const Tag* const named = find_tag(tags, "Variant");
  const chess::Variant variant =
      named == nullptr ? chess::Variant::standard : chess::rules_of_variant(named->value.text()).variant;
  has_board_ = variant != chess::Variant::unsupported;
  const Tag* const fen = find_tag(tags, "FEN");
  if (fen == nullptr || trimmed(fen->value.text()).empty()) return;
  const std::optional<chess::Position> start =
      position_of_fen(mended_fen(fen->value.text()), variant == chess::Variant::chess960);
  has_board_ &= start.has_value();
  positions_[0] = start.value_or(chess::Position());
}

std::optional<std::uint16_t> MainLine::play_any(const MoveSpelling& spelling) {
  std::optional<chess::Move> move = before_last_move().resolve(pattern_of(spelling));
  if (const auto bishop = move ? std::nullopt : chess::bishop_in_small_letter(before_last_move(), pattern_of(spelling)))
    move = before_last_move().resolve(*bishop);
  has_board_ = move && spelling.kind != MoveKind::drop;
  if (!move || !has_board_) return std::nullopt;
  positions_[now_] = before_last_move();
  positions_[now_].make(*move);
  if (move->kind != MoveKind::normal) return static_cast<std::uint16_t>(7 << 12 | static_cast<int>(move->kind));
  return static_cast<std::uint16_t>(chess::index(move->promotion) << 12 | move->from << 6 | move->to);
}

std::optional<chess::Position> position_of_fen(std::string_view fen, bool is_chess960) {
  const chess::FenReading read =
      chess::read_fen(fen, is_chess960 ? chess::Variant::chess960 : chess::Variant::standard);
  if (read.error) return std::nullopt;
  return read.fits_chess960 ? chess::read_fen(fen, chess::Variant::chess960).position : read.position;
}

}  // namespace pgncheck
