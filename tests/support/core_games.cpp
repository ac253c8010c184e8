#include "tests/support/core_games.h"

namespace pgncheck::test {

KnownGame CoreGames::next() {
  game_ = {};
  for (auto tag = random_() % 4; tag > 0; --tag) {
    game_.text += "[" + pick({"Event", "4evB", "Descripción", "a-b"}) + std::to_string(tag) + " \"" +
                  pick({"", "Nxd5 1-0", "a (b] {c", R"(say \"hi\" \\)", "\xF1u"}) + "\"]" + pick({"\n", "\r\n"});
  }
  const auto plies = random_() % 24;
  for (; game_.plies < plies; ++game_.plies) {
    const std::string number = std::to_string(game_.plies / 2 + 1);
    if (game_.plies % 2 == 0) game_.text += number + pick({". ", ".", ".\n"});
    if (game_.plies % 2 == 1 && one_in(3)) game_.text += number + pick({"... ", "...", "… "});
    move();
    blank();
    if (one_in(3)) comment(0);
  }
  game_.result = pick({"1-0", "0-1", "1/2-1/2"});
  game_.text += (game_.result == "1/2-1/2" && one_in(2) ? "½-½" : game_.result) + pick({"\n", "\n\n", ".\n"});
  return game_;
}

void CoreGames::blank() { game_.text += pick({" ", " ", " ", "  ", "\n", "\r\n", "\t"}); }

void CoreGames::move() {
  if (one_in(12)) {
    game_.text += pick({"O-O", "O-O-O"});
  } else {
    const bool captures = one_in(3);
    game_.captures += captures ? 1 : 0;
    if (one_in(2)) game_.text += pick("PNBRQK");
    if (one_in(3)) game_.text += pick("abcdefgh");
    if (one_in(5)) game_.text += pick("12345678");
    if (captures) game_.text += 'x';
    game_.text += {pick("abcdefgh"), pick("12345678")};
    if (one_in(10)) game_.text += {'=', pick("NBRQ")};
  }
  if (one_in(6)) game_.text += pick("+#");
  if (one_in(8)) game_.text += pick({"!", "?", "!!", "??", "!?", "?!"});
}

void CoreGames::comment(int depth) {
  const bool in_braces = one_in(2);
  game_.text += in_braces ? "{" : "(";
  const bool is_mostly_moves = one_in(2);
  for (auto part = random_() % 8; part > 0; --part) {
    if (depth < 4 && one_in(6)) {
      comment(depth + 1);
    } else if (one_in(is_mostly_moves ? 8 : 2)) {
      game_.text += pick({"good",
                          "Rex",
                          "boxe4",
                          "2x5",
                          "más",
                          "éxe4",
                          "xe4ñ",
                          "17",
                          "3...",
                          "1-0",
                          "*",
                          "$14",
                          "$999",
                          "e9",
                          "+-",
                          "--",
                          ",",
                          ".",
                          "[%cal Gxe4,Nxd5]",
                          "in [Event \"x\"]",
                          "\"",
                          "[",
                          "]",
                          "12:30",
                          "0.35",
                          "N",
                          "50%",
                          "P@e4",
                          "0-0"});
    } else {
      if (one_in(2)) game_.text += std::to_string(1 + random_() % 12) + pick({". ", ".", "...", " ", ". ... "});
      move();
      if (one_in(8)) game_.text += pick(",.");
    }
    game_.text += ' ';
  }
  game_.text += in_braces ? "}" : ")";
  blank();
}

}  // namespace pgncheck::test
