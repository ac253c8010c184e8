#include <gmock/gmock.h>

#include "parser/chess/fen.h"
#include "parser/parse.h"
#include "tests/support/core_games.h"
#include "tests/support/lossless.h"
#include "tests/support/mutations.h"
#include "tests/support/verdict.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

struct ReadTree {
  explicit ReadTree(std::string_view pgn, const ParseOptions& options = {}, bool splits_comments = false) : text(pgn) {
    TreeBuilder builder({}, splits_comments);
    Batch batch;
    parse(text, text.all(), options, batch, builder);
    tree = builder.tree();
  }

  const TreeNode& node(std::string_view written) const {
    return *std::find_if(tree.nodes.begin(), tree.nodes.end(),
                         [&](const TreeNode& each) { return each.text() == written; });
  }

  Text text;
  Tree tree;
};

// Leaves are parted by "|", and "<" and ">" stand around a node's children.
std::string shape_of(const TreeNode& node) {
  if (node.is_leaf()) return std::string(node.text());
  std::string shape;
  for (const TreeNode& child : Children(node)) shape += (shape.empty() ? "<" : "|") + shape_of(child);
  return shape + ">";
}

TEST(Tree, HoldsTagsMovesAndNotesInFileOrder) {
  const std::string pgn = "Title\n[A \"b\"]\n1. e4+! $1 {a Nxe4 {b} [%c 1]} (1. d4 ;c\n) Zz9 2. Nf3 * {d}";
  EXPECT_EQ(shape_of(ReadTree(pgn).tree.root()),
            "<Title|[A \"b\"]|1.|e4|+|!|$1|<{|a Nxe4 {b} [%c 1]|}>|<(|1.|d4|<;|c|>|)>|Zz9|2.|Nf3|*|<{|d|}>>");
  const ReadTree split(pgn, {}, true);
  EXPECT_EQ(shape_of(split.node("{a Nxe4 {b} [%c 1]}")), "<{|a|Nxe4|{|b|}|[%c 1]|}>");
  EXPECT_EQ(split.node("Nxe4").kind, NodeKind::mention);
  EXPECT_EQ(split.node("Zz9").kind, NodeKind::garbled_move);
  EXPECT_EQ(split.node("Zz9").ply, Ply(1, Side::black));
  EXPECT_EQ(split.tree.with_signs(split.node("e4")).text(), "e4+!");
  EXPECT_EQ(split.tree.tags.at(0).value.text(), "b");
}

TEST(Tree, ShowsTheBracketsThatRecoverySupplied) {
  EXPECT_EQ(shape_of(ReadTree("1. e4 good} e5 (1... c5 *").tree.root()), "<1.|e4|<|good|}>|e5|<(|1...|c5|>|*>");
}

TEST(Tree, GivesEachReplayedMoveItsPositions) {
  const ReadTree read("1. e4 (1. d4 Ke5 2. c4) e5 *", {.legal = true});
  EXPECT_THAT(chess::write_fen(*read.tree.after(read.node("d4"))), testing::HasSubstr("/3P4/"));
  EXPECT_EQ(read.tree.before(read.node("e5")), read.tree.after(read.node("e4")));
  EXPECT_NE(read.tree.before(read.node("Ke5")), nullptr);
  EXPECT_EQ(read.tree.after(read.node("Ke5")), nullptr);
  EXPECT_EQ(read.tree.before(read.node("c4")), nullptr);
  EXPECT_TRUE(ReadTree("1. e4 *").tree.positions.empty());
}

TEST(Tree, VerifyFindsEachKindOfDamage) {
  const ReadTree read("[A \"b\"] 1. e4 {c} (1. d4) e5 *", {.legal = true});
  read.tree.verify();
  const auto is_found = [&](std::string_view written, const std::function<void(TreeNode&)>& damage) {
    Tree tree = read.tree;
    damage(tree.nodes[&read.node(written) - &read.tree.root()]);
    EXPECT_THROW(tree.verify(), std::logic_error) << written;
  };
  is_found("e4", [](TreeNode& node) { --node.span.end; });
  is_found("e4", [](TreeNode& node) { node.span.begin -= 2; });
  is_found("e5", [](TreeNode& node) { node.after = 99; });
  is_found("c", [](TreeNode& node) { node.kind = NodeKind::move; });
  is_found("{c}", [](TreeNode& node) { ++node.size; });
  is_found("(1. d4)", [](TreeNode& node) { --node.span.end; });
  is_found("[A \"b\"]", [](TreeNode& node) { node.kind = NodeKind::skipped; });
}

TEST(Tree, GivesBackEveryInputByteForByte) {
  std::mt19937 random(11);
  for (unsigned round = 0; round < 3000; ++round) {
    const std::string pgn = messy_text(random) + (round % 2 == 0 ? CoreGames(round).next().text : "");
    const ParseOptions options = round % 5 == 0 ? simple_dialect() : ParseOptions{.legal = round % 3 == 0};
    SCOPED_TRACE(pgn);
    ASSERT_NO_THROW(verify_trees(pgn, options, round % 4 < 2));
  }
  for (const std::string& deep : {std::string(1500, '('), std::string(1500, '{') + std::string(1500, '}')})
    EXPECT_NO_THROW(verify_trees("1. e4 " + deep + " a *", {}, false));
}

TEST(Tree, GivesBackTheCorpus) {
  if (corpus_files().empty()) GTEST_SKIP() << "there is no corpus";
  for (const auto& file : corpus_files()) EXPECT_NO_THROW(verify_trees(read_file(file), {}, false)) << file;
}

}  // namespace
}  // namespace pgncheck::test
