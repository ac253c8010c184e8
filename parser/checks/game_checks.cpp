#include "parser/checks/game_checks.h"

#include "diagnostics/catalogue.h"
#include "diagnostics/messages.h"
#include "lexer/flaws.h"
#include "lexer/spellings.h"
#include "parser/board.h"
#include "parser/checks/export_format.h"

namespace pgncheck {
namespace {

struct TagResult {
  Outcome outcome = Outcome::missing;
  bool is_standard = true;
};

TagResult read_result_tag(const Text& text, const Tag& tag) {
  if (tag.value.text() == "0-0") return {Outcome::double_forfeit};
  const std::optional<ReadResult> read = read_result(text, text.skip_spaces(tag.value.begin));
  if (!read || read->end != Text::trim_blanks(tag.value.begin, tag.value.end)) return {};
  return {read->outcome, read->is_standard && read->end == tag.value.end && !is_space(*tag.value.begin)};
}

void check_result_tag(Context& context, const Tag& tag) {
  const Token& result = context.token();
  const std::string standard(outcome_text(result.outcome));
  const TagResult said = read_result_tag(context.text, tag);
  if (said.outcome != result.outcome) {
    context.reporter.report(Code::result_mismatch, result.span, msg::result_mismatch(standard, tag.value))
        .note(tag.value, msg::tag_is_here())
        .fix(tag.value, standard,
             tag.value.empty() || tag.value.text() == "?" ? Certainty::certain : Certainty::likely);
  } else if (is_forfeit(tag.value.text()) && is_forfeit(result.text())) {
    // One habit gets one message.
    Diagnostic& made = report_flaw(context.scanner, context.reporter);
    if (!made.fixes.empty()) made.fix(tag.value, standard, Certainty::certain);
    context.scanner.put(TokenKind::result, result.span);
  } else if (!said.is_standard && !context.is_simple && said.outcome != Outcome::double_forfeit) {
    context.reporter.report(Code::result_spelling, tag.value, msg::result_spelling(tag.value, standard))
        .fix(tag.value, standard, Certainty::certain);
  }
}

// What mate or stalemate at the end of the main line makes the result.
Outcome outcome_on_board(const Line& line) {
  if (line.board == nullptr || line.board->is_in_doubt()) return Outcome::missing;
  const chess::Position& position = line.board->position();
  if (!position.is_checkmate()) return position.is_stalemate() ? Outcome::draw : Outcome::missing;
  return position.side_to_move() == Side::white ? Outcome::black_wins : Outcome::white_wins;
}

void check_result_on_board(Context& context, const Line& line) {
  const Token& result = context.token();
  // Studies and puzzles end with "*" whatever is on the board.
  if (result.outcome == Outcome::unfinished) return;
  const Outcome right = outcome_on_board(line);
  const bool is_mate = right != Outcome::draw;
  if (right == Outcome::missing || right == result.outcome || (!is_mate && result.outcome == Outcome::double_forfeit))
    return;
  context.reporter
      .report(Code::result_contradicts_board, result.span,
              (is_mate ? msg::result_contradicts_mate : msg::result_contradicts_stalemate)(
                  line.board->position().side_to_move(), outcome_text(result.outcome)))
      .fix(result.span, std::string(outcome_text(right)), Certainty::likely);
}

void check_repeated_result(Context& context) {
  const Span result = context.token().span;
  if (result.begin != context.game.begin || context.text.is_first_on_line(result.begin) || context.is_simple) return;
  context.reporter.report(Code::repeated_result, result, msg::repeated_result()).fix(result, "", Certainty::likely);
}

}  // namespace

void begin_stretch(Context& context, Stretch stretch) {
  context.batch.end = stretch.begin;
  context.is_measuring = stretch.only_measure;
  context.scanner.next_from(stretch.begin);
}

Game begin_game(Context& context) {
  const char* const begin = context.token().span.begin;
  context.game = {
      .begin = begin, .first_diagnostic = context.batch.diagnostics.size(), .first_tag = context.batch.tags.size()};
  context.brackets.begin_game(begin);
  context.reporter.set_muted(context.is_measuring);
  return {.span = {begin},
          .tags = {static_cast<std::uint32_t>(context.batch.tags.size())},
          .diagnostics = {static_cast<std::uint32_t>(context.game.first_diagnostic)}};
}

void check_result(Context& context, const Tag* result_tag, const Line& line) {
  if (result_tag == nullptr) {
    check_repeated_result(context);
  } else if (result_tag->value.text() != outcome_text(context.token().outcome)) {
    check_result_tag(context, *result_tag);
  }
  if (line.board != nullptr) check_result_on_board(context, line);
}

void missing_result(Context& context, const Tag* result_tag, const Line& line, std::uint32_t plies) {
  if (context.is_excused()) return;
  const Span end = context.after_previous();
  const bool has_moves = end.begin > context.game.movetext;
  Diagnostic& made =
      context.reporter.report(Code::missing_result, end, has_moves ? msg::missing_result() : msg::only_tags());
  const Outcome said = result_tag != nullptr ? read_result_tag(context.text, *result_tag).outcome : Outcome::missing;
  if (said != Outcome::missing) made.note(result_tag->value, msg::result_tag_says(outcome_text(said)));
  const Outcome shown = outcome_on_board(line);
  const Outcome meant = said != Outcome::missing ? said : shown;
  const bool is_contradicted = shown != Outcome::missing && meant != shown && meant != Outcome::unfinished;
  const std::span<const Tag> tags = std::span(context.batch.tags).subspan(context.game.first_tag);
  const Tag* const count = find_tag(tags, "PlyCount");
  const bool is_cut_short = count != nullptr ? read_number(context.text, count->value.begin).value > plies : plies == 0;
  if (count != nullptr && is_cut_short) made.note(count->value, msg::ply_count_shows_loss());

  // The result must not land in a ";" comment, or on the line of a tag.
  const char* const line_end = context.text.skip_spaces(end.begin);
  const std::string line_break = context.text.has(line_end, "\r\n") ? "\r\n" : *line_end == '\r' ? "\r" : "\n";
  const std::string gap = !has_moves                                  ? line_break + line_break
                          : line_end == context.game.line_comment_end ? line_break
                                                                      : " ";
  made.fix(end, gap + std::string(outcome_text(meant != Outcome::missing ? meant : Outcome::unfinished)),
           certain_if(meant != Outcome::missing && !is_cut_short && !is_contradicted));
}

void check_game(Context& context, Game& game) {
  game.span.end = context.token().span.begin;
  game.tags.end = static_cast<std::uint32_t>(context.batch.tags.size());
  const std::span<const Tag> tags = context.batch.tags_of(game);
  game.repeats_tags = context.game.repeats_tags;
  game.start = tags.empty() ? context.game.movetext : tags.front().whole.begin;
  if (!context.options.policy.wants_export_checks()) return;
  check_export_tags(context, game, *context.tree);
  check_export_layout(context, game, *context.tree);
  // After an error the tokens are not what they seem.
  const auto is_error = [](const Diagnostic& each) { return entry(each.code).nature == Nature::error; };
  const std::vector<Diagnostic>& reported = context.reporter.list();
  if (std::none_of(reported.begin() + game.diagnostics.begin, reported.end(), is_error))
    check_export_movetext(context, game, *context.tree);
}

Game finish_game(Context& context, Game game) {
  Batch& batch = context.batch;
  game.diagnostics.end = static_cast<std::uint32_t>(batch.diagnostics.size());
  const auto first = batch.diagnostics.begin() + game.diagnostics.begin;
  const auto is_earlier = [](const Diagnostic& one, const Diagnostic& other) {
    return one.span.begin < other.span.begin;
  };
  if (!std::is_sorted(first, batch.diagnostics.end(), is_earlier))
    std::stable_sort(first, batch.diagnostics.end(), is_earlier);
  game.valid = std::none_of(first, batch.diagnostics.end(), [](const Diagnostic& each) {
    return each.severity == Severity::error && !each.outside_game;
  });
  if (context.options.keep_lists) {
    const auto stored = static_cast<std::uint32_t>(batch.captures.size());
    game.capture_list = {stored - game.captures.count, stored};
  } else {
    batch.tags.clear();
    game.tags = {};
  }
  return game;
}

bool is_settled(const Context& context, Stretch stretch) {
  const Text& text = context.text;
  const char* const farthest =
      std::max(context.token().span.end, stretch.is_largest_window ? text.begin() : text.reach());
  return text.ends_input() || text.end() - farthest >= static_cast<std::ptrdiff_t>(window_margin);
}

bool keep_if_whole(Context& context, Stretch stretch, const Game& game) {
  Batch& batch = context.batch;
  if (!is_settled(context, stretch)) {
    batch.diagnostics.resize(game.diagnostics.begin);
    return false;
  }
  batch.games.push_back(game);
  if (stretch.is_cut_short && game.span.end == context.text.end() && game.outcome == Outcome::missing) {
    // Whatever is wrong with it, it is not known that the file has that fault.
    batch.diagnostics.resize(game.diagnostics.begin);
    batch.games.back().diagnostics.end = game.diagnostics.begin;
    batch.games.back().valid = false;
  }
  batch.end = game.span.end;
  return true;
}

}  // namespace pgncheck
