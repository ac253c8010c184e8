// No bytes are converted on a guess, and none are lost. The oracle is iconv itself, and each file's twin in UTF-8.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <iconv.h>

#include <random>

#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

// Empty if it cannot be done.
std::string through_iconv(std::string bytes, const char* from, const char* to) {
  std::string made(bytes.size() * 4 + 4, '\0');
  char* in = bytes.data();
  char* out = made.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = made.size();
  iconv_t converter = iconv_open(to, from);
  const bool is_exact = iconv(converter, &in, &in_left, &out, &out_left) == 0;
  iconv_close(converter);
  return is_exact ? made.substr(0, made.size() - out_left) : "";
}

struct Script {
  const char* encoding;
  char32_t first;
  char32_t last;

  std::string bytes_of(const std::string& utf8) const { return through_iconv(utf8, "UTF-8", encoding); }
};

// In Big5, CP932 and GBK the second byte of a character may be a bracket, a backslash or a letter.
constexpr Script scripts[] = {{"windows-1251", 0x401, 0x45F}, {"windows-1252", 0xC0, 0xFF}, {"CP866", 0x410, 0x44F},
                              {"BIG5", 0x4E00, 0x5900},       {"CP932", 0x3041, 0x5200},    {"GBK", 0x4E00, 0x5900},
                              {"EUC-KR", 0xAC00, 0xB200},     {"CP852", 0xC0, 0x17E}};

// Games with small faults, whose names and comments are random words of one script.
class ForeignGames {
 public:
  ForeignGames(const Script& script, unsigned seed) : random_(seed) {
    for (char32_t code = script.first; code <= script.last; ++code) {
      const std::string letter = through_iconv({reinterpret_cast<const char*>(&code), sizeof code}, "WCHAR_T", "UTF-8");
      const std::string bytes = script.bytes_of(letter);
      if (bytes.empty() || through_iconv(bytes, script.encoding, "UTF-8") != letter) continue;
      letters_.push_back(letter);
      // Windows-1252 has a space, dashes, quotes and "½" at some of these.
      if (bytes.find_first_of("\\[]{}\x85\x93\x94\x96\xA0\xB1\xBD") != std::string::npos) snares_.push_back(letter);
    }
    for (int round = 1; round <= 40; ++round) add_game(round);
  }

  std::string utf8;
  std::vector<std::string> phrases;  // in order; each must stay as it is

 private:
  std::string pick(const std::vector<std::string>& all) { return all[random_() % all.size()]; }

  std::string word() {
    std::string made;
    for (auto count = 1 + random_() % 4; count > 0; --count)
      made += pick(!snares_.empty() && random_() % 12 == 0 ? snares_ : letters_);
    return made;
  }

  void add_game(int round) {
    utf8 += fmt::format("[Round \"{}\"]\n", round);
    for (const std::string_view name : {"White", "Black"}) {
      phrases.push_back(" \"" + word() + pick({"", ", " + word()}) + '"');
      utf8 += fmt::format("[{}{}{}\n", name, phrases.back(), pick({"]", "]", "]", "]", ""}));
    }
    utf8 += "[Result \"1-0\"]\n\n1. " + pick({"e4", "e2-e4"});
    for (const std::string_view moves : {" e5 2. Nf3", " Nc6 3. Bc4 Bc5 4. 0-0", " Nf6"}) {
      const std::string brackets = pick({"{}", "{}", "{}", ";\n", "()"});
      utf8 += std::string(" ") + brackets.front();
      for (auto count = 1 + random_() % 9; count > 0; --count)
        utf8 += phrases.emplace_back(word()) + (count > 1 ? pick({" ", " ", "  ", ", "}) : "");
      utf8.append(1, brackets.back()).append(moves);
    }
    utf8 += pick({" 1-0\n\n", " 1-0\n\n", "\n\n"});
  }

  std::mt19937 random_;
  std::vector<std::string> letters_;
  std::vector<std::string> snares_;
};

std::size_t notices_in(const Ran& ran) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = ran.err.find("encoding with --encoding", at)) != std::string::npos; ++at) ++count;
  return count;
}

TEST(Bytes, OfAnUnknownEncodingArePassedOnUnchanged) {
  const Workspace here;
  for (unsigned seed = 0; const Script& script : scripts) {
    const ForeignGames games(script, seed++);
    here.write("a.pgn", script.bytes_of(games.utf8));
    for (const std::string command : {"fix", "fix --unsafe --legal", "fmt", "fmt --width 20", "select --unique"}) {
      SCOPED_TRACE(command + " on " + script.encoding);
      const Ran ran = here.run("pgncheck " + command + " a.pgn");
      EXPECT_EQ(notices_in(ran), command.starts_with("fmt") ? 1 : 0);
      std::size_t at = 0;
      const auto is_lost = [&](const std::string& phrase) {
        return (at = ran.out.find(script.bytes_of(phrase), at)) == std::string::npos;
      };
      const auto lost = std::ranges::find_if(games.phrases, is_lost);
      EXPECT_TRUE(lost == games.phrases.end()) << testing::PrintToString(script.bytes_of(*lost));
    }
  }
}

TEST(Bytes, OfANamedEncodingAreRewrittenAsTheirTwinIs) {
  const Workspace here;
  for (unsigned seed = 100; const Script& script : scripts) {
    SCOPED_TRACE(script.encoding);
    const ForeignGames games(script, seed++);
    const std::string fixed = here.run("pgncheck fix", games.utf8).out;
    const std::string laid_out = here.run("pgncheck fmt", fixed).out;
    here.write("club/pgncheck.toml", fmt::format("encoding = '{}'", script.encoding));
    here.write("club/a.pgn", script.bytes_of(games.utf8));
    here.write("wide.pgn", through_iconv("\uFEFF" + games.utf8, "UTF-8", "UTF-16BE"));

    EXPECT_TRUE(here.run("pgncheck select club").out == here.read("club/a.pgn"));
    EXPECT_TRUE(here.run("pgncheck fix wide.pgn club").out == fixed + fixed);
    EXPECT_TRUE(here.run("pgncheck fix club wide.pgn").out == fixed + fixed);
    EXPECT_EQ(notices_in(here.run("pgncheck fix --write club")), 0);
    EXPECT_TRUE(here.read("club/a.pgn") == script.bytes_of(fixed));
    EXPECT_TRUE(here.run("pgncheck fmt club").out == laid_out);
    EXPECT_EQ(notices_in(here.run("pgncheck fmt --write club; pgncheck fmt --write club")), 0);
    EXPECT_TRUE(here.read("club/a.pgn") == script.bytes_of(laid_out));
  }
}

TEST(Bytes, EachFileThatIsShownAsWesternOrJoinedHasOneNotice) {
  const Workspace here;
  here.write("a.pgn", "[White \"\xD5\"]\n\n1. e4 *\n\n[White \"\xEE\"]\n\n1. d4 *\n");
  here.write("plain.pgn", "[White \"Ž\"]\n\n1. c4 *\n");
  for (const std::string command : {"", "--csv", "--json", "--jsonl", "fix", "fmt", "fmt --check", "select"}) {
    const Ran ran = here.run("pgncheck " + command + " a.pgn plain.pgn");
    EXPECT_EQ(notices_in(ran), 1) << command;
    EXPECT_THAT(ran.err, testing::HasSubstr("pgncheck: warning: a.pgn, line 1: bytes that are not UTF-8")) << command;
    EXPECT_EQ(notices_in(here.run("pgncheck " + command + " --encoding windows-1252 a.pgn plain.pgn")), 0) << command;
  }
  for (const std::string command : {"--summary", "-q", "--stats", "fix --diff"})
    EXPECT_EQ(notices_in(here.run("pgncheck " + command + " a.pgn plain.pgn")), 0) << command;
}

TEST(Bytes, NamingWindows1252LeavesUtf8AsItIs) {
  const Workspace here;
  here.write("a.pgn", "1. e4 {Mu\xF1oz, Dvořák} 0-0 *\n");
  EXPECT_THAT(here.run("pgncheck fmt --encoding cp1252 a.pgn").out, testing::HasSubstr("{Muñoz, Dvořák}"));
  EXPECT_EQ(here.run("pgncheck fix --encoding cp1252 a.pgn").out, "1. e4 {Mu\xF1oz, Dvořák} O-O *\n");
}

TEST(Bytes, AFlagConvertsAFileInPlaceOnlyOnce) {
  const Workspace here;
  here.write("a.pgn", "1. e4 {\xD5\xEE\xE4} *");
  EXPECT_EQ(here.run("for run in 1 2; do pgncheck fmt --write --encoding cp1251 a.pgn; echo $?; done").out, "0\n2\n");
  EXPECT_THAT(here.read("a.pgn"), testing::HasSubstr("{Ход}"));
}

TEST(Bytes, WriteKeepsThePieceLettersThatTheSettingsName) {
  const Workspace here;
  here.write("pgncheck.toml", "pieces = 'es'");
  here.write("a.pgn", "1.a4 a5 2.Ta3 {2.Cf3} Ta7 *");
  EXPECT_EQ(here.run("pgncheck fmt --write a.pgn && pgncheck fmt --check a.pgn").status, 0);
  EXPECT_THAT(here.read("a.pgn"), testing::HasSubstr("2. Ta3 {2.Cf3} 2... Ta7 *"));
  EXPECT_THAT(here.run("pgncheck fmt a.pgn").out, testing::HasSubstr("2. Ra3 {2.Nf3} 2... Ra7 *"));
}

}  // namespace
}  // namespace pgncheck::test
