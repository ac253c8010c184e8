// Every entry of the catalogue: its example, its repair, its golden file and its page in the manual.

#include "diagnostics/catalogue.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/engine/read/pipeline.h"
#include "diagnostics/render.h"
#include "tests/lexer/input/support.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

std::string example_of(const Entry& about) {
  const std::string game = "1. e4 e5 1-0\n";
  switch (about.code) {
    case Code::skipped_member: return input_test::zip_of({{"round1.pgn", game}, {"bulletin.pdf", "%PDF-1.4\n"}});
    case Code::damaged_input: {
      const std::string whole = input_test::gzip_of(game + game);
      return whole.substr(0, whole.size() - 4);
    }
    case Code::nesting_too_deep: return "1. e4 " + std::string(1001, '(') + std::string(1001, ')') + " e5 1-0\n";
    default: return about.example.empty() ? "" : std::string(about.example) + '\n';
  }
}

// A lower limit spares the test 256 MiB.
std::string too_large_game_diagnostics() {
  const auto source = memory_source("[Event \"Endless\"]\n\n1. e4 {" + std::string(20'000, 'z') + "} 1-0\n");
  std::string printed;
  for_each_window(*source, {}, {.piece_size = 1024, .game_limit = 8192}, [&](const Window& window) {
    Locator locator = window.locator();
    for (const Diagnostic& found : window.batch.diagnostics) render(printed, found, "example.pgn", locator, {});
  });
  return printed;
}

Ran check_as_documented(const Entry& about, std::string_view pgn) {
  return Workspace().run(fmt::format("pgncheck -q --stdin-name example.pgn {}", about.options), pgn);
}

std::vector<std::string> names_printed(const std::string& printed) {
  std::vector<std::string> names;
  std::istringstream lines(printed);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("example.pgn") || line.find(": note: ") != std::string::npos) continue;
    const std::size_t start = line.rfind('[') + 1;
    names.push_back(line.substr(start, line.size() - start - 1));
  }
  return names;
}

TEST(Catalogue, EachExampleGivesItsDiagnosticAloneAsInItsGoldenFile) {
  for (const Entry& about : catalogue()) {
    SCOPED_TRACE(about.name);
    std::string printed;
    if (about.code == Code::game_too_large) {
      printed = too_large_game_diagnostics();
    } else {
      const Ran ran = check_as_documented(about, example_of(about));
      EXPECT_EQ(ran.status, about.code == Code::damaged_input ? 2 : about.nature == Nature::error ? 1 : 0);
      EXPECT_EQ(ran.out, "");
      printed = ran.err;
    }
    EXPECT_THAT(names_printed(printed), testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(about.name)));
    EXPECT_EQ(printed, golden(fmt::format("tests/golden/{}.txt", about.name), printed));
  }
}

TEST(Catalogue, EachRepairGivesNoDiagnostic) {
  for (const Entry& about : catalogue()) {
    if (about.repair.empty()) continue;
    const Ran ran = check_as_documented(about, std::string(about.repair) + '\n');
    EXPECT_EQ(ran.err, "") << about.name;
    EXPECT_EQ(ran.status, 0) << about.name;
  }
}

TEST(Catalogue, GoldenFilesAndEntriesMatchOneToOne) {
  std::vector<std::string> files;
  for (const auto& file : std::filesystem::directory_iterator(source_path("tests/golden"))) {
    if (file.path().extension() == ".txt" && file.path().stem() != "CMakeLists") files.push_back(file.path().stem());
  }
  for (const std::string& name : files) EXPECT_NE(find_entry(name), nullptr) << name << ".txt has no entry";
  for (const Entry& about : catalogue()) EXPECT_THAT(files, testing::Contains(about.name));
  EXPECT_EQ(files.size(), catalogue().size());
}

TEST(Catalogue, TheManualIsUpToDate) {
  const Ran ran = Workspace().run("pgncheck explain --markdown");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out, golden("docs/diagnostics.md", ran.out));
}

}  // namespace
}  // namespace pgncheck::test
