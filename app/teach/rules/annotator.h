#pragma once

// The way into the rules, for every door.

#include <memory>

#include "app/engine/read/window.h"
#include "app/teach/rules/evaluation.h"

namespace pgncheck::rules {

// Game is this node of a game's tree.
inline constexpr NodeIndex game_node = 1;

// Watches the parser read one document, and evaluates the rules on each game as it ends.
class Annotator final : public Observer {
 public:
  // The evaluation lasts only for the call.
  using GameHandler = std::function<void(const Game& game, const Evaluation& values)>;

  Annotator(const RuleSet& rules, Dialect dialect, GameHandler on_game);

  // Parses the window once more, with this as the observer.
  void read(const Window& window, const ParseOptions& options);
  // For a caller that parses by itself.
  void locate_with(const Locator& locator) { locator_ = locator; }
  // The node that the last `enter` or `token` has made, and that of the running call. Either may be `no_node`.
  NodeIndex latest() const { return latest_; }
  NodeIndex open() const { return calls_.back(); }
  // File's values. Null if the rules say nothing of File, or if a game has no values.
  const Evaluation* finish();

  void enter(Symbol symbol, const Inherited& inherited, const Token& lookahead) override;
  void exit(Symbol symbol, const Synthesized& synthesized) override;
  void token(const Token& token) override;

 private:
  void evaluate(const Game& game);
  void keep_for_file(const Evaluation& game);
  bool has_file_rules() const;

  const RuleSet& rules_;
  Dialect dialect_;
  GameHandler on_game_;
  std::optional<Locator> locator_;
  ParseTree tree_;
  std::vector<NodeIndex> calls_;
  NodeIndex latest_ = no_node;
  const char* read_to_ = nullptr;
  bool has_warned_ = false;

  // File's tree has a leaf for each game, with the values that File's rules read.
  std::vector<std::size_t> read_by_file_;
  ParseTree file_tree_;
  Store file_store_;
  std::vector<std::pair<Slot, Datum>> game_values_;
  bool lacks_game_ = false;
  std::unique_ptr<Evaluation> file_;
};

}  // namespace pgncheck::rules
