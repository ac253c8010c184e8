// Holds the program to cases/cases.tsv, which README.md explains.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using nlohmann::json;

std::vector<std::string> split_at(char separator, const std::string& text) {
  std::vector<std::string> parts(1);
  for (const char byte : text) {
    if (byte == separator) {
      parts.emplace_back();
    } else {
      parts.back() += byte;
    }
  }
  return parts;
}

struct Case {
  std::string group, file, options, verdict, plies, captures, results, at, capture_text;
};

std::vector<Case> cases_of(const std::string& group) {
  std::vector<Case> cases;
  for (const std::string& line : split_at('\n', read_file(source_path("tests/golden/cases/cases.tsv")))) {
    const std::vector<std::string> cells = split_at('\t', line);
    if (cells[0] != group) continue;
    cases.push_back({cells.at(0), cells.at(1), cells.at(2), cells.at(3), cells.at(4), cells.at(5), cells.at(6),
                     cells.at(7), cells.at(8)});
  }
  return cases;
}

bool verdict_holds(const std::string& verdict, int errors, int warnings) {
  const std::map<std::string, bool> holds = {{"clean", errors == 0 && warnings == 0},
                                             {"valid", errors == 0},
                                             {"warning", errors == 0 && warnings > 0},
                                             {"error", errors == 1},
                                             {"invalid", errors >= 1}};
  return holds.at(verdict);
}

void expect_of_each_game(const json& games, const std::string& key, const std::string& cell, char separator) {
  if (cell.empty()) return;
  const std::vector<std::string> wanted = cell == "none" ? std::vector<std::string>{} : split_at(separator, cell);
  ASSERT_EQ(games.size(), wanted.size());
  for (std::size_t game = 0; game < wanted.size(); ++game) {
    if (wanted[game] == "?") continue;
    const json& value = games[game].at(key);
    EXPECT_EQ(value.is_string() ? value.get<std::string>() : value.dump(), wanted[game]) << key << " of " << game + 1;
  }
}

std::string place_of_first_error(const json& diagnostics) {
  for (const json& found : diagnostics) {
    if (found.at("severity") == "error") return found.at("line").dump() + ":" + found.at("column").dump();
  }
  return "nowhere";
}

void expect_row(const Case& row) {
  SCOPED_TRACE(row.file + " " + row.options);
  const Ran ran =
      Workspace().run("pgncheck --json " + row.options, read_file(source_path("tests/golden/cases") / row.file));
  const json report = json::parse(ran.out);
  const int errors = report.at("summary").at("errors");
  EXPECT_EQ(ran.status, errors > 0 ? 1 : 0);
  EXPECT_TRUE(verdict_holds(row.verdict, errors, report.at("summary").at("warnings")))
      << "not " << row.verdict << ": " << report.at("diagnostics").dump();
  expect_of_each_game(report.at("games"), "plies", row.plies, '+');
  expect_of_each_game(report.at("games"), "capture_count", row.captures, '+');
  expect_of_each_game(report.at("games"), "result", row.results, ',');
  if (!row.at.empty()) {
    EXPECT_EQ(place_of_first_error(report.at("diagnostics")), row.at);
  }
  if (!row.capture_text.empty()) {
    EXPECT_EQ(report.at("games").at(0).at("capture_text").get<std::string>(), row.capture_text);
  }
}

class Cases : public testing::TestWithParam<const char*> {};

TEST_P(Cases, Hold) {
  const std::vector<Case> rows = cases_of(GetParam());
  EXPECT_FALSE(rows.empty());
  for (const Case& row : rows) expect_row(row);
}

INSTANTIATE_TEST_SUITE_P(Table, Cases, testing::Values("core", "input", "legal"));

}  // namespace
}  // namespace pgncheck::test
