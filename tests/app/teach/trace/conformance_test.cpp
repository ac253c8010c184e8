// What the parser does, held to the productions and rules that are printed for it.

#include <gmock/gmock.h>

#include <random>
#include <set>

#include "app/teach/trace/derivation.h"
#include "app/teach/trace/recorder.h"
#include "diagnostics/catalogue.h"
#include "tests/support/workspace.h"

namespace pgncheck {
namespace {

constexpr std::string_view core_sample = R"pgn([Event "a \"b\""]
1. e4 {or 1. d4 d5, 2 c4 dxc4! (so Qxd1+) [%clk 0:01]} 1... d5 2. exd5+!? Qxd5# (good) 3. Nc3 1-0.
1/2-1/2)pgn";

constexpr std::string_view standard_sample = R"pgn({before Nxe4}
% escaped
[FEN "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 7"] {between} [SetUp "1"]
{first} 7... d5 $1 (7... d6 {Kxd7} ({so} 7... Kd8 8. e6) 8. exd6 ; a line Rxa1
) (Ke7) 8. {late} 8. exd6 e.p. +- 8. Kd7 ! 9 Ke2 * {after Bxc4}

e4 e5 Nf3 0-1 ; last)pgn";

Derivation derive(std::string_view pgn, const ParseOptions& options) {
  struct Builder : Recorder {
    using Recorder::Recorder;
    void add(Event event) override { tree.add(std::move(event)); }
    Derivation tree;
  } builder(options);
  builder.read(whole_window(pgn, options));
  builder.finish();
  return builder.tree;
}

ParseOptions options_for(Dialect dialect, bool legal = false) {
  ParseOptions options{.legal = legal};
  options.use_dialect(dialect);
  return options;
}

class Conformance {
 public:
  Conformance(std::string_view pgn, const ParseOptions& options)
      : grammar_(grammar_of(options.reading.dialect)), legal_(options.legal), tree_(derive(pgn, options)) {
    for (const Node& node : tree_.nodes) {
      if (!tree_.is_call(node)) continue;
      SCOPED_TRACE(std::string(tree_.name_of(node)) + " on line " +
                   std::to_string(tree_.event_of(node).begin.location.line));
      check_attributes(node);
      if (is_untouched_by_recovery(node) && !node.has_failed) check_children(node);
    }
    for (const Cell& cell : tree_.cells) check_rule(cell);
  }

  const Derivation& tree() const { return tree_; }
  std::size_t matched() const { return matched_; }

 private:
  using Places = std::set<std::size_t>;

  bool is_untouched_by_recovery(const Node& node) const {
    const Node* game = &node;
    while (game->parent != no_index && tree_.name_of(*game) != "Game") game = &tree_.nodes[game->parent];
    if (game->parent == no_index) return !node.children.empty();
    const auto [known, is_new] = untouched_.emplace(game, true);
    for (std::size_t index = game->first_event; is_new && index < game->last_event; ++index) {
      const Event& event = tree_.events[index];
      const bool is_repair = event.kind == EventKind::skip || event.is_supplied || event.severity == Severity::error ||
                             event.name == "variation-number";
      if (is_repair) known->second = false;
    }
    return known->second;
  }

  // Where among the children `expression` can end, if it starts at one of `starts`.
  Places ends_of(const Expression& expression, const Node& node, Places starts) const {
    Places ends;
    if (expression.kind == Expression::Kind::symbol) {
      const Production* const helper = grammar_.find(expression.text);
      if (helper != nullptr && helper->attributes.empty()) return ends_of(helper->right, node, starts);
      for (const std::size_t at : starts) {
        if (at < node.children.size() && tree_.name_of(tree_.nodes[node.children[at]]) == expression.text)
          ends.insert(at + 1);
      }
      return ends;
    }
    if (expression.kind == Expression::Kind::sequence) {
      for (const Expression& part : expression.parts) starts = ends_of(part, node, starts);
      return starts;
    }
    if (expression.kind != Expression::Kind::choice) ends = starts;
    while (!starts.empty()) {
      Places reached;
      for (const Expression& part : expression.parts) reached.merge(ends_of(part, node, starts));
      starts.clear();
      for (const std::size_t at : reached) {
        if (ends.insert(at).second && expression.kind == Expression::Kind::repetition) starts.insert(at);
      }
    }
    return ends;
  }

  void check_children(const Node& node) {
    const Event& entry = tree_.event_of(node);
    ASSERT_NE(entry.alternative, no_alternative);
    ++matched_;
    if (ends_of(entry.production->right.parts[entry.alternative], node, {0}).contains(node.children.size())) return;
    std::string children;
    for (const std::size_t child : node.children) children += " " + std::string(tree_.name_of(tree_.nodes[child]));
    ADD_FAILURE() << production_phrase(entry) << " does not derive" << children;
  }

  void check_attributes(const Node& node) const {
    for (const Attribute& attribute : tree_.event_of(node).production->attributes) {
      const bool is_wanted = legal_ || attribute.prominence != Prominence::position;
      EXPECT_EQ(tree_.cell_of(node, attribute.id) != no_index, is_wanted) << attribute.name;
    }
  }

  static bool is_copy(const Rule& rule) {
    if (rule.sources.size() != 1) return false;
    const Reference& read = rule.sources.front().among.front();
    return read.attribute && rule.formula == read.text();
  }

  // Sums and plain copies are worked out again from the values that the rule is said to read.
  void check_rule(const Cell& cell) const {
    const Node& node = tree_.nodes[cell.node];
    if (!is_untouched_by_recovery(node)) return;
    ASSERT_NE(cell.rule, nullptr) << tree_.name_of(node) << "." << cell.binding.attribute->name;
    const Rule& rule = *cell.rule;
    const auto source = [&](std::size_t index) -> const Value& { return tree_.cells[index].binding.value; };
    if (rule.defines.attribute == AttributeId::capture_count && rule.defines.symbol() != Symbol::move) {
      std::uint64_t sum = 0;
      for (const std::size_t index : cell.source_cells) sum += source(index).json.get<std::uint64_t>();
      EXPECT_EQ(cell.binding.value.json, sum) << rule.target;
    } else if (is_copy(rule) && cell.binding.value.shown != "none") {
      ASSERT_EQ(cell.source_cells.size(), 1U) << rule.target;
      EXPECT_EQ(cell.binding.value.shown, source(cell.source_cells.front()).shown) << rule.target;
    }
  }

  const Grammar& grammar_;
  bool legal_;
  Derivation tree_;
  std::size_t matched_ = 0;
  mutable std::map<const Node*, bool> untouched_;
};

std::set<std::string_view> symbols_in(const Derivation& tree) {
  std::set<std::string_view> symbols;
  for (const Node& node : tree.nodes) {
    if (tree.is_call(node)) symbols.insert(tree.name_of(node));
  }
  return symbols;
}

TEST(Conformance, EveryProductionOfBothDialects) {
  for (const bool legal : {false, true}) {
    const Conformance core(legal ? "1. e4 {Nxe4} d5 2. exd5 1-0" : core_sample, options_for(Dialect::simple, legal));
    EXPECT_GT(core.matched(), 10U);
    const Conformance standard(standard_sample, options_for(Dialect::standard, legal));
    EXPECT_EQ(symbols_in(standard.tree()).size(), 15U);
    EXPECT_GT(standard.matched(), 70U);
  }
  EXPECT_EQ(symbols_in(derive(core_sample, options_for(Dialect::simple))).size(), 14U);
}

TEST(Conformance, TheExamplesOfAllDiagnostics) {
  std::size_t matched = 0;
  for (const Entry& about : catalogue()) {
    SCOPED_TRACE(about.name);
    for (const Dialect dialect : {Dialect::simple, Dialect::standard})
      matched += Conformance(about.example, options_for(dialect)).matched();
  }
  EXPECT_GT(matched, 500U);
}

TEST(Conformance, TheStartOfEachAnnotatedFile) {
  const auto files = test::corpus_files("annotated");
  if (files.empty()) GTEST_SKIP() << "there is no corpus";
  for (const std::filesystem::path& file : files) {
    SCOPED_TRACE(file.string());
    EXPECT_GT(Conformance(test::read_file(file).substr(0, 6000), options_for(Dialect::standard)).tree().nodes.size(),
              1U);
  }
}

std::string damaged(std::string pgn, std::mt19937& random) {
  constexpr std::string_view bytes = "{}()[]\";%.x1 \n\xE9";
  for (int fault = 0; fault < 2; ++fault) {
    const std::array draws{random(), random(), random(), random()};  // in the same order under any compiler
    pgn.replace(draws[0] % pgn.size(), draws[1] % 4, draws[2] % 2, bytes[draws[3] % bytes.size()]);
  }
  return pgn;
}

// Whatever recovery does, the trace shows each diagnostic and all of the text, in order.
TEST(Conformance, DamagedTextLosesNothing) {
  std::mt19937 random(11);
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    const std::string pgn = damaged(std::string(round % 2 == 0 ? core_sample : standard_sample), random);
    SCOPED_TRACE(pgn);
    const ParseOptions options = options_for(round % 3 == 0 ? Dialect::simple : Dialect::standard);
    const Conformance checked(pgn, options);
    std::multiset<std::string_view> names;
    std::string unread = pgn;
    std::uint64_t read_to = 0;
    for (const Event& event : checked.tree().events) {
      if (event.kind == EventKind::diagnostic) names.insert(event.name);
      if (!is_scanned(event)) continue;
      EXPECT_GE(event.begin.offset, std::exchange(read_to, event.end.offset));
      EXPECT_EQ(pgn.substr(event.begin.offset, event.text.size()), event.text);
      unread.replace(event.begin.offset, event.text.size(), event.text.size(), ' ');
    }
    EXPECT_EQ(one_line(" " + unread), " ");
    std::multiset<std::string_view> reported;
    for (const Diagnostic& one : whole_window(pgn, options).batch.diagnostics) reported.insert(entry(one.code).name);
    EXPECT_EQ(names, reported);
  }
}

// "Symbol.attribute = value ← its sources", for each value of that attribute.
std::vector<std::string> origins(std::string_view pgn, std::string_view target, bool legal = false) {
  const Derivation tree = derive(pgn, options_for(Dialect::standard, legal));
  const auto name = [&](const Cell& cell) {
    return std::string(tree.name_of(tree.nodes[cell.node])) + "." + std::string(cell.binding.attribute->name);
  };
  std::vector<std::string> all;
  for (const Cell& cell : tree.cells) {
    if (name(cell) != target) continue;
    std::string& line = all.emplace_back(cell.binding.value.shown + " ←");
    for (const std::size_t source : cell.source_cells) line += " " + name(tree.cells[source]);
    for (const std::size_t source : cell.source_nodes) line += " " + tree.event_of(tree.nodes[source]).text;
  }
  return all;
}

TEST(Dependencies, FollowTheRules) {
  using testing::ElementsAre;
  EXPECT_THAT(origins("1. e4 e5 2. d4 *", "Turn.expected"), ElementsAre("1 ← Turns.expected", "2 ← Turn.next"));
  EXPECT_THAT(origins("1. e4 e5 7. d4 *", "Reply.expected"), ElementsAre("1 ← Turn.expected", "7 ← Turn.expected 7."));
  EXPECT_THAT(origins("1. e4 {9. d4, d5 or c4} *", "Mention.in_force"),
              ElementsAre("none ← Body.in_force", "9... ← Mention.next", "none ← or"));
  EXPECT_THAT(origins("1. e4 {9. d4 d5} *", "Move.number"),
              ElementsAre("1 ← Turn.expected", "9 ← 9.", "9 ← Mention.in_force"));
  EXPECT_THAT(origins("1. e4 (1. d4 (1. c4)) *", "Variation.depth"), ElementsAre("1 ←", "2 ← Variation.depth"));
  EXPECT_THAT(origins(R"([A "b"] [FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 7"] *)", "Tags.first"),
              ElementsAre("7 ← Tag.value"));
  EXPECT_THAT(origins("1. e4 e5 (1... c5) *", "Variation.position", true),
              ElementsAre("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1 ← Move.position"));
}

}  // namespace
}  // namespace pgncheck
