#include "app/engine/tabulate/commands.h"
#include "tests/app/cli/check/support.h"

namespace pgncheck::test {
namespace {

using testing::HasSubstr;

Commands commands_in(std::string_view comment) {
  Commands commands;
  commands.read(comment);
  return commands;
}

TEST(Commands, GiveNumbersAsEachProgramWritesThem) {
  EXPECT_EQ(commands_in("[%clk 1:02:03]").clock, 3723);
  EXPECT_EQ(commands_in("[%emt 0:00:07][%clk\r\n0:14:59.5]").clock, 899.5);
  EXPECT_EQ(commands_in("[%eval -0.35,20]").eval, -0.35);
  EXPECT_EQ(commands_in("[%eval -35,20]").eval, -0.35);
  EXPECT_EQ(commands_in("[%eval 3] [%eval 4]").eval, 3);
  EXPECT_EQ(commands_in("[%eval #-4]").mate, -4);
  EXPECT_EQ(commands_in("[%eval -32747,21]").mate, -10);
  for (const char* broken : {"[%clk 5]", "[%clk 1:]", "[%clk 0:-1:00]", "[%clk 0:01:00", "[%eval]", "[%eval #]",
                             "[%eval 1e9]", "[%evals 1]"}) {
    Commands commands;
    std::string rest;
    commands.read(broken, &rest);
    EXPECT_FALSE(commands.clock || commands.eval || commands.mate) << broken;
    EXPECT_EQ(rest.substr(1), broken);
  }
}

class MovesAsData : public CheckTest {};

TEST_F(MovesAsData, ARowFollowsTheBoardAsFarAsItCan) {
  const std::string table =
      check("--rows moves --tags none",
            "{intro} 1. e2e4!? $14 {[%clk 0:01:00] a,\n b} {=c} (1. d4 {[%eval 1]}) Ke7+ 2. =1+1 *")
          .out;
  EXPECT_THAT(table, HasSubstr("\n<stdin>,1,1,1,white,e4,e2e4,rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 "
                               "0 1,60.0,,,5 14,\"a, b =c\"\r\n"
                               "<stdin>,1,2,1,black,Ke7+,,,,,,,\r\n<stdin>,1,3,2,white,'=1+1,,,,,,,\r\n"));
}

TEST_F(MovesAsData, NoTwoColumnsShareANameInAnyLetterCase) {
  EXPECT_THAT(check("--tags Result,Result_tag,White", "*").out,
              HasSubstr("index,Result_tag_tag,Result_tag,White,line,valid,result,"));
  EXPECT_THAT(check("--rows moves --tags FEN", "*").out, HasSubstr("game,FEN_tag,ply,"));
}

TEST_F(MovesAsData, JsonHasTheWholeTree) {
  const auto game =
      nlohmann::json::parse(check("--json --moves --legal",
                                  "{a} 1. e4 {[%cal Gd2d4,Xa1a2] [%c_highlight f7;keyPressed;none]} ({b} 1. d4+?) e5 *")
                                .out)["games"][0];
  EXPECT_EQ(game["comments"], nlohmann::json::parse(R"(["a"])"));
  const auto& first = game["moves"][0];
  EXPECT_EQ(first["arrows"],
            nlohmann::json::parse(
                R"([{"from": "d2", "to": "d4", "color": "green"}, {"from": "a1", "to": "a2", "color": null}])"));
  EXPECT_EQ(first["squares"], nlohmann::json::parse(R"([{"square": "f7", "color": "red"}])"));
  const auto& other = first["variations"][0]["moves"][0];
  EXPECT_EQ(std::tuple(other["san"], other["uci"], other["nags"][0], other["column"], other["end_column"]),
            std::tuple("d4", "d2d4", 2, 74, 78));
  EXPECT_EQ(game["moves"][1]["uci"], "e7e5");
  EXPECT_EQ(check("--moves", "*").status, 2);
}

}  // namespace
}  // namespace pgncheck::test
