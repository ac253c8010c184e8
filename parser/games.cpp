#include "parser/games.h"

#include "diagnostics/messages.h"
#include "lexer/fences.h"
#include "parser/board.h"
#include "parser/checks/comment_moves.h"
#include "parser/checks/export_format.h"
#include "parser/checks/known_faults.h"
#include "parser/checks/plausibility.h"
#include "parser/prediction.h"

namespace pgncheck {
namespace {

std::uint32_t count_of(const auto& list) { return static_cast<std::uint32_t>(list.size()); }

}  // namespace

bool begin_games(Context& context, Span games) {
  const Text& text = context.text;
  begin_game(context);
  const bool is_whole_input = games.begin == text.start() && !text.ends_at_fence();
  const bool is_announced = is_written_fence(text, games.begin) && past_written_fences(text, games.begin) < text.end();
  if (!is_whole_input || is_announced || game_follows(context, Broken::is_game)) return true;
  Diagnostic fault = context.at(TokenKind::end) ? diagnose(Code::empty_file, Span::at(games.begin), msg::empty_file())
                                                : diagnose(Code::no_game, context.token().span, msg::no_game());
  fault.outside_game = true;
  if (!text.is_cut_short()) context.faults.report(std::move(fault));
  context.faults.hand_over(context.batch.diagnostics);
  return false;
}

void begin_game(Context& context) {
  context.header = {.begin = with_needed_indent(context.text, context.token().span.begin),
                    .first_tag = context.batch.tags.size()};
  context.brackets.begin_game(context.header.begin);
  context.repair_finder.begin_game(context.header.begin);
  context.faults.begin_game(!context.options.keep_diagnostics, context.options.packs_floods);
}

void leave_movetext(Context& context) {
  const bool is_supplied_end = context.at(TokenKind::end) && context.token().span.begin != context.text.end();
  if (is_supplied_end || context.scanner.reading() != context.options.reading) {
    context.scanner.set_reading(context.options.reading);
    context.scanner.next_from(context.token().span.begin);
  }
  context.brackets.look_from(context.token().span.begin);
}

Game finish_game(Context& context, Captures captures, std::uint32_t plies, Outcome outcome, const Line& line) {
  Game game{.captures = captures, .plies = plies, .outcome = outcome, .replayed = line.board != nullptr};
  const Header& header = context.header;
  const ParseOptions& options = context.options;
  Batch& batch = context.batch;
  game.span = {header.begin, context.token().span.begin};
  game.start = !context.tags().empty()           ? context.tags().front().whole.begin
               : header.movetext < game.span.end ? header.movetext
                                                 : header.begin;
  game.language = header.language;
  game.repeats_tags = header.repeats_tags;
  game.has_unchecked_moves = context.faults.has_met_strange_moves();
  if (game.replayed) game.ending = header.ending ? *header.ending : line.board->ending();
  if (header.is_replayed && options.policy.severity(Code::comment_move) != Severity::ignored)
    check_comment_moves(context, game.span);
  if (options.policy.wants_export_checks()) {
    check_export_format(context, game, context.observers.tree->tree());
    check_plausibility(context, context.observers.tree->tree());
  }
  // A game without a fault is not searched for such comments, so that they cost it nothing.
  if (!context.faults.reported().empty() || options.policy.wants_export_checks()) accept_known_faults(context, game);

  const std::span<const Diagnostic> faults = context.faults.reported();
  game.valid = std::none_of(faults.begin(), faults.end(), [](const Diagnostic& each) {
    return each.severity == Severity::error && !each.outside_game;
  });
  game.diagnostics = {count_of(batch.diagnostics), count_of(batch.diagnostics) + count_of(faults)};
  if (context.keeps_main_line)
    game.main_line = {batch.games.empty() ? 0 : batch.games.back().main_line.end, count_of(batch.main_lines)};
  if (options.keep_lists)
    game.capture_list = {count_of(batch.captures) - game.captures.count, count_of(batch.captures)};
  if (options.keep_lists || options.keep_tags) {
    game.tags = {static_cast<std::uint32_t>(header.first_tag), count_of(batch.tags)};
  } else {
    batch.tags.clear();
  }
  return game;
}

const Game& keep_game(Context& context, Game&& game) {
  if (context.text.is_cut_short() && game.span.end == context.text.end() && game.outcome == Outcome::missing) {
    // Whatever is wrong with it, it is not known that the file has that fault.
    game.diagnostics.end = game.diagnostics.begin;
    game.valid = false;
  }
  if (game.diagnostics.end != game.diagnostics.begin) {
    context.faults.hand_over(context.batch.diagnostics);
    if (std::optional<Flood>& flood = context.faults.flood()) context.batch.floods[game.span.begin] = std::move(*flood);
  }
  return context.batch.games.emplace_back(game);
}

}  // namespace pgncheck
