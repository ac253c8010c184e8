#pragma once

// The parse tree that a trace describes, and which value in it was computed from which.

#include <exception>

#include "app/teach/trace/event.h"

namespace pgncheck {

inline constexpr std::size_t no_index = -1;

// One attribute of one node.
struct Cell {
  std::size_t node;
  Binding binding;
  const Rule* rule = nullptr;
  std::vector<std::size_t> source_cells;
  std::vector<std::size_t> source_nodes;      // tokens, or children as a whole
  const rules::Equation* equation = nullptr;  // in place of `rule`, if it is a user's
  std::vector<Origin> origins;                // its sources, until they are linked
};

// A call, or a leaf: a token, or text that was skipped.
struct Node {
  std::size_t parent = no_index;
  std::size_t first_event = 0;
  std::size_t last_event = 0;
  std::vector<std::size_t> children;
  std::vector<std::size_t> cells;
  std::vector<std::size_t> remarks;  // its conditions, diagnostics and decisions, as events
  bool has_failed = false;           // one of those conditions
  bool has_adopted = false;          // a number, by one of those decisions
};

struct Derivation {
  // More nodes than `most_nodes`, or a tree of absurd depth or length, throws TooLargeToDraw.
  void add(Event event);
  // A user's rule may read a value that comes later, so this waits for the whole tree.
  void link_written_cells();

  std::size_t most_nodes = no_index;
  std::string source;
  std::uint64_t first_line = 1;
  std::vector<Event> events;  // their values have moved to `cells`
  std::vector<Node> nodes;    // in preorder
  std::vector<Cell> cells;
  std::size_t open = no_index;  // the call that the next event is in

  const Event& event_of(const Node& node) const { return events[node.first_event]; }
  bool is_call(const Node& node) const { return event_of(node).kind == EventKind::enter; }
  // The symbol, or the terminal. Skipped text has none.
  std::string_view name_of(const Node& node) const {
    return is_call(node) ? event_of(node).production->name : event_of(node).terminal;
  }
  // A node's attribute, or `no_index`.
  std::size_t cell_of(const Node& node, AttributeId attribute) const;
};

// Follows `cell.rule->sources` in the tree as far as it has grown. `left` is the node whose production has the rule.
void find_sources(const Derivation& tree, const Node& left, Cell& cell);

struct TooLargeToDraw : std::exception {
  explicit TooLargeToDraw(std::size_t met) : games(met) {}

  std::size_t games;  // that had begun
};

}  // namespace pgncheck
