#include "app/teach/suite/spelling.h"

#include "app/teach/grammar/cursor.h"

namespace pgncheck::suite {

std::string spell_move(Dice& dice, bool captures) {
  constexpr std::string_view files = "abcdefgh";
  std::string move;
  if (dice.chance(60)) {
    move += dice.pick(std::string_view("NBRQK"));
  } else if (captures) {
    move += dice.pick(files);
  }
  if (captures) move += 'x';
  move += dice.pick(files);
  move += dice.pick(std::string_view("234567"));
  return move;
}

std::string spell(Dice& dice, std::string_view terminal) {
  // No Result or FEN, which mean something to other programs.
  constexpr std::string_view names[] = {"Event",     "Site",   "Annotator", "Opening",
                                        "Variation", "Source", "Section",   "Stage"};
  constexpr std::string_view strings[] = {R"("Spring")", R"("Lowtown")", R"("Open")", R"("Quill")", R"("Marrow")"};
  constexpr std::string_view words[] = {"good", "better", "risky", "then", "or", "plan", "weak", "winning", "slow"};
  constexpr std::string_view checks[] = {"+", "+", "#"};
  constexpr std::string_view glyphs[] = {"!", "?", "!!", "??", "!?", "?!"};
  if (terminal == "move") return spell_move(dice, dice.chance(50));
  if (terminal == "name") return std::string(dice.pick(names));
  if (terminal == "string") return std::string(dice.pick(strings));
  if (terminal == "word") return std::string(dice.pick(words));
  if (terminal == "check") return std::string(dice.pick(checks));
  if (terminal == "glyph") return std::string(dice.pick(glyphs));
  return std::string(terminal == "sign" ? "," : unquoted(terminal));
}

}  // namespace pgncheck::suite
