#pragma once

#include "diagnostics/catalogue.h"
#include "diagnostics/diagnostic.h"
#include "lexer/scanner.h"
#include "parser/batch.h"
#include "parser/options.h"
#include "parser/recovery/brackets.h"

namespace pgncheck {

struct Tree;

// What recovery remembers within one game. None of it is an attribute, and a sound game needs none of it.
struct RecoveryNotes {
  const char* begin = nullptr;
  const char* tag = nullptr;  // the last one
  const char* movetext = nullptr;
  Span fen;  // empty if it has none
  std::size_t first_diagnostic = 0;
  std::size_t first_tag = 0;

  const char* quiet_until = nullptr;     // numbering faults up to here follow from one that was reported
  const char* excused_end = nullptr;     // if the game breaks off here, that has been reported
  const char* settled_number = nullptr;  // a number whose check is done
  const char* claimed_paren = nullptr;   // the last stray ")" that got its "("
  const char* line_comment_end = nullptr;
  const char* faulty_comment_end = nullptr;
  const char* tags_resume = nullptr;       // the comments before this are between tags
  const char* main_line_passed = nullptr;  // no variation that opens before this is still open
  std::uint32_t mistyped_number = 0;
  std::uint32_t unclosed_comments = 0;
  Enclosure supplied;  // the comment for which an opening bracket was supplied

  bool numbering_is_open = false;  // the FEN tag does not give the first number
  bool fen_gives_side = false;
  bool repeats_tags = false;
  bool is_replayed = false;
  bool reported_habit = false;  // of numbering Black's moves one too low
  bool warned_of_habit = false;
  bool reported_drop = false;
  bool reported_notation = false;
  bool reported_number_paren = false;
  bool tried_languages = false;
  bool tried_coordinates = false;
  bool abandoned = false;
};

// What the grammar's functions share with the checks and with recovery.
struct Context {
  Context(const Text& input, const ParseOptions& chosen, Batch& output, Matchers& matchers)
      : scanner(input, chosen.reading),
        text(input),
        options(chosen),
        batch(output),
        reporter(chosen.policy, output.diagnostics),
        brackets(scanner, matchers),
        keeps_lists(chosen.keep_lists),
        is_simple(chosen.is_simple()),
        plain_comment_depth(is_simple ? 0 : deepest_nesting) {}

  const Token& token() const { return scanner.token(); }
  // Where to report what is missing before the token.
  Span after_previous() const { return Span::at(Text::trim_unseen(game.begin, token().span.begin)); }
  bool is_quiet() const { return token().span.begin <= game.quiet_until; }
  bool breaks_off() const { return token().is({TokenKind::end, TokenKind::open_tag}); }
  // A warning in a variation excuses nothing, or a game that is cut short there would have no error.
  bool is_excused() const {
    return breaks_off() && after_previous().begin <= game.excused_end &&
           std::any_of(batch.diagnostics.begin() + static_cast<std::ptrdiff_t>(game.first_diagnostic),
                       batch.diagnostics.end(),
                       [](const Diagnostic& each) { return entry(each.code).nature == Nature::error; });
  }

  // The Captures of one move. Without lists there is no branch on whether it captures, which cannot be predicted.
  template <class Number>
  [[gnu::always_inline]] Captures captures(bool is_capture, const char* begin, const char* end, char check_sign,
                                           Number ply, const Place& place) {
    if (keeps_lists && is_capture) [[unlikely]]
      list_capture(begin, end, check_sign, ply, place);
    return {is_capture ? 1U : 0U};
  }

  template <class Number>
  [[gnu::noinline]] void list_capture(const char* begin, const char* end, char check_sign, Number ply,
                                      const Place& place) {
    Capture& made = batch.captures.emplace_back();
    made.move = {begin, end};
    made.check_sign = check_sign;
    made.ply = ply;
    made.place = place;
  }

  Scanner scanner;
  const Text& text;
  const ParseOptions& options;
  Batch& batch;
  Reporter reporter;
  Brackets brackets;
  RecoveryNotes game;
  const Tree* tree = nullptr;  // of the current game, if one is built
  bool keeps_lists;            // copies of options that are read for every move
  bool is_simple;
  std::uint32_t plain_comment_depth;  // from this depth on, even a comment without brackets may be an error
  bool is_measuring = false;          // diagnostics are not kept
};

}  // namespace pgncheck
