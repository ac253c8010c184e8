// The files in data/examples, and the samples in the manual.

#include "tests/app/cli/check/support.h"

namespace pgncheck::test {
namespace {

class Examples : public CheckTest {
 public:
  json report_on(const std::string& name, const std::string& options) const {
    return report(options, read_file(source_path("data/examples") / name));
  }
};

TEST_F(Examples, OperaIsSoundInEveryWay) {
  const json all = report_on("opera.pgn", "--legal --pedantic");
  EXPECT_EQ(all.at("diagnostics").dump(), "[]");
  EXPECT_EQ(each(all.at("games"), "plies"), "[33]");
  EXPECT_EQ(each(all.at("games"), "capture_count"), "[20]");
  EXPECT_THAT(each(all.at("games"), "capture_text"), HasSubstr("{7. Qxf7#}, {8. Qxb7, 9. Qxb4, 9... Bxb4+}"));
}

TEST_F(Examples, ClubHasOneFaultOfEachTypicalKind) {
  for (const char* options : {"", "--legal"}) {
    const json all = report_on("club.pgn", options);
    EXPECT_EQ(each(all.at("diagnostics"), "name"),
              R"(["move-number","unclosed-comment","castling-zeros","result-mismatch"])");
    EXPECT_EQ(each(all.at("games"), "valid"), "[false,false,true,true]");
    EXPECT_EQ(each(all.at("games"), "capture_count"), "[3,4,6,8]");
  }
}

TEST_F(Examples, CoreIsInTheCoreLanguage) {
  for (const char* options : {"--dialect simple", "--legal"}) {
    const json all = report_on("core.pgn", options);
    EXPECT_EQ(all.at("diagnostics").dump(), "[]");
    EXPECT_EQ(each(all.at("games"), "plies"), "[21,4]");
    EXPECT_EQ(each(all.at("games"), "capture_count"), "[9,2]");
  }
}

// A sample may break its long lines.
std::string unbroken(std::string text) {
  for (std::size_t at = 0; (at = text.find(",\n \"", at)) != std::string::npos;) text.erase(at + 1, 2);
  return text;
}

TEST_F(Examples, InTheManualPrintWhatItShows) {
  std::filesystem::create_directory_symlink(source_path("data"), path("data"));
  const bool has_jq = run("command -v jq").status == 0;
  std::string pages;
  for (const char* const page :
       {"README.md", "docs/command-line.md", "docs/json.md", "docs/pgn.md", "docs/choosing.md", "docs/tables.md",
        "docs/checking.md", "docs/legal.md", "docs/scoresheets.md", "docs/fix-and-fmt.md"})
    pages += read_file(source_path(page));
  const std::string opening = "```console\n$ ";
  EXPECT_THAT(pages, HasSubstr(opening));
  for (std::size_t at = 0; (at = pages.find(opening, at)) != std::string::npos;) {
    at += opening.size();
    const std::size_t output = pages.find('\n', at) + 1;
    const std::string command = pages.substr(at, output - at);
    if (!has_jq && command.find("| jq") != std::string::npos) continue;
    EXPECT_EQ(run("exec 2>&1; " + command).out, unbroken(pages.substr(output, pages.find("```", at) - output)));
  }
}

}  // namespace
}  // namespace pgncheck::test
