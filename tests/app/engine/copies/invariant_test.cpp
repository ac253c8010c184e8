// Writes games from known facts, in many spellings, and judges what is left out by those facts alone.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>
#include <set>

#include "tests/app/engine/copies/originals.h"

namespace pgncheck::test {
namespace {

using Spellings = std::vector<std::string>;

const std::vector<Spellings> breyer = {
    {"e4", "e2-e4"},  {"e5", "Pe5"}, {"Nf3", "Ngf3"}, {"Nc6", "♞c6"},   {"Bb5", "Bf1-b5"},
    {"a6"},           {"Ba4"},       {"Nf6"},         {"O-O", "0-0"},   {"Be7"},
    {"Re1", "Rfe1"},  {"b5"},        {"Bb3"},         {"d6"},           {"c3"},
    {"O-O", "o-o"},   {"h3"},        {"Nb8"},         {"d4"},           {"Nbd7", "Nb8-d7"},
    {"Nbd2", "N1d2"}, {"Bb7"},       {"Bc2"},         {"Re8", "Rf8-e8"}};
const std::vector<Spellings> surnames = {{"Müller", "Mueller", "M\xFCller", "MULLER"}, {"van Wely", "Van Wely"}};
const Spellings given_names = {"Ann", "Amy", "Zoe"};
const Spellings results = {"*", "1-0", "0-1"};

// 0 is not given.
enum Fact : std::uint8_t { year, day, round, time, url, fide_id, initial, given_name, ending, event, fact_count };
enum class NoteKind : std::uint8_t { comment, other_comment, clock, nag, variation };

struct KnownCopy {
  std::size_t surname;
  std::array<unsigned, fact_count> facts;
  std::size_t plies;
  bool deviates;  // at ply 21
  std::set<std::pair<std::size_t, NoteKind>> notes;
  bool is_sound;
  bool has_rating;

  bool is_dated() const { return facts[year] != 0 && facts[day] != 0; }
  bool contradicts(const KnownCopy& other, Fact end) const {
    for (std::size_t fact = 0; fact < end; ++fact) {
      if (facts[fact] != 0 && other.facts[fact] != 0 && facts[fact] != other.facts[fact]) return true;
    }
    return surname != other.surname;
  }
  auto merits() const {
    const std::array tags = {facts[year] + facts[day], facts[round], facts[time], facts[url],
                             facts[fide_id],           facts[event]};
    return std::tuple(plies, notes.size(), facts[ending] != 0, is_sound, has_rating - std::ranges::count(tags, 0));
  }
};

// The rule of docs/choosing.md.
bool can_replace(const KnownCopy& kept, const KnownCopy& other) {
  const bool is_short = other.plies < 20;
  const bool is_start = other.plies < kept.plies;
  return other.plies <= kept.plies && (other.plies <= 20 || other.deviates == kept.deviates) &&
         !kept.contradicts(other, is_short ? fact_count : event) &&
         (!is_start || !is_short || (kept.is_dated() && other.is_dated())) &&
         (other.facts[ending] == 0 || other.facts[ending] == kept.facts[ending]) &&
         std::ranges::includes(kept.notes, other.notes) && (kept.is_sound || !other.is_sound);
}

class CopyWriter {
 public:
  explicit CopyWriter(unsigned seed) : random_(seed) {}

  // Each fact is left out of one game in `vagueness`.
  KnownCopy invent(unsigned vagueness) {
    KnownCopy made{.surname = below(2), .plies = std::array{4U, 19U, 20U, 24U}[below(4)], .deviates = below(4) == 0};
    for (unsigned& fact : made.facts) fact = below(vagueness) == 0 ? 0 : below(6) == 0 ? 2 : 1;
    if (made.facts[year] == 0) made.facts[day] = 0;
    made.facts[given_name] = made.facts[initial] == 0 || made.facts[given_name] == 0 ? 0
                             : made.facts[initial] == 2                              ? 3
                                                                                     : made.facts[given_name];
    while (below(3) == 0) made.notes.emplace(below(2) * 2, static_cast<NoteKind>(below(5)));
    made.is_sound = below(8) != 0;
    made.has_rating = below(2) == 0;
    return made;
  }

  std::string write(const KnownCopy& game) { return tags_of(game) + "\n" + moves_of(game) + "\n\n"; }

 private:
  unsigned below(std::size_t count) { return static_cast<unsigned>(random_() % count); }
  std::string pick(const Spellings& from) { return from[below(from.size())]; }

  std::string name_of(const KnownCopy& game) {
    std::string surname = pick(surnames[game.surname]);
    if (game.facts[initial] == 0) return surname;
    const std::string given = game.facts[given_name] != 0 ? given_names[game.facts[given_name] - 1]
                                                          : Spellings{"A.", "Z."}[game.facts[initial] - 1];
    return pick({surname + ", " + given, surname + "," + given, given + " " + surname});
  }

  std::string tags_of(const KnownCopy& game) {
    std::string tags = fmt::format("[White \"{}\"]\n[Black \"Keres\"]\n", name_of(game));
    const auto add = [&](std::string_view name, Fact fact, const std::string& start, std::string_view end = "") {
      if (game.facts[fact] != 0) tags += fmt::format("[{} \"{}{}{}\"]\n", name, start, game.facts[fact], end);
    };
    add("Date", year, "202", game.facts[day] == 0 ? ".??.??" : fmt::format(".03.0{}", game.facts[day]));
    add("Round", round, pick({"", "0"}));
    add("UTCTime", time, "10:00:0");
    add("Link", url, pick({"https://example.org/", "http://www.example.org/"}));
    add("WhiteFideId", fide_id, "1000");
    add("Event", event, pick({"Open ", "OPEN-"}));
    return tags + (game.has_rating ? "[WhiteElo \"2000\"]\n" : "");
  }

  std::string moves_of(const KnownCopy& game) {
    std::string text;
    for (std::size_t ply = 0; ply < game.plies; ++ply) {
      const std::size_t number = ply == 2 && !game.is_sound ? 9 : ply / 2 + 1;
      if (ply % 2 == 0) text += fmt::format("{}.{}", number, pick({"", " "}));
      text += ply == 20 && game.deviates ? "a3" : pick(breyer[ply]);
      const auto has = [&](NoteKind kind) { return game.notes.contains({ply, kind}); };
      if (has(NoteKind::nag)) text += pick({"!", " $1"});
      if (has(NoteKind::comment)) text += pick({" {a good move}", " { a good\nmove }", " ; a good move\n"});
      if (has(NoteKind::other_comment)) text += " {a poor move}";
      if (has(NoteKind::clock)) text += " {[%clk 0:01:00]}";
      if (has(NoteKind::variation)) text += fmt::format(" ({}. {})", ply / 2 + 1, pick({"Nc3", "Nb1-c3"}));
      text += pick({" ", "\n"});
    }
    return text + results[game.facts[ending]];
  }

  std::mt19937 random_;
};

// How many games it left out.
std::size_t expect_only_and_all_copies_left_out(const std::vector<KnownCopy>& games,
                                                const std::vector<std::string>& texts) {
  const std::vector<std::uint64_t> originals = originals_in(fmt::to_string(fmt::join(texts, "")));
  EXPECT_EQ(originals.size(), games.size());
  std::vector<std::vector<std::size_t>> replaced(games.size());
  const auto differs_from_copies_of = [&](std::size_t kept, std::size_t at, Fact end) {
    return std::ranges::any_of(replaced[kept],
                               [&](std::size_t copy) { return games[copy].contradicts(games[at], end); });
  };
  std::vector<std::size_t> kept_games;
  for (std::size_t at = 0; at < games.size(); ++at) {
    if (originals.at(at) == 0) {
      kept_games.push_back(at);
      continue;
    }
    const std::size_t kept = originals[at] - 1;
    EXPECT_TRUE(originals[kept] == 0 && can_replace(games[kept], games[at])) << texts[at] << "is lost to\n"
                                                                             << texts[kept];
    EXPECT_GT(std::pair(games[kept].merits(), at), std::pair(games[at].merits(), kept)) << texts[at] << texts[kept];
    EXPECT_FALSE(differs_from_copies_of(kept, at, event)) << "two games became one:\n" << texts[at] << texts[kept];
    replaced[kept].push_back(at);
  }
  for (const std::size_t kept : kept_games) {
    for (const std::size_t at : kept_games) {
      EXPECT_TRUE(at == kept || !can_replace(games[kept], games[at]) ||
                  differs_from_copies_of(kept, at, games[at].plies < 20 ? fact_count : event) ||
                  differs_from_copies_of(at, kept, games[at].plies < 20 ? fact_count : event))
          << texts[at] << "is a copy of\n"
          << texts[kept];
    }
  }
  return games.size() - kept_games.size();
}

TEST(CopiesInvariant, AGameIsLeftOutJustIfTheSameGameHoldsAllOfIt) {
  std::size_t left_out = 0;
  std::size_t all = 0;
  for (unsigned seed = 0; seed < 60 && !HasFailure(); ++seed) {
    CopyWriter writer(seed);
    // Few games are compared directly, and many through the index.
    std::vector<KnownCopy> games(seed % 10 == 0 ? 500 : 30);
    std::vector<std::string> texts;
    texts.reserve(games.size());
    for (KnownCopy& game : games) texts.push_back(writer.write(game = writer.invent(1 + seed % 7)));
    left_out += expect_only_and_all_copies_left_out(games, texts);
    all += games.size();
  }
  EXPECT_GT(left_out, all / 4);
  EXPECT_LT(left_out, all * 3 / 4);
}

}  // namespace
}  // namespace pgncheck::test
