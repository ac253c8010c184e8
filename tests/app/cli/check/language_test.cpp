// --lang, and what stands in for it

#include "tests/app/cli/check/support.h"

namespace pgncheck::test {
namespace {

class Languages : public CheckTest {
 public:
  Languages() { write("gap.pgn", "1. e4 e5 3. d4 1-0\n"); }

  bool is_spanish(const std::string& command) const {
    const Ran ran = run(command);
    const std::string all = ran.out + ran.err;
    EXPECT_THAT(all, HasSubstr("gap.pgn:1:10: error: ")) << command;
    return all.find("se esperaba la jugada 2") != std::string::npos;
  }
};

TEST_F(Languages, TheFlagWinsOverTheVariableAndThatOverTheFile) {
  EXPECT_FALSE(is_spanish("pgncheck gap.pgn"));
  EXPECT_TRUE(is_spanish("pgncheck fix --lang es gap.pgn"));
  EXPECT_TRUE(is_spanish("PGNCHECK_LANG=es pgncheck gap.pgn"));
  write("pgncheck.toml", "lang = 'es'");
  EXPECT_TRUE(is_spanish("pgncheck gap.pgn"));
  EXPECT_FALSE(is_spanish("PGNCHECK_LANG=en pgncheck gap.pgn"));
  EXPECT_TRUE(is_spanish("PGNCHECK_LANG=en pgncheck --lang es gap.pgn"));
}

TEST_F(Languages, TheLocaleCountsOnlyOnATerminal) {
  const std::string command = "LC_ALL= LC_MESSAGES= LANG=es_ES.UTF-8 pgncheck --color never gap.pgn";
  EXPECT_FALSE(is_spanish(command));
  EXPECT_TRUE(is_spanish("script -qc '" + command + "' /dev/null"));
}

TEST_F(Languages, JsonKeepsItsKeysAndNames) {
  const json all = report("--lang es gap.pgn");
  EXPECT_EQ(each(all.at("games"), "winner"), R"(["white"])");
  EXPECT_EQ(each(all.at("diagnostics"), "name"), R"(["move-number"])");
  EXPECT_EQ(each(all.at("diagnostics"), "severity"), R"(["error"])");
}

TEST_F(Languages, AnUnknownOneIsRefused) {
  for (const char* const command : {"pgncheck --lang xx gap.pgn", "PGNCHECK_LANG=xx pgncheck gap.pgn"}) {
    const Ran ran = run(command);
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("'xx'"));
  }
}

}  // namespace
}  // namespace pgncheck::test
