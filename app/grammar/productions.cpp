// One function for each production, in the order of parser/parser.cpp. Each writes down the core language, and then
// what the default dialect changes.

#include "app/grammar/productions.h"

#include "app/grammar/draft.h"

namespace pgncheck {
namespace {

Production file_production() {
  Draft draft("File", "Game { Game }");
  draft.yields("games", "count", "how many games it holds")
      .yields("counts", "list", "the capture count of each game", Prominence::drawn)
      .yields("capture_count", "count", "their total", Prominence::drawn)
      .yields("winners", "list", "the winner of each game", Prominence::drawn)
      .rule("File.games", "the number of Games", "Game")
      .rule("File.counts", "each Game.capture_count", "Game.capture_count")
      .rule("File.capture_count", "Σ Game.capture_count", "Game.capture_count")
      .rule("File.winners", "each Game.winner", "Game.winner");
  return draft.done();
}

Production game_production(bool core) {
  Draft draft("Game", core ? "Tags Turns Result" : "Tags notes Turns Result { aside }");
  draft.sums_captures(core ? "Tags Turns" : "Tags Turns *Comment *Variation")
      .yields("winner", "winner?", "white, black or draw", Prominence::drawn)
      .yields("plies", "count", "the moves of its main line")
      .yields("valid", "boolean", "whether it is free of errors")
      .copies("Turns.expected", "Tags.first")
      .rule("Turns.position", "the usual starting position")
      .copies("Game.winner", "Result.winner")
      .copies("Game.plies", "Turns.plies")
      .rule("Game.valid", "no error was reported in it");
  if (core) return draft.done();
  return draft.copies("Turns.side", "Tags.side")
      .rule("Turns.position", "that of the FEN tag, or else the usual one", "Tag=FEN.value")
      .holds_notes("the first move; none after the Result", "Result|Tags.first", "")
      .decides(
          "A comment after the result stays with this game if it starts on the result's line. Otherwise the parser "
          "looks past all comments and titles: they belong to the next game if there is one.")
      .done();
}

Production tags_production(bool core) {
  Draft draft("Tags", core ? "{ Tag }" : "{ Tag | aside }");
  draft.sums_captures(core ? "" : "*Comment")
      .yields("first", "number", "the number of the game's first move", Prominence::drawn)
      .rule("Tags.first", "1");
  if (core) return draft.done();
  return draft.yields("side", "side", "who makes that move")
      .rule("Tags.first", "the move number of the FEN tag, or else 1", "Tag=FEN.value")
      .rule("Tags.side", "the side to move of the FEN tag, or else white", "Tag=FEN.value")
      .holds_comments("none", "")
      .decides(
          "A comment belongs to the tags if it stands before the first, or if another tag follows it. To tell a title "
          "from the moves of a game without tags, the parser looks at up to 12 tokens of the line.")
      .done();
}

Production tag_production() {
  return Draft("Tag", R"("[" name TagValue "]")")
      .yields("name", "text", "such as White")
      .yields("value", "text", "what it says")
      .rule("Tag.name", "the text of name", "name")
      .copies("Tag.value", "TagValue.text")
      .done();
}

Production tag_value_production() {
  return Draft("TagValue", "string")
      .yields("text", "text", "as it is written, without the quotes")
      .rule("TagValue.text", "what stands between the quotes of string", "string")
      .done();
}

Production turns_production(bool core) {
  Draft draft("Turns", "{ Turn }");
  draft.inherits("expected", "number", "the number that the first turn must carry", Prominence::drawn);
  if (!core) draft.inherits("side", "side", "who moves first");
  draft.inherits_position().rule("Turn.expected", "Turns.expected for the first, then the previous Turn.next",
                                 "Turn.next|Turns.expected");
  if (!core) draft.rule("Turn.side", "Turns.side for the first, then white", "Turn|Turns.side");
  draft.rule("Turn.position", "Turns.position for the first, then the previous Turn.after", "Turn.after|Turns.position")
      .sums_captures("*Turn")
      .yields("plies", "count", "how many moves it holds")
      .yields("black_moved", "boolean", "whether Black moved in the last turn")
      .rule("Turns.plies", "Σ Turn.plies", "Turn.plies")
      .rule("Turns.black_moved", "the last Turn.black_moved; true if there is none", "Turn.black_moved|")
      .demands(Condition::black_moved, "the previous Turn.black_moved", "only the last turn may lack Black's move");
  if (!core) draft.decides("Only a number or a move starts another Turn, so a Turn is never empty.");
  return draft.done();
}

Production turn_production(bool core) {
  Draft draft("Turn", core ? "N. Move Reply" : "{ N. notes } Move Reply | Reply");
  draft.inherits("expected", "number", "the number that it must carry", Prominence::drawn);
  if (!core) draft.inherits("side", "side", "black only in the first turn of a line that starts with Black's move");
  draft.threads_position()
      .rule("Move.number", "Turn.expected", "Turn.expected !N.")
      .rule("Move.side", "white")
      .copies("Move.position", "Turn.position")
      .rule("Reply.expected", "Turn.expected", "Turn.expected !N.")
      .rule("Reply.position", core ? "Move.after" : "Move.after, or else Turn.position", "Move.after|Turn.position")
      .sums_captures(core ? "Move Reply" : "Move Reply *Comment *Variation")
      .yields("next", "number", "the number of the turn after it", Prominence::drawn)
      .yields("plies", "count", "how many moves it holds")
      .yields("black_moved", "boolean", "whether Black moved")
      .rule("Turn.next", "Reply.number + 1", "Reply.number")
      .rule("Turn.plies", "1 for the Move, and 1 if Reply.moved", "Move.text Reply.moved")
      .copies("Turn.black_moved", "Reply.moved")
      .copies("Turn.after", "Reply.after")
      .demands(Condition::turn_number, "N = Turn.expected", "turns are numbered without a gap or a repeat");
  if (core) return draft.done();
  return draft.holds_notes("White's move Turn.expected", "Turn.expected", "Turn.position")
      .decides(
          "The inherited side chooses: with Black to move, the Turn is a Reply alone. White's number may be left out "
          "only in a variation, or in a game that has no numbers at all.")
      .done();
}

Production reply_production(bool core) {
  Draft draft("Reply",
              core ? "[ Comment ] [ [ N... ] Move [ Comment ] ]" : "notes [ { ( N... | N. ) notes } Move notes ]");
  const std::string anchor = "the move before it: White's, or else the Move";
  const std::string reads = "Reply.expected Move";
  draft.inherits("expected", "number", "the number of its turn", Prominence::drawn)
      .threads_position()
      .rule("Move.number", "Reply.expected", "Reply.expected !N...")
      .rule("Move.side", "black")
      .copies("Move.position", "Reply.position")
      .sums_captures(core ? "Move *Comment" : "Move *Comment *Variation")
      .yields("has_number", "boolean", "whether Black's move has a number of its own")
      .yields("number", "number", "the number that Black's move was read with")
      .yields("moved", "boolean", "whether Black moved")
      .rule("Reply.has_number", "a number is present", "N... N.")
      .rule("Reply.number", "Reply.expected", "Reply.expected !N...")
      .rule("Reply.moved", "the Move is present", "Move.text")
      .rule("Reply.after", "Move.after, or else Reply.position", "Move.after|Reply.position")
      .demands(Condition::reply_number, "N = Reply.expected", "Black's number repeats that of its turn");
  if (core) return draft.holds_comments(anchor, reads).done();
  return draft.holds_notes(anchor, reads, "Move.position|Reply.position")
      .decides(
          "After White's move, a move or a number with three dots is Black's. A number with one dot may be Black's "
          "too, "
          "or the next turn's: the parser counts the moves up to the following number, and takes the reading that fits "
          "it.")
      .done();
}

Production move_production() {
  return Draft("Move", "move Suffix")
      .inherits("number", "number?", "its move number; none in a comment outside a run", Prominence::drawn)
      .inherits("side", "side?", "who makes it", Prominence::drawn)
      .threads_position()
      .yields("text", "text", "as it is written")
      .yields("is_capture", "boolean", "whether it captures")
      .yields_captures()
      .rule("Move.text", "the text of move", "move")
      .rule("Move.is_capture", "move has an x; where there is a position, the board decides", "move Move.position")
      .rule("Move.capture_count", "1 if Move.is_capture, or else 0", "Move.is_capture")
      .rule("Move.capture_text", "number, side, text and Suffix.check if Move.is_capture",
            "Move.is_capture Move.number Move.side Move.text Suffix.check")
      .rule("Move.after", "Move.position with move played", "Move.position move")
      .done();
}

Production suffix_production(bool core) {
  Draft draft("Suffix", core ? "[ check ] [ glyph ]" : "[ e.p. ] [ check ] [ glyph ] [ e.p. ]");
  draft.yields("check", "text?", "+ or #")
      .yields("glyph", "text?", "such as !?")
      .rule("Suffix.check", "the sign of check, if it is present", "check")
      .rule("Suffix.glyph", "the text of glyph, if it is present", "glyph");
  if (!core) draft.decides("The Suffix takes every sign that it can. One that is left over is a note.");
  return draft.done();
}

Production result_production(bool core) {
  return Draft("Result", core ? R"("1-0" | "0-1" | "1/2-1/2")" : R"("1-0" | "0-1" | "1/2-1/2" | "*" | "0-0")")
      .yields("result", "text?", "in its standard spelling; none if it is missing")
      .yields("winner", "winner?", "white, black or draw", Prominence::drawn)
      .rule("Result.result", "the token", R"("1-0" "0-1" "1/2-1/2" "*" "0-0")")
      .rule("Result.winner", "white for 1-0, black for 0-1, draw for 1/2-1/2, or else none", "Result.result")
      .done();
}

Production variation_production() {
  return Draft("Variation", R"x("(" notes Turns ")")x")
      .inherits("replaces", "ply", "the move in whose place it stands", Prominence::drawn)
      .inherits("depth", "count", "the brackets around its moves, with its own")
      .inherits_position()
      .rule("Turns.expected", "the number of Variation₀.replaces", "Variation.replaces")
      .rule("Turns.side", "the side of Variation₀.replaces", "Variation.replaces")
      .rule("Turns.position", "Variation₀.position", "Variation.position")
      .holds_notes("Variation₀.replaces", "Variation.replaces", "Variation.position")
      .sums_captures("Turns *Comment *Variation")
      .demands(Condition::brackets_balance, "closing bracket = opening bracket's partner", "brackets must balance")
      .done();
}

Draft remark_draft(std::string_view name, std::string_view notation) {
  Draft draft(name, notation);
  draft.inherits("annotates", "ply?", "the move that it is about; none outside the moves")
      .inherits("depth", "count", "the brackets around its text", Prominence::drawn)
      .inherits("in_force", "ply?", "the number in force at its start: always none");
  return draft;
}

Production comment_production(bool core) {
  return remark_draft("Comment",
                      core ? R"x("{" Body "}" | "(" Body ")")x" : R"x("{" Body "}" | "(" Body ")" | ";" Body eol)x")
      .copies("Body.annotates", "Comment.annotates")
      .copies("Body.depth", "Comment.depth")
      .copies("Body.in_force", "Comment.in_force")
      .sums_captures("Body")
      .demands(Condition::brackets_balance, "closing bracket = opening bracket's partner", "brackets must balance")
      .done();
}

Production body_production() {
  return remark_draft("Body", "{ Mention | Comment | word | sign | command }")
      .rule("Mention.in_force", "the previous Mention.next if only signs stand between them, or else none",
            "Mention.next|word|command|Comment|Body.in_force")
      .copies("Comment.annotates", "Body.annotates")
      .rule("Comment.depth", "Body.depth + 1", "Body.depth")
      .rule("Comment.in_force", "none")
      .sums_captures("*Mention *Comment")
      .done();
}

Production mention_production() {
  return Draft("Mention", "[ N. | N... ] Move")
      .inherits("in_force", "ply?", "the number that a run of moves has reached", Prominence::drawn)
      .rule("Move.number", "N if it is present, or else the number of Mention.in_force", "N.|N...|Mention.in_force")
      .rule("Move.side", "white for N., black for N..., or else the side of Mention.in_force",
            "N.|N...|Mention.in_force")
      .rule("Move.position", "none: moves in comments are not replayed")
      .sums_captures("Move")
      .yields("next", "ply?", "the number in force after it", Prominence::drawn)
      .rule("Mention.next", "the ply after Move.number and Move.side, if they are known", "Move.number Move.side")
      .done();
}

Production notes_production() {
  return Draft("notes", "{ Comment | Variation | nag | glyph | e.p. | sign | command | escape }")
      .decides(
          "A note goes to the innermost production that can take it. \"(\" opens a Variation if a move number comes "
          "first, comments aside, or if only moves, numbers, NAGs and comments stand before its \")\". Otherwise it "
          "opens a Comment. The first few bytes nearly always tell; if not, one pass pairs all the game's parentheses.")
      .done();
}

}  // namespace

std::vector<Production> productions_of(Dialect dialect) {
  const bool core = dialect == Dialect::simple;
  std::vector<Production> all = {file_production(),       game_production(core),   tags_production(core),
                                 tag_production(),        tag_value_production(),  turns_production(core),
                                 turn_production(core),   reply_production(core),  move_production(),
                                 suffix_production(core), result_production(core), comment_production(core),
                                 body_production(),       mention_production()};
  if (core) return all;
  all.push_back(variation_production());
  all.push_back(notes_production());
  all.push_back(Draft("aside", "Comment | escape | sign").done());
  return all;
}

}  // namespace pgncheck
