// A predictive recursive-descent parser. Each non-terminal is one function: its parameters are the inherited
// attributes (↓), and its return value holds the synthesized ones (↑). Lists are loops; only brackets recurse.
//
// The productions are those of `pgncheck grammar`, and a test holds them to it. The core language is the same without
// Variation, and with one optional Comment where they say `notes`.
//
// prediction.h chooses between productions. Where the text does not fit, `recover` asks a function of recovery/ for a
// decision, and applies it. A function of checks/ only reports.
//
// The four lines that name `fast_path_` are only for speed. Skip them as you read: the parser is whole without them.

#include "parser/parser.h"

#include "parser/checks/replay.h"
#include "parser/checks/result.h"
#include "parser/games.h"
#include "parser/recovery/recovery.h"

namespace pgncheck {
namespace {

constexpr bool at_start = false;
constexpr bool after_move = true;

}  // namespace

// File → Game { Game }
//   ↑ captures = Σ Game.captures;  winners = each Game.winner
template <bool Observed>
File Parser<Observed>::file(Span games) {
  in_.read_up_to_fence(games);
  in_.enter(Symbol::file);
  File all;
  if (!begin_games(in_, games)) return in_.leave(all);
  for (ProgressCheck progress; !in_.at(TokenKind::end) && in_.token().span.begin < games.end;) {
    progress.check(in_.token());
    begin_game(in_);
    all += keep_game(in_, game());
    in_.read_up_to_fence({in_.token().span.begin, games.end});
  }
  return in_.leave(all);
}

// Game → Tags notes Turns Result { aside }
//   ↓ Turns.expected = Tags.first
//   ↑ captures = Tags.captures + Turns.captures + those of the comments;  winner = Result.winner
template <bool Observed>
Game Parser<Observed>::game() {
  in_.enter(Symbol::game);
  const Tags header = tags();
  Line line{.board = tag_section_.set_up_board()};
  Captures captures = header.captures + notes(header.first, at_start, line);
  const Turns moves = turns(header.first, line);
  const Result ending = result(line, moves.plies);
  leave_movetext(in_);
  AfterResult place(ending);
  for (ProgressCheck progress; !in_.breaks_off() && place.has(in_, in_.scanner); captures += aside(place))
    progress.check(in_.token());
  return in_.leave(finish_game(in_, captures + moves.captures, moves.plies, ending.outcome, line));
}

// Tags → { Tag | aside }
//   ↑ first = the number and side that a FEN tag gives, or else White's move 1
template <bool Observed>
Tags Parser<Observed>::tags() {
  in_.enter(Symbol::tags);
  Tags all;
  AmongTags place;
  tag_section_.open();
  for (ProgressCheck progress;;) {
    progress.check(in_.token());
    if (in_.at(TokenKind::open_tag)) {
      fast_path_.take_tags(in_, tag_section_, all);
      tag_section_.add(tag());
      ++all.count;
    } else if (!in_.at(TokenKind::end) && place.has(in_, in_.scanner)) {
      all.captures += aside(place);
      if (in_.at(TokenKind::end)) break;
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
  const char* const open = in_.header.last_tag = in_.token().span.begin;
  in_.advance_to_tag_name();
  const Span name = in_.token().span;
  in_.advance_to_tag_value();
  TagValue value = tag_value();
  const char* const end = in_.token().span.end;
  in_.advance_after_tag();
  return in_.leave(Tag{.name = name, .value = value.text, .whole = {open, end}});
}

// TagValue → string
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
  ProgressCheck progress;
  for (Ply expected = first; in_.at(first_of_turn);) {
    progress.check(in_.token());
    if (expected != first && !in_.holds(Condition::black_moved, all.black_moved))
      in_.recover(recovery::missing_reply, line, expected - 1);
    fast_path_.take_turns(in_, expected, line, all);
    Turn one = turn(expected, line);
    all = {.captures = all.captures + one.captures, .plies = all.plies + one.plies, .black_moved = one.black_moved};
    expected = one.next;
  }
  return in_.leave(all);
}

// Turn → { N. notes } Move Reply | Reply
//   ↓ expected   the number that this turn must carry, and the side that chooses the production
//   ↑ captures = Move.captures + Reply.captures;  black_moved = Reply.moved
template <bool Observed>
Turn Parser<Observed>::turn(Ply expected, Line& line) {
  in_.enter(Symbol::turn, expected, line);
  const bool is_right = in_.holds(Condition::turn_number, carries_turn_number(in_.token(), expected, line), expected);
  Ply ply = is_right ? expected : in_.recover(recovery::turn_number, line, expected).ply;
  Move white;
  if (ply.is_white()) {
    Captures before = number(ply, line);
    white = move(ply, line);
    white.captures = before + white.captures;
  }
  Reply black = reply(ply.with(Side::black), !ply.is_white(), line);
  return in_.leave(Turn{.captures = white.captures + black.captures,
                        .next = black.ply.next(),
                        .plies = (white.exists ? 1U : 0U) + (black.moved ? 1U : 0U),
                        .black_moved = black.moved});
}

// Reply → notes [ { ( N... | N. ) notes } Move notes ]
//   ↓ expected   Black's move of this turn; a number here must repeat it, unless the Turn has checked that number
//   ↑ captures = Move.captures + those of the notes;  moved;  has_number
template <bool Observed>
Reply Parser<Observed>::reply(Ply expected, bool opens_turn, Line& line) {
  in_.enter(Symbol::reply, expected, line);
  Reply black{.captures = opens_turn ? Captures{} : notes(expected, after_move, line), .ply = expected};
  black.has_number =
      in_.at(TokenKind::number) && (in_.token().ply == expected || opens_turn || numbers_reply(in_, expected));
  if (black.has_number) {
    if (!in_.holds(Condition::reply_number, is_number_of(in_.token(), expected), expected) && !opens_turn)
      black.ply = in_.recover(recovery::reply_number, line, expected).ply;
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
//   ↓ where   a comment, or a Line, whose board it plays on
//   ↑ captures = this move if it is written with x, or if it captures on the board
template <bool Observed>
template <class Number, class Where>
Move Parser<Observed>::move(Number ply, Where& where) {
  in_.enter(Symbol::move, ply, where);
  if constexpr (std::is_same_v<Where, Line>) {
    if (!in_.at(TokenKind::move)) [[unlikely]] {
      const Span garbled = lost_move(ply, where);
      return in_.leave(Move{.text = garbled, .exists = !garbled.empty()});
    }
  }
  WrittenMove written = in_.token().written_move();
  in_.advance(where, written.spelling);
  Suffix signs = suffix(ply, where, written);
  const bool captures = is_capture(in_, written, signs, where);
  return in_.leave(Move{
      .captures = in_.captures(captures, written, signs.check_sign, ply, where), .text = written.span, .exists = true});
}

// Suffix → [ e.p. ] [ check ] [ glyph ] [ e.p. ]
template <bool Observed>
template <class Number, class Where>
Suffix Parser<Observed>::suffix(Number ply, const Where& where, WrittenMove written) {
  in_.enter(Symbol::suffix);
  Suffix signs{.check = Span::at(written.span.end)};
  if (!in_.at(first_of_suffix)) [[likely]]
    return in_.leave(signs);
  if (in_.at(TokenKind::en_passant)) in_.advance(where);
  if (in_.at(TokenKind::check)) {
    signs = {.check_sign = in_.token().check_sign, .check = in_.token().span};
    in_.advance(where, written.spelling);
  }
  if (is_glyph_of(in_, ply)) {
    signs.annotation = in_.token().span;
    in_.advance(where);
  }
  if (in_.at(TokenKind::en_passant)) in_.advance(where);
  return in_.leave(signs);
}

// Result → "1-0" | "0-1" | "1/2-1/2" | "*" | "0-0"
//   ↑ winner
template <bool Observed>
Result Parser<Observed>::result(Line& line, std::uint32_t plies) {
  in_.enter(Symbol::result);
  if (in_.faults.explains_everything()) in_.recover(recovery::rest_of_game, line);
  if (!in_.at(TokenKind::result) && in_.recover(recovery::missing_result, line, plies).action == Action::omit)
    return in_.leave(Result{});
  const Result ending{.outcome = in_.token().outcome, .span = in_.token().span};
  check_result(in_, line);
  in_.advance();
  return in_.leave(ending);
}

// Variation → "(" notes Turns ")"
//   ↓ Turns.expected = the move that it replaces;  position = the one before that move
//   ↑ captures = Turns.captures + those of the notes
template <bool Observed>
Variation Parser<Observed>::variation(Gap gap, Line& outer) {
  in_.enter(Symbol::variation, gap.anchor, outer);
  if (outer.place.depth == deepest_nesting) {
    in_.recover(recovery::too_deep, outer);
    return in_.leave(Variation{});
  }
  const Span open = in_.token().span;
  Line line{.place = outer.place.in_variation(open.begin),
            .board = boards_.for_variation(outer, gap),
            .opener = open.begin,
            .resumption = gap.next};
  in_.advance();
  Captures captures = notes(gap.anchor, at_start, line);
  captures += turns(gap.anchor, line).captures;
  if (in_.at(TokenKind::close_paren)) {
    in_.holds(Condition::brackets_balance, closes(in_.token(), open));
    in_.advance();
  }
  return in_.leave(Variation{captures});
}

// Comment → "{" Body "}" | "(" Body ")" | ";" Body eol
//   ↓ annotates   the move before it
//   ↓ Body.depth = depth + 1;  no number is in force
//   ↑ captures = Body.captures
template <bool Observed>
template <class Where>
Comment Parser<Observed>::comment(std::optional<Ply> annotates, std::optional<Ply> next, Where& outer) {
  const Span open = in_.token().span;
  CommentScope scope{.annotates = annotates, .place = outer.place.in_comment(open.begin)};
  in_.enter(Symbol::comment, std::nullopt, scope);
  if (outer.place.depth == deepest_nesting || !enclose(in_, outer, scope.text)) {
    if (in_.recover(recovery::faulty_comment, outer, next).action == Action::give_up) return in_.leave(Comment{});
    scope.text = in_.decided_comment;
  }
  in_.advance(scope);
  const Body inside = body(scope);
  if (!in_.at(TokenKind::end)) {
    const bool is_closed =
        in_.holds(Condition::brackets_balance, closes(in_.token(), open)) || scope.text.ends_at_limit;
    if (is_closed || in_.recover(recovery::wrong_closer, scope, open.begin).action != Action::omit) in_.advance(outer);
  }
  return in_.leave(Comment{inside.captures});
}

// Body → { Mention | Comment | word | sign | command }
//   ↓ Mention.in_force = the number after the Mention before it, unless a word or a bracket stands between them
//   ↑ captures = Σ Mention.captures + Σ Comment.captures
template <bool Observed>
Body Parser<Observed>::body(CommentScope& scope) {
  in_.enter(Symbol::body, std::nullopt, scope);
  Body all;
  std::optional<Ply> in_force;
  for (ProgressCheck progress; !ends_body(in_.token(), scope.text);) {
    progress.check(in_.token());
    if (in_.at(first_of_mention)) {
      const Mention one = mention(in_force, scope);
      all.captures += one.captures;
      in_force = one.next;
    } else if (in_.at(first_of_comment)) {
      all.captures += comment(scope.annotates, std::nullopt, scope).captures;
      in_force.reset();
    } else {
      if (in_.at(follow_of_body)) in_.recover(recovery::stray_closer, scope);
      if (!continues_run(in_.token(), in_force)) in_force.reset();
      in_.advance(scope);
    }
  }
  return in_.leave(all);
}

// Mention → [ N. | N... ] Move
//   ↓ Move.ply = its own number if it has one, or else in_force
//   ↑ captures = Move.captures;  next = the move after Move.ply
template <bool Observed>
Mention Parser<Observed>::mention(std::optional<Ply> in_force, CommentScope& scope) {
  in_.enter(Symbol::mention, in_force, scope);
  std::optional<Ply> ply = in_force;
  if (in_.at(TokenKind::number)) {
    ply = in_.token().ply;
    in_.advance(scope);
  }
  const Move mentioned = move(ply, scope);
  return in_.leave(Mention{.captures = mentioned.captures, .next = ply ? std::optional(ply->next()) : std::nullopt});
}

// notes → { Comment | Variation | nag | glyph | e.p. | sign | command | escape }
template <bool Observed>
Captures Parser<Observed>::notes(Ply next, bool follows_move, Line& line) {
  if (continues_line(in_.token(), next)) [[likely]]
    return {};
  if (fast_path_.take_comment(in_, line) && continues_line(in_.token(), next)) return {};
  return more_notes({.next = next, .anchor = follows_move ? next - 1 : next}, line);
}

template <bool Observed>
Captures Parser<Observed>::more_notes(Gap gap, Line& line) {
  Captures all;
  int comments = 0;
  for (ProgressCheck progress; !continues_line(in_.token(), gap.next) && !in_.faults.explains_everything();) {
    progress.check(in_.token());
    if (fast_path_.take_comment(in_, line)) continue;
    if (in_.at({TokenKind::semicolon, TokenKind::escape_line})) line.last_line_comment = in_.token().span.begin;
    NoteKind kind = choose_note(in_, gap, line);
    if (kind == NoteKind::unexpected) kind = in_.recover(recovery::among_moves, line, gap).note;
    switch (kind) {
      case NoteKind::comment:
        if (in_.is_simple) check_core_comment(in_, gap.follows_move() && comments++ == 0);
        all += comment(gap.anchor, gap.next, line).captures;
        break;
      case NoteKind::variation: all += variation(gap, line).captures; break;
      case NoteKind::token: in_.advance(line, gap); break;
      case NoteKind::unexpected: break;  // recovery has skipped it
      case NoteKind::none: return all;
    }
  }
  return all;
}

// aside → Comment | escape | sign
template <bool Observed>
Captures Parser<Observed>::aside(Asides& place) {
  Line nowhere;
  if (in_.at(first_of_comment)) {
    if (in_.is_simple) check_core_comment(in_, false);
    return comment(std::nullopt, std::nullopt, nowhere).captures;
  }
  if (is_white_space(in_.token())) {
    in_.advance();
  } else {
    in_.recover(recovery::stray_text, nowhere, place.title(in_));
  }
  return {};
}

// The { N. notes } of Turn and Reply. The first number has been checked.
template <bool Observed>
Captures Parser<Observed>::number(Ply ply, Line& line) {
  Captures between;
  if (!in_.at(TokenKind::number)) return between;
  ProgressCheck progress;
  do {
    progress.check(in_.token());
    line.last_number = in_.token().span.begin;
    in_.advance();
    if (in_.at(TokenKind::move)) [[likely]]
      break;
    between += more_notes({.next = ply, .anchor = ply}, line);
  } while (repeats_number(in_, ply));
  return between;
}

// Where a move must stand and none does. Returns the garbled word that recovery has taken for it, if there is one.
template <bool Observed>
Span Parser<Observed>::lost_move(Ply ply, Line& line) {
  const Span garbled = in_.at(TokenKind::garbled_move) ? in_.token().span : Span{};
  if (garbled.empty()) {
    in_.recover(recovery::missing_move, line, ply);
  } else {
    in_.skip(garbled);
  }
  return garbled;
}

template File Parser<false>::file(Span games);
template File Parser<true>::file(Span games);

}  // namespace pgncheck
