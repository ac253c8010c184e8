// A predictive recursive-descent parser. Each non-terminal is one function: its parameters are the inherited
// attributes (↓), and its return value holds the synthesized ones (↑). Lists are loops; only brackets recurse.
//
// The productions are those of the default dialect. The core language is the same without Variation and with one
// optional Comment where they say `notes`; docs/grammar.md has both. When a condition fails, a function from checks/
// or recovery/ reports it and says how to go on.

#include "parser/parser.h"

#include "parser/board.h"
#include "parser/checks/game_checks.h"
#include "parser/checks/numbering.h"
#include "parser/recovery/between_games.h"
#include "parser/recovery/comment_repair.h"
#include "parser/recovery/movetext_repair.h"

namespace pgncheck {
namespace {

constexpr TokenSet first_of_move = {TokenKind::move, TokenKind::garbled_move};
constexpr TokenSet first_of_turn = {TokenKind::number, TokenKind::move, TokenKind::garbled_move};
constexpr TokenSet first_of_suffix = {TokenKind::check, TokenKind::annotation, TokenKind::en_passant};
constexpr TokenSet first_of_comment = {TokenKind::open_brace, TokenKind::open_paren, TokenKind::semicolon};
constexpr TokenSet first_of_mention = {TokenKind::number, TokenKind::move};
constexpr TokenSet follow_of_body = {TokenKind::close_brace, TokenKind::close_paren, TokenKind::line_end,
                                     TokenKind::end};

constexpr bool at_start = false;
constexpr bool after_move = true;

}  // namespace

// File → Game { Game }
//   ↑ captures = Σ Game.captures;  winners = each Game.winner
template <bool Observed>
File Parser<Observed>::file(Stretch stretch) {
  begin_stretch(context(), stretch);
  in_.enter(Symbol::file);
  File all;
  if (stretch.starts_input && !require_game(context(), stretch)) return in_.leave(all);
  while (!in_.at(TokenKind::end) && in_.token().span.begin < stretch.stop) {
    const Game read = game();
    if (!keep_if_whole(context(), stretch, read)) break;
    all += read;
  }
  return in_.leave(all);
}

// Game → Tags notes Turns Result afterword
//   ↓ Turns.expected = Tags.first
//   ↑ captures = Tags.captures + Turns.captures + those of the comments;  winner = Result.winner
template <bool Observed>
Game Parser<Observed>::game() {
  Game read = begin_game(context());
  in_.enter(Symbol::game);
  const Tags header = tags();
  Board board;
  Line line{.board = tag_section_.set_up(board)};
  const Captures foreword = notes(header.first, at_start, line);
  const Turns moves = turns(header.first, line);
  const Result ending = result(line, moves.plies);
  read.captures = header.captures + foreword + moves.captures + afterword(ending);
  read.plies = moves.plies;
  read.outcome = ending.outcome;
  read.replayed = line.board != nullptr;
  check_game(context(), read);
  in_.announce_diagnostics();
  return in_.leave(finish_game(context(), read));
}

// Tags → { Tag | Comment }
//   ↑ first = the number and side that a FEN tag gives, or else White's move 1
template <bool Observed>
Tags Parser<Observed>::tags() {
  in_.enter(Symbol::tags);
  Tags all;
  tag_section_.open();
  while (true) {
    if (in_.at(TokenKind::open_tag)) {
      if (tag_section_.ends_here(all.count)) break;
      tag_section_.add(tag());
      ++all.count;
    } else if (stands_among_tags(context(), all.count)) {
      all.captures += aside();
    } else {
      break;
    }
  }
  all.first = tag_section_.close();
  return in_.leave(all);
}

// Tag → "[" name TagValue "]"
template <bool Observed>
Tag Parser<Observed>::tag() {
  in_.enter(Symbol::tag);
  const char* const open = in_.token().span.begin;
  in_.advance_to_tag_name();
  const Span name = in_.token().span;
  in_.advance_to_tag_value();
  TagValue value = tag_value();
  const char* const end = in_.token().span.end;
  in_.advance_after_tag();
  return in_.leave(Tag{.name = name, .value = value.text, .whole = {open, end}});
}

// TagValue → '"' text '"'
template <bool Observed>
TagValue Parser<Observed>::tag_value() {
  in_.enter(Symbol::tag_value);
  const Span text = inside_quotes(in_.token().span);
  in_.advance_to_tag_close();
  return in_.leave(TagValue{text});
}

// Turns → { Turn }
//   ↓ Turn.expected = first for the first Turn, and then the move after the Turn before it
//   ↑ captures = Σ Turn.captures
//   Only the last Turn may lack Black's move.
template <bool Observed>
Turns Parser<Observed>::turns(Ply first, Line& line) {
  in_.enter(Symbol::turns, first, line);
  Turns all;
  for (Ply expected = first; in_.at(first_of_turn);) {
    if (expected != first && !in_.holds(Condition::black_moved, all.black_moved))
      missing_reply(context(), expected - 1, line);
    Turn one = turn(expected, line);
    all = {.captures = all.captures + one.captures, .plies = all.plies + one.plies, .black_moved = one.black_moved};
    expected = one.next;
  }
  return in_.leave(all);
}

// Turn → number "." Move Reply  |  Reply          (the second where Black is to move)
//   ↓ expected   the number that this turn must carry
//   ↑ captures = Move.captures + Reply.captures;  black_moved = Reply.moved
template <bool Observed>
Turn Parser<Observed>::turn(Ply expected, Line& line) {
  in_.enter(Symbol::turn, expected, line);
  const bool is_right = in_.holds(Condition::turn_number, carries_turn_number(in_.token(), expected, line), expected);
  Ply ply = is_right ? expected : settle_turn_number(context(), expected, line);
  Move white;
  if (ply.is_white()) {
    Captures before = number(ply, line);
    white = move(ply, line);
    white.captures = before + white.captures;
  }
  Reply black = reply(ply.with(Side::black), line);
  return in_.leave(Turn{.captures = white.captures + black.captures,
                        .next = black.ply.next(),
                        .plies = (white.exists ? 1U : 0U) + (black.moved ? 1U : 0U),
                        .black_moved = black.moved});
}

// Reply → notes [ [ number "..." ] Move notes ]
//   ↓ expected   Black's move of this turn; a number here must repeat it
//   ↑ captures = Move.captures + those of the notes;  moved;  has_number
template <bool Observed>
Reply Parser<Observed>::reply(Ply expected, Line& line) {
  in_.enter(Symbol::reply, expected, line);
  Reply black{.captures = notes(expected, after_move, line), .ply = expected};
  black.has_number = in_.at(TokenKind::number) && (in_.token().ply == expected || numbers_reply(context(), expected));
  if (black.has_number) {
    const bool is_right = in_.holds(Condition::reply_number, in_.token().ply == expected, expected);
    if (!is_right) black.ply = settle_reply_number(context(), expected, line);
    black.captures += number(black.ply, line);
  } else if (!in_.at(first_of_move)) {
    return in_.leave(black);
  }
  Move played = move(black.ply, line);
  black.moved = played.exists;
  black.captures += played.captures;
  black.captures += notes(black.ply.next(), after_move, line);
  return in_.leave(black);
}

// Move → move Suffix
//   ↓ ply     its number and side
//   ↓ where   a Line, with its position if it is replayed, or a CommentScope
//   ↑ captures = this move if it is written with x, or if it captures on the board
template <bool Observed>
template <class Number, class Where>
Move Parser<Observed>::move(Number ply, Where& where) {
  in_.enter(Symbol::move, ply, where);
  if constexpr (std::is_same_v<Where, Line>) {
    if (!in_.at(TokenKind::move)) [[unlikely]] {
      const Span garbled = missing_move(context(), ply, where);
      if (!garbled.empty()) in_.skip_to(garbled.end);
      return in_.leave(Move{.text = garbled, .exists = !garbled.empty()});
    }
  }
  WrittenMove written = in_.token().written_move();
  in_.advance(where);
  Suffix signs = suffix(where, written.span.end);
  const bool captures = is_capture(context(), written, signs, where);
  return in_.leave(Move{.captures = context().captures(captures, written.span.begin, written.span.end, signs.check_sign,
                                                       ply, where.place),
                        .text = written.span,
                        .exists = true});
}

// Suffix → [ "+" | "#" ] [ "!" | "?" | "!!" | "??" | "!?" | "?!" ]          ("e.p." may stand on either side)
template <bool Observed>
template <class Where>
Suffix Parser<Observed>::suffix(const Where& where, const char* move_end) {
  in_.enter(Symbol::suffix);
  Suffix signs{.check = Span::at(move_end)};
  if (!in_.at(first_of_suffix)) [[likely]]
    return in_.leave(signs);
  if (in_.at(TokenKind::en_passant)) in_.advance(where);
  if (in_.at(TokenKind::check)) {
    signs = {.check_sign = in_.token().check_sign, .check = in_.token().span};
    in_.advance(where);
  }
  if (in_.at(TokenKind::annotation)) {
    signs.annotation = in_.token().span;
    in_.advance(where);
  }
  if (in_.at(TokenKind::en_passant)) in_.advance(where);
  return in_.leave(signs);
}

// Result → "1-0" | "0-1" | "1/2-1/2" | "*"
//   ↑ winner
template <bool Observed>
Result Parser<Observed>::result(const Line& line, std::uint32_t plies) {
  in_.enter(Symbol::result);
  if (context().game.abandoned) in_.skip_to(end_of_abandoned_game(context()));
  if (!in_.at(TokenKind::result)) {
    missing_result(context(), tag_section_.result_tag(), line, plies);
    return in_.leave(Result{});
  }
  const Result ending{.outcome = in_.token().outcome, .span = in_.token().span};
  check_result(context(), tag_section_.result_tag(), line);
  in_.advance();
  return in_.leave(ending);
}

// Variation → "(" notes Turns ")"
//   ↓ Turns.expected = the move that it replaces;  position = the one before that move
//   ↑ captures = Turns.captures + those of the notes
template <bool Observed>
Variation Parser<Observed>::variation(Gap gap, const Line& outer) {
  in_.enter(Symbol::variation, gap.anchor, outer);
  const Span open = in_.token().span;
  std::optional<Board> board = board_for_variation(outer, gap);
  Line line{.place = outer.place.in_variation(open.begin),
            .board = board ? &*board : nullptr,
            .opener = open.begin,
            .resumption = gap.next};
  if (is_too_deep(context(), line.place)) return in_.leave(Variation{});
  in_.advance();
  const Captures foreword = notes(gap.anchor, at_start, line);
  const Captures captures = foreword + turns(gap.anchor, line).captures;
  if (in_.at(TokenKind::close_paren)) {
    in_.holds(Condition::brackets_balance, !open.empty() && in_.token().text() == ")");
    in_.advance();
  }
  return in_.leave(Variation{captures});
}

// Comment → "{" Body "}"  |  "(" Body ")"  |  ";" Body end-of-line
//   ↓ annotates   the move before it
//   ↓ Body.depth = depth + 1;  no number is in force
//   ↑ captures = Body.captures
template <bool Observed>
template <class Where>
Comment Parser<Observed>::comment(std::optional<Ply> annotates, std::optional<Ply> next, Where& outer) {
  const Span open = in_.token().span;
  CommentScope scope{.annotates = annotates, .place = outer.place.in_comment(open.begin)};
  in_.enter(Symbol::comment, std::nullopt, scope);
  if (is_too_deep(context(), scope.place)) return in_.leave(Comment{});
  scope.text = enclose(context(), next, outer);
  in_.advance(scope);
  const Body inside = body(scope);
  if (!in_.at(TokenKind::end)) {
    const bool is_closed = in_.holds(Condition::brackets_balance, closes(in_.token(), open));
    if (is_closed || close_faulty_comment(context(), open, outer)) in_.advance(outer);
  }
  return in_.leave(Comment{inside.captures});
}

// Body → { Mention | Comment | word }
//   ↓ Mention.in_force = the number after the Mention before it, unless a word or a bracket stands between them
//   ↑ captures = Σ Mention.captures + Σ Comment.captures
template <bool Observed>
Body Parser<Observed>::body(const CommentScope& scope) {
  in_.enter(Symbol::body, std::nullopt, scope);
  Body all;
  std::optional<Ply> in_force;
  while (!in_.at(follow_of_body) || is_stray_in_comment(context(), scope)) {
    if (in_.at(first_of_mention)) {
      const Mention one = mention(in_force, scope);
      all.captures += one.captures;
      in_force = one.next;
    } else if (in_.at(first_of_comment)) {
      all.captures += comment(scope.annotates, std::nullopt, scope).captures;
      in_force.reset();
    } else {
      if (!continues_run(in_.token(), in_force)) in_force.reset();
      in_.advance(scope);
    }
  }
  return in_.leave(all);
}

// Mention → [ number [ "." | "..." ] ] Move
//   ↓ Move.ply = its own number if it has one, or else in_force
//   ↑ captures = Move.captures;  next = the move after Move.ply
template <bool Observed>
Mention Parser<Observed>::mention(std::optional<Ply> in_force, const CommentScope& scope) {
  in_.enter(Symbol::mention, in_force, scope);
  std::optional<Ply> ply = in_force;
  if (in_.at(TokenKind::number)) {
    ply = in_.token().ply;
    in_.advance(scope);
  }
  const Move mentioned = move(ply, scope);
  return in_.leave(Mention{.captures = mentioned.captures, .next = ply ? std::optional(ply->next()) : std::nullopt});
}

// ---- Parts that several productions share ----

// A number that has been checked. Notes, and the same number again, may stand between it and its move.
template <bool Observed>
Captures Parser<Observed>::number(Ply ply, Line& line) {
  Captures between;
  if (!in_.at(TokenKind::number)) return between;
  do {
    line.last_number = in_.token().span.begin;
    in_.advance();
    if (in_.at(TokenKind::move)) [[likely]]
      break;
    between += more_notes({.next = ply, .anchor = ply}, line);
  } while (repeats_number(context(), ply));
  return between;
}

// notes → { Comment | Variation | nag }
template <bool Observed>
Captures Parser<Observed>::notes(Ply next, bool follows_move, Line& line) {
  if (continues_line(in_.token(), next)) [[likely]]
    return {};
  if (in_.pass_plain_comment(line) && continues_line(in_.token(), next)) return {};
  return more_notes({.next = next, .anchor = follows_move ? next - 1 : next}, line);
}

template <bool Observed>
Captures Parser<Observed>::more_notes(Gap gap, Line& line) {
  Captures all;
  for (int comments = 0; !continues_line(in_.token(), gap.next);) {
    if (in_.pass_plain_comment(line)) continue;
    switch (choose_note(context(), gap, line)) {
      case NoteKind::comment:
        if (context().is_simple) check_core_comment(context(), gap.follows_move() && comments++ == 0);
        all += comment(gap.anchor, gap.next, line).captures;
        break;
      case NoteKind::variation: all += variation(gap, line).captures; break;
      case NoteKind::token: in_.advance(); break;
      case NoteKind::junk: in_.skip_to(in_.token().span.end); break;
      case NoteKind::none: return all;
    }
  }
  return all;
}

// afterword → { Comment }          (on the line of the result, or when no game follows)
template <bool Observed>
Captures Parser<Observed>::afterword(const Result& ending) {
  Captures all;
  for (Afterword place(context(), ending); place.goes_on();) all += aside();
  return all;
}

// One comment, "%" line or title that stands outside the moves.
template <bool Observed>
Captures Parser<Observed>::aside() {
  Line nowhere;
  if (in_.at(first_of_comment)) {
    if (context().is_simple) check_core_comment(context(), false);
    return comment(std::nullopt, std::nullopt, nowhere).captures;
  }
  if (is_white_space(in_.token())) {
    in_.advance();
  } else {
    in_.skip_to(pass_stray_text(context()));
  }
  return {};
}

template File Parser<false>::file(Stretch stretch);
template File Parser<true>::file(Stretch stretch);

}  // namespace pgncheck
