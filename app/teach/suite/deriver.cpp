#include "app/teach/suite/deriver.h"

#include <algorithm>
#include <map>
#include <set>

#include "app/teach/suite/spelling.h"

namespace pgncheck::suite {
namespace {

// From this length on, a sentence should look like a game and not like a puzzle.
constexpr std::size_t shortest_whole_game = 40;

class Deriver {
 public:
  Deriver(const Grammar& grammar, const Goals& goals, Dice& dice, std::size_t length)
      : grammar_(grammar), goals_(goals), dice_(dice), length_(length) {}

  Derived run() {
    derive(grammar_.productions.front());
    made_.goals.set(goals_.of_tokens({made_.sentence.back().terminal, end_of_input, false}));
    return std::move(made_);
  }

 private:
  struct Call {
    const Production& production;
    std::string_view last_child;
  };

  void derive(const Production& production) {
    made_.goals.set(goals_.of_production(production));
    if (production.name == "Game") start_game();
    Call call{production};
    choose(production.right, call);
  }

  void start_game() {
    turn_ = 0;
    moves_ = 2;
    tag_names_.clear();
  }

  // A whole game has its commas where prose has them.
  const Expression& alternative_of(const Expression& group) {
    const bool may_have_comma =
        length_ < shortest_whole_game || (!made_.sentence.empty() && made_.sentence.back().terminal == "word");
    const Expression& alternative = dice_.pick(group.parts);
    return alternative.text == "sign" && !may_have_comma ? group.parts.front() : alternative;
  }

  void choose(const Expression& group, Call& call) {
    const Expression& alternative = alternative_of(group);
    if (group.parts.size() > 1) made_.goals.set(goals_.of_branch(alternative, 1));
    for (const Expression& item : alternative.parts) {
      if (item.kind == Expression::Kind::symbol) {
        add_symbol(item.text, call);
      } else if (item.kind == Expression::Kind::choice) {
        choose(item, call);
      } else {
        repeat(item, call);
      }
    }
  }

  // An option is a repetition of at most once.
  void repeat(const Expression& group, Call& call) {
    const std::size_t most = group.kind == Expression::Kind::option ? 1 : length_;
    std::size_t times = 0;
    for (; times < most && may_go_on(call) && dice_.chance(eagerness(group)); ++times) choose(group, call);
    made_.goals.set(goals_.of_branch(group, std::min<std::size_t>(times, 2)));
  }

  // Only the last turn may lack Black's move.
  bool may_go_on(const Call& call) const {
    return made_.sentence.size() < length_ && (call.production.name != "Turns" || moves_ == 2);
  }

  // The chance in a hundred that a bracket is taken, or taken once more.
  unsigned eagerness(const Expression& group) {
    const std::string_view inside = group.parts.front().text;
    if (length_ >= shortest_whole_game) {
      if (inside == "Turn") return 88;
      if (inside.find("Move") != std::string_view::npos) return 96;
      if (inside == "Mention") return depth_ > 1 ? 60 : 76;
      return group.kind == Expression::Kind::repetition ? 55 : 20;
    }
    // Most pairs of tokens are in comments, so some sentences head straight for one.
    if (seeks_comment_ && (inside == "Tag" || inside == "Game")) return 0;
    if (seeks_comment_ && (inside == "Turn" || inside == "Comment")) return 100;
    if (seeks_comment_ && inside == "Mention") return depth_ > 1 ? 30 : 75;
    // Each has its own taste for each bracket, so that rare mixtures turn up soon.
    constexpr unsigned tastes[] = {10, 50, 85};
    const auto [taste, is_new] = tastes_.try_emplace(&group);
    if (is_new) taste->second = dice_.pick(tastes);
    return taste->second;
  }

  void add_symbol(std::string_view symbol, Call& call) {
    if (!call.last_child.empty()) made_.goals.set(goals_.of_children(call.production.name, call.last_child, symbol));
    call.last_child = symbol;
    if (const Production* const production = grammar_.find(symbol)) return derive(*production);
    made_.goals.set(
        goals_.of_tokens({made_.sentence.empty() ? "" : made_.sentence.back().terminal, symbol, depth_ > 0}));
    made_.sentence.push_back(lexeme_of(symbol));
    depth_ += opens_comment(symbol) ? 1 : closes_comment(symbol) ? -1 : 0;
  }

  Lexeme lexeme_of(std::string_view terminal) {
    if (depth_ == 0 && terminal == "move") ++moves_;
    if (depth_ == 0 && terminal == "N.") {
      ++turn_;
      moves_ = 0;
    }
    if (terminal.starts_with("N.")) {
      const std::uint64_t number = depth_ > 0 ? 1 + dice_.below(30) : turn_;
      return {terminal, std::to_string(number).append(terminal.substr(1)), number};
    }
    std::string text = spell(dice_, terminal);
    // A repeated tag is valid, but draws a warning.
    while (terminal == "name" && !tag_names_.insert(text).second) text += 'B';
    return {terminal, std::move(text)};
  }

  const Grammar& grammar_;
  const Goals& goals_;
  Dice& dice_;
  std::size_t length_;
  bool seeks_comment_ = dice_.chance(40);
  Derived made_;
  std::map<const Expression*, unsigned> tastes_;  // only looked up, so its order does not matter
  std::set<std::string> tag_names_;
  std::uint64_t turn_ = 0;
  int moves_ = 2;  // of this turn
  int depth_ = 0;
};

}  // namespace

Derived derive(const Grammar& grammar, const Goals& goals, Dice& dice, std::size_t length) {
  return Deriver(grammar, goals, dice, length).run();
}

}  // namespace pgncheck::suite
