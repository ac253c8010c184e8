#include "parser/lookahead/described_move.h"

#include "lexer/spelling/descriptive.h"
#include "parser/board.h"
#include "parser/lookahead/line_ahead.h"

namespace pgncheck {
namespace {

// False at the end of the line, and at a word that is no move.
bool steps_to_move(Walk& walk) {
  while (walk.next()) {
    if (!walk.token().is(TokenKind::number)) return walk.token().is(TokenKind::move);
  }
  return false;
}

Description description_at(const Context& context, const Token& move) {
  return read_description(context.text, move.span.begin, *context.scanner.reading().language)
      .value_or(ReadDescription())
      .description;
}

bool marks_checks(const Context& context) {
  constexpr int longest_game = 600;
  Walk walk(context, context.header.movetext);
  for (int count = 0; count < longest_game && steps_to_move(walk); ++count) {
    if (description_at(context, walk.token()).check_sign != 0) return true;
  }
  return false;
}

}  // namespace

std::vector<chess::Move> moves_meant(const Context& context, const chess::Position& position, const chess::Twins& twins,
                                     const Description& description) {
  Walk walk(context, context.token().span.begin);
  const auto next_move = [&]() -> std::optional<std::variant<Description, chess::MovePattern>> {
    if (!steps_to_move(walk)) return std::nullopt;
    if (walk.token().move.kind == MoveKind::unread) return description_at(context, walk.token());
    return pattern_of(walk.token().move);
  };
  const chess::Narrowed left = chess::narrow_down(position, description, twins, next_move);
  // A writer who marks checks may rely on a missing "ch".
  return left.with_all_signs.size() == 1 && marks_checks(context) ? left.with_all_signs : left.possible;
}

const Language* descriptive_language(const Context& context) {
  constexpr int enough = 60;
  const Language* best = nullptr;
  int best_lead = 0;
  for (const Language* const language : descriptive_languages) {
    Walk walk(context, context.header.movetext, {.language = language, .descriptive = true});
    int lead = 0;
    for (int count = 0; count < enough && walk.next(); ++count) {
      const MoveKind kind = walk.token().move.kind;
      if (walk.token().is(TokenKind::move)) lead += kind == MoveKind::unread ? 1 : kind == MoveKind::normal ? -1 : 0;
    }
    if (lead > best_lead) std::tie(best, best_lead) = std::pair(language, lead);
  }
  return best;
}

}  // namespace pgncheck
