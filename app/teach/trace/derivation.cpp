#include "app/teach/trace/derivation.h"

#include <utility>

#include "parser/decision.h"

namespace pgncheck {
namespace {

// The page draws by recursion, and a browser's stack is small.
constexpr std::size_t deepest_drawing = 500;
constexpr std::size_t longest_drawn_source = std::size_t{2} << 20;

// For the latest event.
std::size_t add_node(Derivation& tree) {
  const std::size_t index = tree.nodes.size();
  const Event& latest = tree.events.back();
  if (index == tree.most_nodes || latest.depth > deepest_drawing || latest.end.offset > longest_drawn_source)
    throw TooLargeToDraw(tree.nodes.front().children.size());
  const std::size_t event = tree.events.size() - 1;
  tree.nodes.push_back({.parent = tree.open, .first_event = event, .last_event = event});
  if (tree.open != no_index) tree.nodes[tree.open].children.push_back(index);
  return index;
}

// Gives the values of the latest event to the open call.
void add_cells(Derivation& tree, std::size_t ruling_node) {
  for (Binding& binding : std::exchange(tree.events.back().values, {})) {
    Cell cell{.node = tree.open, .binding = std::move(binding)};
    const Production& production = *tree.event_of(tree.nodes[ruling_node]).production;
    cell.rule = production.rule({*tree.event_of(tree.nodes[tree.open]).node, cell.binding.attribute->id});
    if (cell.rule != nullptr) find_sources(tree, tree.nodes[ruling_node], cell);
    tree.nodes[tree.open].cells.push_back(tree.cells.size());
    tree.cells.push_back(std::move(cell));
  }
  for (WrittenValue& value : std::exchange(tree.events.back().written, {})) {
    tree.nodes[tree.open].cells.push_back(tree.cells.size());
    tree.cells.push_back({.node = tree.open,
                          .binding = std::move(value.binding),
                          .equation = value.equation,
                          .origins = std::move(value.origins)});
  }
}

}  // namespace

std::size_t Derivation::cell_of(const Node& node, AttributeId attribute) const {
  for (const std::size_t cell : node.cells) {
    if (cells[cell].binding.attribute->id == attribute) return cell;
  }
  return no_index;
}

void Derivation::link_written_cells() {
  for (Cell& cell : cells) {
    for (const Origin& origin : std::exchange(cell.origins, {})) {
      if (origin.attribute == nullptr) cell.source_nodes.push_back(origin.node);
      for (const std::size_t index : nodes[origin.node].cells) {
        if (cells[index].binding.attribute == origin.attribute) cell.source_cells.push_back(index);
      }
    }
  }
}

void Derivation::add(Event event) {
  const std::size_t index = events.size();
  const Event& latest = events.emplace_back(std::move(event));
  switch (latest.kind) {
    case EventKind::enter:
      open = add_node(*this);
      add_cells(*this, nodes[open].parent);
      break;
    case EventKind::exit:
      nodes[open].last_event = index;
      add_cells(*this, open);
      open = nodes[open].parent;
      break;
    case EventKind::token:
    case EventKind::skip: add_node(*this); break;
    case EventKind::condition:
    case EventKind::diagnostic:
    case EventKind::decision:
      nodes[open].remarks.push_back(index);
      nodes[open].has_failed |= !latest.holds;
      nodes[open].has_adopted |= latest.name == action_name(Action::adopt);
      break;
  }
}

}  // namespace pgncheck
