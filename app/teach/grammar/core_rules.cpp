// The rules of the core language, in the notation of rule files. `pgncheck grammar --rules` prints them, and a test
// runs what it prints against the parser. A rule that is not here is a copy or a sum, which productions.cpp writes so
// already.

#include "app/teach/grammar/grammar.h"

namespace pgncheck {
namespace {

struct CoreRule {
  std::string_view production;
  std::string_view target;  // or the name of a condition
  std::string_view formula;
};

// clang-format off
constexpr CoreRule core_rules[] = {
    {"File", "File.games", R"ag(count(Game))ag"},
    {"File", "File.counts", R"ag(list(Game.capture_count))ag"},
    {"File", "File.winners", R"ag(list(Game.winner))ag"},
    {"Game", "Game.capture_text", R"ag(Tags.capture_text + Turns.capture_text)ag"},
    {"Tag", "Tag.name", R"ag(name.text)ag"},
    {"TagValue", "TagValue.text", R"ag(string.inside)ag"},
    {"Turns", "black_moved", R"ag(previous(Turn.black_moved, true))ag"},
    {"Turns", "Turn.expected", R"ag(previous(Turn.next, Turns.expected))ag"},
    {"Turns", "Turns.capture_text", R"ag(Σ Turn.capture_text)ag"},
    {"Turns", "Turns.black_moved", R"ag(last(Turn.black_moved, true))ag"},
    {"Turn", "turn_number", R"ag(N.value = Turn.expected)ag"},
    {"Turn", "Move.number", R"ag(Turn.expected)ag"},
    {"Turn", "Move.side", R"ag("white")ag"},
    {"Turn", "Reply.expected", R"ag(Turn.expected)ag"},
    {"Turn", "Turn.capture_text", R"ag(Move.capture_text + Reply.capture_text)ag"},
    {"Turn", "Turn.plies", R"ag(if Reply.moved then 2 else 1)ag"},
    {"Reply", "reply_number", R"ag(not present(N) or N.value = Reply.expected)ag"},
    {"Reply", "Comment.annotates", R"ag(text(Reply.expected) + (if nearest(Move) = "Move" then "..." else "."))ag"},
    {"Reply", "Move.number", R"ag(Reply.expected)ag"},
    {"Reply", "Move.side", R"ag("black")ag"},
    {"Reply", "Reply.capture_count", R"ag(Move.capture_count + Σ Comment.capture_count)ag"},
    {"Reply", "Reply.capture_text", R"ag(Comment₁.capture_text + Move.capture_text + Comment₂.capture_text)ag"},
    {"Reply", "Reply.has_number", R"ag(present(N))ag"},
    {"Reply", "Reply.number", R"ag(Reply.expected)ag"},
    {"Reply", "Reply.moved", R"ag(present(Move))ag"},
    {"Move", "Move.text", R"ag(move.text)ag"},
    {"Move", "Move.is_capture", R"ag(move.captures)ag"},
    {"Move", "Move.capture_count", R"ag(if Move.is_capture then 1 else 0)ag"},
    {"Move", "Move.capture_text", R"ag(if not Move.is_capture then []
else [(if Move.number = none then "" else text(Move.number) + (if Move.side = "white" then ". " else "... "))
+ Move.text + (if Suffix.check = none then "" else Suffix.check)])ag"},
    {"Suffix", "Suffix.check", R"ag(if present(check) then check.text else none)ag"},
    {"Suffix", "Suffix.glyph", R"ag(if present(glyph) then glyph.text else none)ag"},
    {"Result", "Result.result", R"ag(if present("1-0") then "1-0" else if present("0-1") then "0-1" else "1/2-1/2")ag"},
    {"Result", "Result.winner", R"ag(if present("1-0") then "white" else if present("0-1") then "black" else "draw")ag"},
    {"Comment", "brackets_balance", R"ag(present("{") = present("}") and present("(") = present(")"))ag"},
    {"Comment", "Comment.capture_text", R"ag(if Comment.depth > 1 or Body.capture_count = 0 then Body.capture_text
else ["{" + join(Body.capture_text, ", ") + "}"])ag"},
    {"Body", "Mention.in_force", R"ag(if nearest(Mention, Comment, word) = "Mention" then previous(Mention.next) else none)ag"},
    {"Body", "Body.capture_text", R"ag(children(capture_text))ag"},
    {"Mention", "Move.number", R"ag(if present(N) then N.value else number(Mention.in_force))ag"},
    {"Mention", "Move.side", R"ag(if present(N) then N.side else if Mention.in_force = none then none
else if ends_with(Mention.in_force, "...") then "black" else "white")ag"},
    {"Mention", "Mention.capture_text", R"ag(Move.capture_text)ag"},
    {"Mention", "Mention.next", R"ag(if Move.number = none then none
else if Move.side = "white" then text(Move.number) + "..." else text(Move.number + 1) + ".")ag"},
};
// clang-format on

}  // namespace

void state_core_rules(Production& production) {
  const auto restate = [&](auto& rule, std::string_view target) {
    rule.is_prose = false;
    for (const CoreRule& one : core_rules) {
      if (one.production == production.name && one.target == target) rule.formula = one.formula;
    }
  };
  for (Rule& rule : production.rules) {
    const AttributeId defined = *rule.defines.attribute;
    if (defined != AttributeId::position && defined != AttributeId::valid) restate(rule, rule.target);
  }
  for (Requirement& one : production.conditions) restate(one, condition_name(one.condition));
}

}  // namespace pgncheck
