// One function for each production, in the order of parser/parser.cpp. Each writes down the core language, and then
// what the default dialect changes. The formulas here are prose; core_rules.cpp has those that can be run.

#include "app/teach/grammar/production_builder.h"

namespace pgncheck {
namespace {

using S = Symbol;
using A = AttributeId;
using Symbols = std::vector<Symbol>;

Symbols notes() { return {S::comment, S::variation}; }
Source fen_tag() { return {Source::Pick::fen_tag, {{S::tag, A::value}}}; }
Source adopted_number() { return {Source::Pick::adopted_number, {{TokenKind::number}}}; }

Production file_production() {
  ProductionBuilder builder(S::file, "Game { Game }");
  builder.yields(A::games, "count", "how many games it holds")
      .yields(A::counts, "list", "the capture count of each game", Prominence::drawn)
      .yields(A::capture_count, "count", "their total", Prominence::drawn)
      .yields(A::winners, "list", "the winner of each game", Prominence::drawn)
      .rule({S::file, A::games}, "the number of Games", {each({S::game})})
      .rule({S::file, A::counts}, "each Game.capture_count", {each({S::game, A::capture_count})})
      .rule({S::file, A::capture_count}, "Σ Game.capture_count", {each({S::game, A::capture_count})})
      .rule({S::file, A::winners}, "each Game.winner", {each({S::game, A::winner})});
  return builder.done();
}

Production game_production(bool core) {
  ProductionBuilder builder(S::game, core ? "Tags Turns Result" : "Tags notes Turns Result { aside }");
  builder.sums_captures({S::tags, S::turns}, core ? Symbols{} : notes())
      .yields(A::winner, "winner?", "white, black or draw", Prominence::drawn)
      .yields(A::plies, "count", "the moves of its main line")
      .yields(A::valid, "boolean", "whether it is free of errors", Prominence::recovery)
      .copies({S::turns, A::expected}, {S::tags, A::first})
      .rule({S::turns, A::position}, std::string(translatable("the usual starting position")))
      .copies({S::game, A::winner}, {S::result, A::winner})
      .copies({S::game, A::plies}, {S::turns, A::plies})
      .rule({S::game, A::valid}, "no error was reported in it");
  if (core) return builder.done();
  return builder.copies({S::turns, A::side}, {S::tags, A::side})
      .rule({S::turns, A::position}, "that of the FEN tag, or else the usual one", {fen_tag()})
      .holds_notes("the first move; none after the Result", {latest({{S::result}, {S::tags, A::first}})}, {})
      .decides(
          "A comment after the result stays with this game if it starts on the result's line. Otherwise the parser "
          "looks past all comments and titles: they belong to the next game if there is one.")
      .done();
}

Production tags_production(bool core) {
  ProductionBuilder builder(S::tags, core ? "{ Tag }" : "{ Tag | aside }");
  builder.sums_captures({}, core ? Symbols{} : Symbols{S::comment})
      .yields(A::first, "number", "the number of the game's first move", Prominence::drawn)
      .rule({S::tags, A::first}, "1");
  if (core) return builder.done();
  return builder.yields(A::side, "side", "who makes that move")
      .rule({S::tags, A::first}, "the move number of the FEN tag, or else 1", {fen_tag()})
      .rule({S::tags, A::side}, "the side to move of the FEN tag, or else white", {fen_tag()})
      .holds_comments("none")
      .decides(
          "A comment belongs to the tags if it stands before the first, or if another tag follows it. To tell a title "
          "from the moves of a game without tags, the parser looks at up to 12 tokens of the line.")
      .done();
}

Production tag_production() {
  return ProductionBuilder(S::tag, R"("[" name TagValue "]")")
      .yields(A::name, "text", "such as White")
      .yields(A::value, "text", "what it says")
      .rule({S::tag, A::name}, "the text of name", {each({TokenKind::tag_name})})
      .copies({S::tag, A::value}, {S::tag_value, A::text})
      .done();
}

Production tag_value_production() {
  return ProductionBuilder(S::tag_value, "string")
      .yields(A::text, "text", "as it is written, without the quotes")
      .rule({S::tag_value, A::text}, "what stands between the quotes of string", {each({TokenKind::tag_value})})
      .done();
}

Production turns_production(bool core) {
  ProductionBuilder builder(S::turns, "{ Turn }");
  builder.inherits(A::expected, "number", "the number that the first turn must carry", Prominence::drawn);
  if (!core) builder.inherits(A::side, "side", "who moves first");
  builder.inherits_position().rule({S::turn, A::expected}, "Turns.expected for the first, then the previous Turn.next",
                                   {latest({{S::turn, A::next}}, Reference{S::turns, A::expected})});
  if (!core)
    builder.rule({S::turn, A::side}, "Turns.side for the first, then white",
                 {latest({{S::turn}}, Reference{S::turns, A::side})});
  builder
      .rule({S::turn, A::position}, "Turns.position, as the Turns before it left it",
            {own(S::turns, A::position), latest({{S::turn}})})
      .sums_captures({}, {S::turn})
      .yields(A::plies, "count", "how many moves it holds")
      .yields(A::black_moved, "boolean", "whether Black moved in the last turn")
      .rule({S::turns, A::plies}, "Σ Turn.plies", {each({S::turn, A::plies})})
      .rule({S::turns, A::black_moved}, "the last Turn.black_moved; true if there is none",
            {latest({{S::turn, A::black_moved}})})
      .demands(Condition::black_moved, "the previous Turn.black_moved", "only the last turn may lack Black's move");
  if (!core) builder.decides("Only a number or a move starts another Turn, so a Turn is never empty.");
  return builder.done();
}

Production turn_production(bool core) {
  ProductionBuilder builder(S::turn, core ? "N. Move Reply" : "{ N. notes } Move Reply | Reply");
  builder.inherits(A::expected, "number", "the number that it must carry", Prominence::drawn);
  if (!core) builder.inherits(A::side, "side", "black only in the first turn of a line that starts with Black's move");
  builder.inherits_position()
      .rule({S::move, A::number}, "Turn.expected, unless recovery adopts N",
            {own(S::turn, A::expected), adopted_number()})
      .rule({S::move, A::side}, "white")
      .copies({S::move, A::position}, {S::turn, A::position})
      .rule({S::reply, A::expected}, "Turn.expected, unless recovery adopts N",
            {own(S::turn, A::expected), adopted_number()})
      .rule({S::reply, A::position}, "Turn.position, as the Move left it",
            {own(S::turn, A::position), latest({{S::move}})})
      .sums_captures({S::move, S::reply}, core ? Symbols{} : notes())
      .yields(A::next, "number", "the number of the turn after it", Prominence::drawn)
      .yields(A::plies, "count", "how many moves it holds")
      .yields(A::black_moved, "boolean", "whether Black moved")
      .rule({S::turn, A::next}, "Reply.number + 1", {each({S::reply, A::number})})
      .rule({S::turn, A::plies}, "1 for the Move, and 1 if Reply.moved",
            {each({S::move, A::text}), each({S::reply, A::moved})})
      .copies({S::turn, A::black_moved}, {S::reply, A::moved})
      .demands(Condition::turn_number, "N = Turn.expected", "turns are numbered without a gap or a repeat");
  if (core) return builder.done();
  return builder.holds_notes("White's move Turn.expected", {own(S::turn, A::expected)}, {own(S::turn, A::position)})
      .decides(
          "The inherited side chooses: with Black to move, the Turn is a Reply alone. White's number may be left out "
          "only in a variation, or in a game that has no numbers at all.")
      .done();
}

Production reply_production(bool core) {
  ProductionBuilder builder(
      S::reply, core ? "[ Comment ] [ [ N... ] Move [ Comment ] ]" : "notes [ { ( N... | N. ) notes } Move notes ]");
  const std::string anchor = "the move before it: White's, or else the Move";
  const std::vector<Source> reads = {own(S::reply, A::expected), latest({{S::move}})};
  builder.inherits(A::expected, "number", "the number of its turn", Prominence::drawn)
      .inherits_position()
      .rule({S::move, A::number}, "Reply.expected, unless recovery adopts N",
            {own(S::reply, A::expected), adopted_number()})
      .rule({S::move, A::side}, "black")
      .copies({S::move, A::position}, {S::reply, A::position})
      .sums_captures({S::move}, core ? Symbols{S::comment} : notes())
      .yields(A::has_number, "boolean", "whether Black's move has a number of its own")
      .yields(A::number, "number", "the number that Black's move was read with")
      .yields(A::moved, "boolean", "whether Black moved")
      .rule({S::reply, A::has_number}, "a number is present", {each({TokenKind::number})})
      .rule({S::reply, A::number}, "Reply.expected, unless recovery adopts N",
            {own(S::reply, A::expected), adopted_number()})
      .rule({S::reply, A::moved}, "the Move is present", {each({S::move, A::text})})
      .demands(Condition::reply_number, "N = Reply.expected", "Black's number repeats that of its turn");
  if (core) return builder.holds_comments(anchor, reads).done();
  return builder.holds_notes(anchor, reads, {latest({{S::move, A::position}}, Reference{S::reply, A::position})})
      .decides(
          "After White's move, a move or a number with three dots is Black's. A number with one dot may be Black's "
          "too, or the next turn's: the parser counts the moves up to the following number, and takes the reading that "
          "fits it.")
      .done();
}

Production move_production() {
  return ProductionBuilder(S::move, "move Suffix")
      .inherits(A::number, "number?", "its move number; none in a comment outside a run", Prominence::drawn)
      .inherits(A::side, "side?", "who makes it", Prominence::drawn)
      .inherits_position()
      .yields(A::text, "text", "as it is written")
      .yields(A::is_capture, "boolean", "whether it captures")
      .yields_captures()
      .rule({S::move, A::text}, "the text of move", {each({TokenKind::move})})
      .rule({S::move, A::is_capture}, "move has an x; where there is a position, the board decides",
            {each({TokenKind::move}), own(S::move, A::position)})
      .rule({S::move, A::capture_count}, "1 if Move.is_capture, or else 0", {own(S::move, A::is_capture)})
      .rule({S::move, A::capture_text}, "number, side, text and Suffix.check if Move.is_capture",
            {own(S::move, A::is_capture), own(S::move, A::number), own(S::move, A::side), own(S::move, A::text),
             each({S::suffix, A::check})})
      .done();
}

Production suffix_production(bool core) {
  ProductionBuilder builder(S::suffix, core ? "[ check ] [ glyph ]" : "[ e.p. ] [ check ] [ glyph ] [ e.p. ]");
  builder.yields(A::check, "text?", "+ or #")
      .yields(A::glyph, "text?", "such as !?")
      .rule({S::suffix, A::check}, "the sign of check, if it is present", {each({TokenKind::check})})
      .rule({S::suffix, A::glyph}, "the text of glyph, if it is present", {each({TokenKind::annotation})});
  if (!core) builder.decides("The Suffix takes every sign that it can. One that is left over is a note.");
  return builder.done();
}

Production result_production(bool core) {
  return ProductionBuilder(S::result,
                           core ? R"("1-0" | "0-1" | "1/2-1/2")" : R"("1-0" | "0-1" | "1/2-1/2" | "*" | "0-0")")
      .yields(A::result, "text?", "in its standard spelling; none if it is missing")
      .yields(A::winner, "winner?", "white, black or draw", Prominence::drawn)
      .rule({S::result, A::result}, "the token", {each({TokenKind::result})})
      .rule({S::result, A::winner}, "white for 1-0, black for 0-1, draw for 1/2-1/2, or else none",
            {own(S::result, A::result)})
      .done();
}

Production variation_production() {
  return ProductionBuilder(S::variation, R"x("(" notes Turns ")")x")
      .inherits(A::replaces, "ply", "the move in whose place it stands", Prominence::drawn)
      .inherits(A::depth, "count", "the brackets around its moves, with its own")
      .inherits_position()
      .rule({S::turns, A::expected}, "the number of Variation₀.replaces", {own(S::variation, A::replaces)})
      .rule({S::turns, A::side}, "the side of Variation₀.replaces", {own(S::variation, A::replaces)})
      .rule({S::turns, A::position}, "Variation₀.position", {own(S::variation, A::position)})
      .holds_notes("Variation₀.replaces", {own(S::variation, A::replaces)}, {own(S::variation, A::position)})
      .sums_captures({S::turns}, notes())
      .demands(Condition::brackets_balance, "closing bracket = opening bracket's partner", "brackets must balance")
      .done();
}

ProductionBuilder comment_builder(Symbol symbol, std::string_view notation) {
  ProductionBuilder builder(symbol, notation);
  builder.inherits(A::annotates, "ply?", "the move that it is about; none outside the moves")
      .inherits(A::depth, "count", "the brackets around its text", Prominence::drawn)
      .inherits(A::in_force, "ply?", "the number in force at its start: always none");
  return builder;
}

Production comment_production(bool core) {
  return comment_builder(S::comment,
                         core ? R"x("{" Body "}" | "(" Body ")")x" : R"x("{" Body "}" | "(" Body ")" | ";" Body eol)x")
      .copies({S::body, A::annotates}, {S::comment, A::annotates})
      .copies({S::body, A::depth}, {S::comment, A::depth})
      .copies({S::body, A::in_force}, {S::comment, A::in_force})
      .sums_captures({S::body})
      .demands(Condition::brackets_balance, "closing bracket = opening bracket's partner", "brackets must balance")
      .done();
}

Production body_production(bool core) {
  return comment_builder(S::body,
                         core ? "{ Mention | Comment | word | sign }" : "{ Mention | Comment | word | sign | command }")
      .rule({S::mention, A::in_force}, "the previous Mention.next if only signs stand between them, or else none",
            {latest({{S::mention, A::next}, {TokenKind::word}, {TokenKind::command}, {S::comment}},
                    Reference{S::body, A::in_force})})
      .copies({S::comment, A::annotates}, {S::body, A::annotates})
      .rule({S::comment, A::depth}, "Body.depth + 1", {own(S::body, A::depth)})
      .rule({S::comment, A::in_force}, "none")
      .sums_captures({}, {S::mention, S::comment})
      .done();
}

Production mention_production() {
  return ProductionBuilder(S::mention, "[ N. | N... ] Move")
      .inherits(A::in_force, "ply?", "the number that a run of moves has reached", Prominence::drawn)
      .rule({S::move, A::number}, "N if it is present, or else the number of Mention.in_force",
            {latest({{TokenKind::number}}, Reference{S::mention, A::in_force})})
      .rule({S::move, A::side}, "white for N., black for N..., or else the side of Mention.in_force",
            {latest({{TokenKind::number}}, Reference{S::mention, A::in_force})})
      .rule({S::move, A::position}, "none: moves in comments are not replayed")
      .sums_captures({S::move})
      .yields(A::next, "ply?", "the number in force after it", Prominence::drawn)
      .rule({S::mention, A::next}, "the ply after Move.number and Move.side, if they are known",
            {each({S::move, A::number}), each({S::move, A::side})})
      .done();
}

Production notes_production() {
  return {
      .name = "notes",
      .notation = "{ Comment | Variation | nag | glyph | e.p. | sign | command | escape }",
      .decision =
          "A note goes to the innermost production that can take it. \"(\" opens a Variation if a move number comes "
          "first, comments aside, or if only moves, numbers, NAGs and comments stand before its \")\". Otherwise it "
          "opens a Comment. The first few bytes nearly always tell; if not, one pass pairs all the game's "
          "parentheses."};
}

}  // namespace

std::vector<Production> productions_of(Dialect dialect) {
  const bool core = dialect == Dialect::simple;
  std::vector<Production> all = {file_production(),       game_production(core),   tags_production(core),
                                 tag_production(),        tag_value_production(),  turns_production(core),
                                 turn_production(core),   reply_production(core),  move_production(),
                                 suffix_production(core), result_production(core), comment_production(core),
                                 body_production(core),   mention_production()};
  if (core) return all;
  all.push_back(variation_production());
  all.push_back(notes_production());
  all.push_back({.name = "aside", .notation = "Comment | escape | sign"});
  return all;
}

}  // namespace pgncheck
