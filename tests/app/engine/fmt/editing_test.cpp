#include <gmock/gmock.h>

#include "app/engine/files/whole_file.h"
#include "app/engine/fmt/format.h"
#include "diagnostics/failure.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string edited_moves(std::string_view pgn, FormatOptions format, const ParseOptions& options = {}) {
  format.width = 0;
  const std::string text = formatted(pgn, options, format);
  const std::size_t start = text.find("]\n\n");
  return start == std::string::npos ? "copied" : text.substr(start + 3, text.size() - start - 5);
}

// The tags that say something, without their brackets.
std::string edited_tags(std::string_view pgn, const TagEdits& edits, bool strips = false) {
  const FormatOptions format{.strip_tags = strips, .edits = &edits};
  const std::string text = formatted(pgn, {}, format);
  EXPECT_EQ(formatted(text, {}, format), text);
  std::string tags;
  for (std::size_t at = 0, end = 0; text[at] == '['; at = end + 2) {
    const std::string tag = text.substr(at + 1, (end = text.find("]\n", at)) - at - 1);
    if (!tag.ends_with("?\"") && !tag.starts_with("Result")) tags += (tags.empty() ? "" : " ") + tag;
  }
  return tags;
}

TEST(Editing, SetsAndRemovesTagsAndTheirValuesStayText) {
  TagEdits edits;
  for (const char* const text : {"site=a \"b\"] \\", "Round=", "WhiteElo=", "Mine = 1=2"}) edits.set(text);
  EXPECT_EQ(edited_tags(R"([Site "x"][SITE "y"][Round "1"][whiteelo "1"][ECO "A00"] 1. e4 *)", edits),
            R"(Site "a \"b\"] \\" ECO "A00" Mine "1=2")");
  for (const char* const text : {"Site", "=x", "a b=c", "Result=1-0", "fen=", "Site=a\nb"})
    EXPECT_THROW(edits.set(text), Refusal) << text;
}

TEST(Editing, StripsOnlyTheTagsThatTheMovesDoNotNeed) {
  EXPECT_EQ(edited_tags(R"([Event "e"][ECO "A00"][Variant "Standard"] 1. e4 *)", {}, true), R"(Event "e")");
  EXPECT_EQ(edited_tags(R"([Variant "Atomic"][FEN "k7/8/8/8/8/8/8/K7 w - - 0 1"][X "y"] *)", {}, true),
            R"(FEN "k7/8/8/8/8/8/8/K7 w - - 0 1" SetUp "1" Variant "Atomic")");
}

TEST(Editing, StripsWhatEnginesSayAndNothingElse) {
  const auto left_of = [](const std::string& comment) {
    const std::string moves = edited_moves("1. e4 {" + comment + "} *", {.strip_evals = true});
    EXPECT_EQ(edited_moves(moves, {.strip_evals = true}), moves);
    return moves == "1. e4 *" ? "" : moves.substr(7, moves.size() - 10);
  };
  for (const char* const comment :
       {"[%eval #-4]", "+0.25/18 3.2s", "-M5/20 0.1s", "0.00/1 0s", "0.35/18", "-1.2", "+0,35", "#-3", "[%evp 0,9,1]",
        "(e2-e4 e7-e5) +0.25/18 3", "Stockfish 16: 25:+0.35", "d=33, pv=e4 c5, wv=0.70,"})
    EXPECT_EQ(left_of(comment), "") << comment;
  for (const char* const comment :
       {"He scored 6.5/9", "6.5/9", "1.45", "#3", "+0.35 is too little", "The engine says +0.35", "1/2-1/2",
        "Score: +1.5", "(1.5 hours)", "[%clk 0:01:00] [%cal Ge2e4]", "10.05.2021", "", "+5 -2 =3"})
    EXPECT_EQ(left_of(comment), comment);
  EXPECT_EQ(left_of("[%eval 0.3] [%clk 0:15:05] Best. [%csl Ra1]"), "[%clk 0:15:05] Best. [%csl Ra1]");
  EXPECT_EQ(left_of("-7.45/12 0.3s, Black wins by adjudication"), "Black wins by adjudication");
  EXPECT_EQ(left_of("(0.32 → Mate in 3) Blunder. Nf3 was best."), "Blunder. Nf3 was best.");
  EXPECT_EQ(left_of("A fine move. +0.35/18"), "A fine move.");
  EXPECT_EQ(left_of("d=33, mt=107, wv=0.70,"), "mt=107,");
}

TEST(Editing, SpellsMovesAndReadsThemBack) {
  const std::string pgn =
      "1. e4 {or 1. Nf3 d5 2. c4 dxc4; the e4 pawn, Kxd8} 1... d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 e6 5. bxa8=Q Bb4 6. "
      "Nf3 O-O (6... Bxd2+) *";
  const auto spelled = [&](std::string_view name) {
    FormatOptions format;
    format.spell(name);
    std::string moves = edited_moves(pgn, format, {.legal = names_origins(format.notation)});
    ParseOptions reading{.legal = true};
    reading.reading.language = format.letters != nullptr ? format.letters : &english;
    format.spell("en");
    EXPECT_EQ(edited_moves(moves, format, reading), pgn) << name;
    return moves;
  };
  for (const std::string_view name : notation_names()) spelled(name);
  EXPECT_EQ(spelled("es"),
            "1. e4 {or 1. Cf3 d5 2. c4 dxc4; the e4 pawn, Rxd8} 1... d5 2. exd5 c6 3. dxc6 Cf6 4. cxb7 e6 5. bxa8=D "
            "Ab4 6. Cf3 O-O (6... Axd2+) *");
  EXPECT_EQ(spelled("figurine"),
            "1. e4 {or 1. ♘f3 d5 2. c4 dxc4; the e4 pawn, ♔xd8} 1... d5 2. exd5 c6 3. dxc6 ♘f6 4. cxb7 e6 5. bxa8=♕ "
            "♗b4 6. ♘f3 O-O (6... ♗xd2+) *");
  EXPECT_EQ(spelled("long"),
            "1. e2-e4 {or 1. Ng1-f3 d7-d5 2. c2-c4 d5xc4; the e4 pawn, Kxd8} 1... d7-d5 2. e4xd5 c7-c6 3. d5xc6 Ng8-f6 "
            "4. c6xb7 e7-e6 5. b7xa8=Q Bf8-b4 6. Ng1-f3 O-O (6... Bb4xd2+) *");
  EXPECT_THAT(spelled("uci"), testing::EndsWith("5. b7a8q f8b4 6. g1f3 e8g8 (6... b4d2) *"));
}

TEST(Editing, SpellingKeepsWhatIsOddInTheSource) {
  const auto spelled = [](std::string_view pgn, std::string_view name) {
    FormatOptions format;
    format.spell(name);
    return edited_moves(pgn, format);
  };
  EXPECT_EQ(spelled("1. Ngf3 {Pa3-Pb4, Nf3-g5} *", "figurine"), "1. ♘gf3 {Pa3-Pb4, ♘f3-g5} *");
  EXPECT_EQ(spelled("1. Nf3 {Pf5-f6, Nf3-g5} *", "nl"), "1. Pf3 {f5-f6, Pf3-g5} *");
  EXPECT_EQ(spelled("1. Nf3 {Dxc5 is a pawn's move} *", "de"), "copied");
}

TEST(Editing, RenamesPlayersFromAnyFormOfTable) {
  const auto renamed = [](const std::string& csv) {
    TagEdits edits;
    edits.rename_players({"t.csv", csv});
    return edited_tags("[White \"Tal,  M\"][Black \"Mu\xF1oz\"][Annotator \"Tal, M\"] *", edits);
  };
  for (const char* const csv :
       {"\"Tal, M\",\"Tal, Mira\"\nMuñoz,Inés", "Tal, M;Tal, Mira\r\n;\r\nMun\u0303oz ; Inés;;\r\n",
        "sep=;\nNames, checked\n\ngames;New name;Old name\n3;Tal, Mira;Tal, M\n1;Inés;Muñoz\n1;;Keres\n",
        "\tTal, M\tTal\r\tMuñoz\tInés\r\tTal\tTal, Mira",
        "old,new,games,similar\r\n\"Tal,\u00A0M\",\"Tal, Mira\",1,\"a; b\"\r\nMuñoz,Inés,1,\r\n"})
    EXPECT_EQ(renamed(csv), R"(White "Tal, Mira" Black "Inés" Annotator "Tal, M")") << csv;
  const std::pair<const char*, const char*> refusals[] = {
      {"a,b\nTal, M,Tal, Mira", "line 2: this row has too many cells"},
      {"old,new,games,similar\nTal, M,Tal, Mira", "line 2: 'Tal' in the column"},
      {"a,b\n\na,c", "line 3: 'a' has another new name in line 1"},
      {"a,b\nb,a", "circle"},
      {"a,\"b", "quotes"},
      {"[White \"Tal, M\"]\n\n1. e4 *", "no table"},
      {"Tal\nKeres", "no table"}};
  for (const auto& refusal : refusals)
    EXPECT_THAT([&] { renamed(refusal.first); }, ThrowsMessage<Refusal>(HasSubstr(refusal.second)));
}

TEST(Editing, NamesTheLastOpeningThatAnyOrderOfMovesReaches) {
  TagEdits edits;
  edits.add_openings({"a.tsv",
                      "eco\tname\tpgn\nA40\tQueen's Pawn\t1. d4\nD02\tLondon: Main, Early\t1. d4 d5 2. Nf3 Nf6 3. "
                      "Bf4\nA41\tLater\t1. d4\n"});
  edits.add_openings(
      {"b.pgn", "{A book}\n\n[ECO \"B20\"]\n[Opening \"Sicilian\"]\n[Variation \"Wing\"]\n\n1. e4 c5 2. b4 *\n"});
  EXPECT_EQ(edited_tags("1. Nf3 Nf6 2. d4 d5 3. Bf4 e6 *", edits), R"(ECO "D02" Opening "London: Main, Early")");
  EXPECT_EQ(edited_tags("1. d4 d5 (1... Nf6 2. Nf3 d5 3. Bf4) *", edits), R"(ECO "A40" Opening "Queen's Pawn")");
  EXPECT_EQ(edited_tags("1. b4 c5 2. e4 *", edits), R"(ECO "B20" Opening "Sicilian" Variation "Wing")");
  EXPECT_EQ(edited_tags(R"([ECO "A00"] 1. a3 *)", edits), R"(ECO "A00")");
  EXPECT_EQ(edited_tags(R"([Variant "Atomic"] 1. d4 *)", edits), R"(Variant "Atomic")");
  EXPECT_EQ(edits.warnings().size(), 0U);
  EXPECT_EQ(edited_tags(R"([Opening "Mine"][Variation "Odd"] 1. d4 *)", edits), R"(ECO "A40" Opening "Queen's Pawn")");
  EXPECT_THAT(edits.warnings().at(0).text(), HasSubstr("1 game had another"));
  for (const char* const book :
       {"", "1. e4 *", "eco\tname\tpgn\nA00\tx\t1. e5", "eco\tname\nA00\tx", "[ECO \"A00\"] 1. e5 *"})
    EXPECT_THROW(edits.add_openings({"c", book}), Refusal) << book;
}

TEST(Editing, WorksOnTheCommandLine) {
  const Workspace folder;
  folder.write("a.pgn",
               "[White \"Tal, Mira\"]\n[Black \"Polgar, J\"]\n\n1. Nf3 *\n\n[White \"M. Tal\"]\n[Black "
               "\"Polgar\"]\n\n1. e4 *\n\n"
               "[White \"Tal, Mirra\"]\n[Black \"Polgar, S\"]\n\n*\n\n[White \"=Müller\"]\n[Black \"Ada "
               "Polgar\"]\n\n*\n\n[White \"Polgar, Ada\"]\n\n*\n");
  EXPECT_EQ(folder.run("pgncheck select --players a.pgn | tr -d '\\r'").out, R"(old,new,games,similar
'=Müller,,1,
Ada Polgar,"Polgar, Ada",1,"Polgar / Polgar, Ada"
Polgar,,1,"Ada Polgar / Polgar, Ada / Polgar, J / Polgar, S"
"Polgar, Ada",,1,Ada Polgar / Polgar
"Polgar, J",,1,Polgar
"Polgar, S",,1,Polgar
M. Tal,,1,"Tal, Mira / Tal, Mirra"
"Tal, Mira",,1,"M. Tal / Tal, Mirra"
"Tal, Mirra",,1,"M. Tal / Tal, Mira"
)");
  folder.write("ansi.csv", "'=M\xFCller;M\xFCller\r\n");
  const Ran ran = folder.run(
      "iconv -f cp1252 -t utf-16 ansi.csv > wide.csv; for t in ansi wide; do pgncheck fmt --rename-players $t.csv "
      "a.pgn; done | grep -c '\"Müller'");
  EXPECT_EQ(ran.out, "2\n");
  EXPECT_THAT(ran.err, testing::MatchesRegex("[^\n]*ansi.csv is not UTF-8[^\n]*\n"));
  folder.write("de/pgncheck.toml", "pieces = \"de\"\n");
  EXPECT_EQ(folder
                .run("pgncheck fmt a.pgn -o de/a.pgn; grep -c Sf3 de/a.pgn; pgncheck fmt --write --spell fr de/a.pgn; "
                     "echo $?; grep -c Sf3 de/a.pgn")
                .out,
            "1\n2\n1\n");
}

}  // namespace
}  // namespace pgncheck::test
