// The tree as Graphviz lays it out.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/workspace.h"

namespace pgncheck {
namespace {

struct Picture {
  Picture(std::string_view pgn, const std::string& options = "") {
    const test::Ran ran = test::Workspace().run("pgncheck trace --dot " + options + " | dot -Tjson", pgn);
    EXPECT_EQ(ran.err, "");
    const auto graph = nlohmann::json::parse(ran.out);
    for (const auto& object : graph["objects"]) {
      if (object.contains("pos")) add_node(object);
    }
    for (const auto& edge : graph["edges"]) {
      if (edge.contains("class")) ++arrows[edge["class"].get<std::string>() + " " + edge.value("style", "solid")];
    }
  }

  void add_node(const nlohmann::json& node) {
    std::string label;
    for (const auto& stroke : node["_ldraw_"]) {
      if (stroke["op"] == "T") label += (label.empty() ? "" : " ") + stroke["text"].get<std::string>();
    }
    labels.push_back(label);
    const std::string name = node["name"];
    const std::string place = node["pos"];
    if (name.starts_with('n')) rows[place.substr(place.find(','))][std::stod(place)] = std::stoi(name.substr(1));
  }

  std::vector<std::string> labels;
  std::map<std::string, std::map<double, int>> rows;  // by y and x, each node's place in the text
  std::map<std::string, int> arrows;
};

TEST(Dot, HasValuesOnNodesAndArrowsInTwoStyles) {
  const Picture picture("1. e4 d5 2. exd5 1-0");
  EXPECT_THAT(picture.labels, testing::IsSupersetOf({"expected 2 Turn capture_count 1 next 3",
                                                     "number 2 side white Move capture_count 1", "exd5"}));
  // Into Turns, and into each Turn, Reply and Move.
  EXPECT_EQ(picture.arrows.at("inherited dashed"), 8);
  EXPECT_GT(picture.arrows.at("synthesized solid"), 10);
  EXPECT_EQ(picture.arrows.at("tree solid"), picture.labels.size() - 1);
}

TEST(Dot, KeepsTheOrderOfTheText) {
  const Picture picture("[A \"b\"] 1. e4 e5 7. Nf3 {so 2... f6 Nxe5, d4 or not} Nc9 (2... d6) 3. d4 1-0 1. c4 *");
  EXPECT_GT(picture.rows.size(), 8U);
  for (const auto& [height, row] : picture.rows)
    EXPECT_TRUE(
        std::is_sorted(row.begin(), row.end(), [](auto left, auto right) { return left.second < right.second; }));
}

TEST(Dot, ShowsRecovery) {
  EXPECT_THAT(Picture("1. e4 {x 2. d4 Nf6 3. c4 *\n\n[A \"\"] 2. d4 Nf9 *").labels,
              testing::IsSupersetOf({"supplied: \"}\"", "skipped: Nf9", "fails: N = Turn.expected"}));
}

TEST(Dot, KeepsTextAsText) {
  const Picture picture("1. e4 {<b>&amp;\\N\"]]>} e5 {\xE9\x01\xEF\xBF\xBF} *");
  EXPECT_THAT(picture.labels, testing::IsSupersetOf({"<b>&amp;\\N\"]]>", "é<U+0001>�"}));
}

TEST(Dot, DrawsAllAttributesOnRequest) {
  EXPECT_THAT(Picture("[A \"b\"] 1. e4+ {so 1. d4} (1. c4) *", "--all-attributes --legal").labels,
              testing::Contains("Suffix check '+' glyph none"));
}

}  // namespace
}  // namespace pgncheck
