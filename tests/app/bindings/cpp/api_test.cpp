#include "app/bindings/include/pgncheck/api.h"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "tests/support/mutations.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string line_of(const std::vector<api::Move>& moves, std::string api::Move::*part = &api::Move::san) {
  std::string text;
  for (const api::Move& move : moves) {
    text += (text.empty() ? "" : " ") + move.*part;
    for (const unsigned nag : move.nags) text += " $" + std::to_string(nag);
    for (const std::string& comment : move.comments) text += " {" + comment + "}";
    for (const api::Variation& variation : move.variations) text += " (" + line_of(variation.moves, part) + ")";
  }
  return text;
}

// Of a diagnostic that names an option, only its place and its name are left. The library warns of encodings elsewhere.
std::string without_options(const std::string& report) {
  std::string kept;
  std::istringstream lines(report);
  for (std::string line; std::getline(lines, line);) {
    const auto has = [&](const char* part) { return line.find(part) != std::string::npos; };
    if (has("--encoding")) continue;
    const bool names_option = has("--pieces") || has(".pieces =") || has("--legal") || has(".legal =");
    kept += (names_option ? line.substr(0, line.find(' ')) + line.substr(line.rfind(' ')) : line) + "\n";
  }
  return kept;
}

TEST(Library, KeepsACollection) {
  const std::string head = "[Date \"2021.01.09\"]\n[White \"Tal, M\"]\n\n";
  const std::string other = "[Date \"2020.05.05\"]\n[White \"Tal, Mira\"]\n\n1. d4 d5 3. c4 *\n\n";
  const std::string pgn = head + "1. e4 {a} e5 1-0\n\n" + head + "1. e4 e5 {b} 1-0\n\n" + other;
  const api::Selected merged = api::select(pgn, {}, {.merge = true, .sort = {"Date"}});
  EXPECT_THAT(merged.text,
              testing::AllOf(testing::StartsWith(other), testing::EndsWith("1. e4 {a} 1... e5 {b} 1-0\n\n")));
  EXPECT_THAT(merged.notes, ElementsAre("<text>:6:1: note: game 2 is merged into <text>:1 (game 1)"));
  EXPECT_THAT(merged.errors, ElementsAre(HasSubstr("[move-number]")));
  EXPECT_EQ(api::select(pgn, {.where = {"moves = 1. d4"}}, {.split = "{Date:4}.pgn"}).parts,
            (std::map<std::string, std::string>{{"2020.pgn", other}}));

  const Workspace folder;
  folder.write("a.pgn", pgn);
  EXPECT_EQ(
      api::select_files({folder.path("a.pgn")}, {}, {.merge = true, .sort = {"Date"}, .output = folder.path("a.pgn")})
          .kept,
      2U);
  EXPECT_EQ(folder.read("a.pgn"), merged.text);
  EXPECT_THROW(api::select_files({folder.path("gone.pgn")}, {}, {.output = folder.path("a.pgn")}), api::Error);
  EXPECT_THROW(api::select(pgn, {}, {.output = folder.path("a.pgn")}), std::invalid_argument);

  folder.write("names.csv", api::players(pgn));
  folder.write("book.tsv", "eco\tname\tpgn\nC20\tOpen Game\t1. e4 e5\n");
  EXPECT_THAT(api::format(head + "1. e4 e5 2. Nf3 *", {},
                          {.spell = "long",
                           .set = {"Site=Here"},
                           .rename_players = folder.path("names.csv"),
                           .openings = {folder.path("book.tsv")}}),
              testing::AllOf(HasSubstr("[Site \"Here\"]"), HasSubstr("Tal, Mira"), HasSubstr("Open Game"),
                             HasSubstr("2. Ng1-f3")));
}

TEST(Library, GivesAllOfAGame) {
  const api::Game game = api::parse(
                             "\n[White \"R\xE9ti \\\"R\\\"\"]\n\n{Hi} 1. e4!? d5 $2 (1... e5 { so } 2. Qh5 +-) 2. exd5 "
                             "{Qxd5} 0-0+ 1-0 {End}")
                             .at(0);
  EXPECT_EQ(game.tag("white"), "Réti \"R\"");
  EXPECT_EQ(game.tag("Black"), std::nullopt);
  EXPECT_EQ(std::tuple(game.file(), game.index(), game.line(), game.valid()), std::tuple("<text>", 1, 2, true));
  EXPECT_EQ(game.winner(), api::Winner::white);
  EXPECT_THAT(game.comments(), ElementsAre("Hi"));
  EXPECT_EQ(line_of(game.moves()), "e4 $5 d5 $2 (e5 {so} Qh5 $18) exd5 {Qxd5} O-O+ {End}");
  EXPECT_EQ(game.fen() + game.moves()[0].uci + game.moves()[0].fen, "");
  EXPECT_EQ(game.capture_text(), "2. exd5, {Qxd5}");
  const api::Capture& mentioned = game.captures().at(1);
  EXPECT_EQ(std::tuple(mentioned.place, mentioned.piece, mentioned.number, mentioned.to_square),
            std::tuple(api::Place::comment, api::Piece::queen, std::nullopt, "d5"));
}

TEST(Library, ReplaysAsFarAsItCan) {
  const auto uci_of = [](const std::string& pgn) {
    return line_of(api::parse(pgn, {.legal = true}).at(0).moves(), &api::Move::uci);
  };
  EXPECT_EQ(uci_of("1. e4 (1. Nf3 -- 2. e3) e5 2. Ke3 Nc6 *"), "e2e4 (g1f3 0000 e2e3) e7e5  ");
  const std::string fen = "[FEN \"4k3/P7/8/8/8/8/8/4K2R w K - 0 1\"]\n\n1. O-O Kd7 2. a8=N *";
  EXPECT_EQ(uci_of(fen), "e1g1 e8d7 a7a8n");
  EXPECT_EQ(uci_of("[Variant \"Chess960\"]\n" + fen), "e1h1 e8d7 a7a8n");
  const api::Game game = api::parse("1. e2e4 d5 2. ed5 *", {.legal = true}).at(0);
  EXPECT_EQ(line_of(game.moves()), "e4 d5 exd5");
  EXPECT_EQ(game.fen(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
  EXPECT_EQ(game.moves()[2].fen, "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2");
}

TEST(Library, AFaultyGameIsAValue) {
  const api::Game game = api::parse("1. e4 e5 3. Nf9 Nc6").at(0);
  EXPECT_FALSE(game.valid());
  EXPECT_EQ(line_of(game.moves()) + game.result(), "e4 e5 Nf9 Nc6");
  const api::Diagnostic& first = game.diagnostics().at(0);
  EXPECT_EQ(std::tuple(first.name, first.column, first.end_column, first.fixes.at(0).text),
            std::tuple("move-number", 10, 12, "2."));
  EXPECT_THAT(first.text, HasSubstr("<text>:1:10: error: expected move 2, found move 3 [move-number]\n    1 | 1. e4"));
}

TEST(Library, ABadOptionIsNamed) {
  for (const api::Options& options : {api::Options{.dialect = "x"},
                                      {.pieces = "x"},
                                      {.encoding = "x"},
                                      {.warnings = {"x"}},
                                      {.where = {"plies > x"}}})
    EXPECT_THAT([&] { api::parse("*", options); }, ThrowsMessage<std::invalid_argument>(HasSubstr("'x'")));
}

TEST(Library, AMessageNamesItsOwnOptions) {
  const auto message_of = [](const char* pgn) { return api::parse(pgn).at(0).diagnostics().at(0).message; };
  EXPECT_THAT(message_of("1. e4 e5 2. Sf3 Sc6 3. Lb5 *"), HasSubstr("'.pieces = \"de\"' reads"));
  EXPECT_THAT(message_of("1. e2e4 e7e5 *"), HasSubstr("; .legal = true finds them"));
  EXPECT_THAT([] { api::fix("*", {.pieces = "x"}); },
              ThrowsMessage<std::invalid_argument>(testing::StartsWith("pieces takes one of en, ")));
}

TEST(Library, SaysOnceThatItGuessesAnEncoding) {
  std::string pgn;
  while (pgn.size() < 600'000) pgn += "[White \"R\xE9ti\"]\n\n1. e4 {" + std::string(900, 'a') + "} *\n\n";
  const auto warnings_under = [&](const api::Options& options) {
    std::istringstream stream(pgn);
    api::Reader reader = api::read(stream, options);
    for (const api::Game& game : reader) EXPECT_EQ(game.tag("White"), "Réti");
    return reader.warnings();
  };
  EXPECT_THAT(warnings_under({}), ElementsAre(HasSubstr("<stream>:1:10: warning: bytes that are not UTF-8")));
  EXPECT_THAT(warnings_under({.encoding = "windows-1252"}), ElementsAre());
}

TEST(Library, GoesOnAfterAFileThatCannotBeRead) {
  const Workspace folder;
  folder.run(
      "echo '1. a3 *' | gzip > a.pgn.gz; echo 'no games' > b.pgn; : > c.pgn; yes '1. d3 *' | head -9 | gzip | head -c "
      "-4 > d.pgn.gz");
  api::Reader reader = api::read(folder.path());
  const api::Game first = reader.next().value();
  EXPECT_THAT([&] { reader.next(); }, ThrowsMessage<api::Error>(HasSubstr("b.pgn:1:1: error: ")));
  for (int count = 0; count < 9; ++count) EXPECT_EQ(line_of(reader.next().value().moves()), "d3");
  EXPECT_THAT([&] { reader.next(); }, ThrowsMessage<api::Error>(HasSubstr("cannot read all of")));
  EXPECT_FALSE(reader.next());
  EXPECT_THAT(reader.warnings(), ElementsAre(HasSubstr("c.pgn:1:1: warning: the file is empty")));
  EXPECT_EQ(line_of(first.moves()), "a3");
  EXPECT_THAT([] { api::read("none.pgn").next(); },
              ThrowsMessage<api::Error>(HasSubstr("cannot read none.pgn: No such")));
  std::ifstream closed("none.pgn");
  EXPECT_THROW(api::read(closed).next(), api::Error);
}

TEST(Library, AgreesWithTheCommandAcrossManyWindows) {
  std::mt19937 random(14);
  std::string pgn = "1. e4 *\n";
  while (pgn.size() < 800'000) pgn += messy_text(random) + "\n";
  std::istringstream stream(pgn);
  std::string faults;
  std::size_t captures = 0;
  for (const api::Game& game : api::read(stream, {.where = {"plies >= 1"}})) {
    captures += game.capture_count();
    for (const api::Diagnostic& each : game.diagnostics()) faults += each.text + "\n";
  }
  const Workspace folder;
  const std::string command = "pgncheck --where 'plies >= 1' --stdin-name '<stream>' --error-limit 0 ";
  EXPECT_TRUE(without_options(folder.run(command + "-q", pgn).err) == without_options(faults));
  EXPECT_THAT(folder.run(command + "--summary", pgn).out,
              HasSubstr("Total captures: " + std::to_string(captures) + "\n"));
  pgn.resize(300'000);
  EXPECT_TRUE(folder.run("pgncheck fix", pgn).out == api::fix(pgn));
  EXPECT_TRUE(folder.run("pgncheck fmt --strip nags", pgn).out == api::format(pgn, {}, {.strip = {"nags"}}));
}

TEST(Library, FixKeepsTheEncoding) {
  const auto utf16 = [](const std::string& text) { return Workspace().run("iconv -t UTF-16", text).out; };
  EXPECT_EQ(api::fix(utf16("1. 0-0 {é} *")), utf16("1. O-O {é} *"));
  EXPECT_THAT(api::format(utf16("1. 0-0 {é} *")), HasSubstr("1. O-O {é} *"));
}

TEST(Library, ItsPageShowsTheExampleThatIsBuilt) {
  EXPECT_THAT(read_file(source_path("docs/library.md")),
              HasSubstr(read_file(source_path("data/examples/library/main.cpp"))));
}

}  // namespace
}  // namespace pgncheck::test
