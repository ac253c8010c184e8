// However games are taken apart and joined, each output reads back as the games that went into it.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "app/engine/files/rewriting.h"
#include "tests/app/cli/write/samples.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using Summaries = std::vector<std::string>;

Summaries summaries_of(std::string_view pgn) {
  const Text text(pgn);
  const Batch batch = parse(text, {});
  Summaries all;
  for (const Game& game : batch.games) {
    std::string& line = all.emplace_back(fmt::format("{} plies, {} captures, outcome {}, valid {}", game.plies,
                                                     game.captures.count, static_cast<int>(game.outcome), game.valid));
    for (const Tag& tag : batch.tags_of(game)) line += fmt::format(" [{} {}]", tag.name.text(), tag.value.text());
  }
  return all;
}

// It changes no text, and rejects broken games and every third of the others.
class Sorter : public Rewriter {
 public:
  Sorter() : Rewriter({}, {}) {}

  static bool rejects(const Game& game) { return !game.valid || game.span.size() % 3 == 0; }

 private:
  void rewrite_game(const Window& /*window*/, Section& section) override {
    section.text = section.source.text();
    section.is_faulty = rejects(*section.game);
  }
};

struct OutputKeeper : RewriteListener {
  void output(std::string_view bytes) override { text += bytes; }
  void begin(const Document& /*document*/, const std::string& /*name*/) override {}
  void add(const Window& /*window*/, const Section& /*section*/, const std::string& /*file*/,
           Location /*where*/) override {}
  void notice(const std::string& /*name*/, const Window& /*window*/) override {}
  void fail(const Message& message) override { ADD_FAILURE() << message.text(); }

  std::string text;
};

class ReadBack : public testing::Test {
 protected:
  // Adds its games to those that are expected.
  std::string make_file(const std::string& name, unsigned seed) {
    std::string pgn = messy_text(seed);
    if (pgn.starts_with("%!")) pgn.erase(1, 1);  // or it would pass for PostScript
    here.write(name, pgn);
    const Text text(pgn);
    const Summaries games = summaries_of(pgn);
    for (auto summary = games.begin(); const Game& game : parse(text, {}).games)
      (Sorter::rejects(game) ? rejected : kept).push_back(*summary++);
    return here.path(name).string();
  }

  std::string run(std::vector<std::string> paths, Destination destination) {
    OutputKeeper keeper;
    const RewriteOptions options{.make_rewriter = [](auto&&...) { return std::make_unique<Sorter>(); },
                                 .destination = destination,
                                 .rejects = here.path("bad.pgn").string()};
    EXPECT_TRUE(rewrite_files(sources_of(std::move(paths), {}), options, keeper));
    return keeper.text;
  }

  Workspace here;
  Summaries kept;
  Summaries rejected;
};

TEST_F(ReadBack, JoinedFilesAndTheirRejects) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    kept = rejected = {};
    const std::string output =
        run({make_file("a.pgn", 2 * seed), make_file("b.pgn", 2 * seed + 1)}, Destination::one_text);
    EXPECT_EQ(summaries_of(output), kept) << output;
    EXPECT_EQ(summaries_of(here.read("bad.pgn")), rejected) << here.read("bad.pgn");
  }
}

TEST_F(ReadBack, FilesChangedInPlaceAndTheRejectsOfSeveralRuns) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    kept = {};
    if (seed % 4 == 0) {
      rejected = {};
      here.write("bad.pgn", "");
    }
    run({make_file("a.pgn", 500'000 + seed)}, Destination::in_place);
    EXPECT_EQ(summaries_of(here.read("a.pgn")), kept) << here.read("a.pgn");
    EXPECT_EQ(summaries_of(here.read("bad.pgn")), rejected) << here.read("bad.pgn");
  }
}

}  // namespace
}  // namespace pgncheck::test
