// pgncheck.toml

#include "tests/app/cli/check/support.h"

namespace pgncheck::test {
namespace {

class SettingsFile : public CheckTest {
 public:
  SettingsFile() { write("club/deep/game.pgn", "1. e4 e5 2. 0-0 *\n"); }

  std::string names(const std::string& arguments) const { return each(report(arguments).at("diagnostics"), "name"); }
};

TEST_F(SettingsFile, TheNearestOneAboveEachFileHolds) {
  write("club/pgncheck.toml", "legal = true\nignore = [\"castling-zeros\"]\n");
  write("club/de/pgncheck.toml", "pieces = \"de\"\n");
  write("club/de/game.pgn", "1. Sf6 *\n");
  EXPECT_EQ(names("club warning.pgn"), R"(["illegal-move","castling-zeros"])");
  EXPECT_EQ(run("cd club/deep && pgncheck -q game.pgn").status, 1);
  EXPECT_EQ(run("cd club/deep && pgncheck -q ../../warning.pgn").status, 0);
  EXPECT_EQ(run("cd club/deep && pgncheck -q < game.pgn").status, 1);
  EXPECT_EQ(names("--stdin-name club/new.pgn < club/deep/game.pgn"), R"(["illegal-move"])");
  EXPECT_THAT(check("fmt club/de warning.pgn").out, HasSubstr("1. Nf6 *"));
  for (const char* const command : {"fix", "select", "trace"})
    EXPECT_EQ(check(std::string(command) + " club/de/game.pgn").status, 0) << command;
}

TEST_F(SettingsFile, FlagsWin) {
  write("pgncheck.toml", "legal = true\npedantic = true\nwarnings-as-errors = true\npieces = 'de'\n");
  EXPECT_EQ(names("--no-legal --no-pedantic club"), R"(["castling-zeros"])");
  EXPECT_EQ(check("--no-legal --no-pedantic club").status, 1);
  EXPECT_EQ(check("--no-legal --no-pedantic -Wno-error club").status, 0);
  EXPECT_EQ(check("--no-pedantic --pieces en sound.pgn").status, 0);
  EXPECT_EQ(check("--no-config club").status, 0);
  write("other.toml", "ignore = ['castling-zeros']");
  EXPECT_EQ(names("--config other.toml club"), "[]");
  EXPECT_EQ(names("--config other.toml -Wcastling-zeros club"), R"(["castling-zeros"])");
  EXPECT_EQ(check("--config gone.toml club").status, 2);
}

// Every key that has been released. This file must always load.
TEST_F(SettingsFile, HasTheseKeys) {
  write("pgncheck.toml", R"(legal = false
pedantic = false
dialect = "standard"
pieces = "en"
encoding = "windows-1251"
lang = "en"
warnings-as-errors = true
warn = ["castling-zeros"]
error = ["elo-value"]
ignore = ["result-mismatch"]
)");
  const json all = report("", "[WhiteElo \"\xD2\"]\n[Result \"1-0\"]\n\n1. 0-0 ♘f6 *");
  EXPECT_EQ(all.at("games").at(0).at("tags").at("WhiteElo"), "Т");
  const json faults = report("", "[WhiteElo \"x\"]\n[Result \"1-0\"]\n\n1. 0-0 e8Q *").at("diagnostics");
  EXPECT_EQ(each(faults, "name"), R"(["elo-value","castling-zeros","promotion-spelling"])");
  EXPECT_EQ(each(faults, "severity"), R"(["error","warning","error"])");
}

TEST_F(SettingsFile, ReadsAsWindowsSavesIt) {
  for (const std::string& text :
       {std::string("\xEF\xBB\xBF# caf\xC3\xA9\r\nlegal = true\r\n"), std::string("# caf\xE9\nlegal=true"),
        run("echo 'legal = true' | iconv -t UTF-16").out}) {
    write("pgncheck.toml", text);
    EXPECT_EQ(check("-q club").status, 1) << text;
  }
  write("pgncheck.toml", "");
  EXPECT_EQ(check("-q club").status, 0);
}

TEST_F(SettingsFile, AFaultIsNamedBeforeAnythingIsDone) {
  const std::pair<const char*, const char*> faults[] = {
      {"\nlegel = true", ":2:1: unknown key 'legel'; did you mean 'legal'?"},
      {"[tool]\nlegal = true", ":1:2: unknown key 'tool'; the keys are legal,"},
      {"legal = 'yes'", ":1:9: 'legal' takes true or false"},
      {"pieces = 3", "'pieces' takes a name in quotes"},
      {"pieces = 'xx'", "takes one of en,"},
      {"encoding = 'xx'", "unknown encoding 'xx'"},
      {"ignore = 'castling-zeros'", "'ignore' takes a list"},
      {"ignore = ['castling-zero']", ":1:11: no diagnostic is named 'castling-zero'; did you mean"},
      {"ignore = ['illegal-move']", "only warnings can be turned off"},
      {"pieces = de", "pgncheck.toml:1:"},
      {"legal = true\npieces = “de”", "pgncheck.toml:2:10: this line has curly quotes"},
      {"legal = true\nlegal = false", "pgncheck.toml:2:"}};
  for (const auto& [text, message] : faults) {
    write("club/pgncheck.toml", text);
    const Ran ran = check("--json sound.pgn club");
    EXPECT_TRUE(ran.status == 2 && ran.out.empty()) << text;
    EXPECT_THAT(ran.err, HasSubstr(message));
  }
  EXPECT_EQ(check("fix --write warning.pgn club").status, 2);
  EXPECT_EQ(read("warning.pgn"), game_with_warning);
}

}  // namespace
}  // namespace pgncheck::test
