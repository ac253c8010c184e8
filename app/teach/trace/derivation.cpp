#include "app/teach/trace/derivation.h"

#include <utility>

namespace pgncheck {
namespace {

// The page draws by recursion, and a browser's stack is small.
constexpr std::size_t deepest_drawing = 500;
constexpr std::size_t longest_drawn_source = std::size_t{2} << 20;

}  // namespace

std::size_t Derivation::cell_of(const Node& node, AttributeId attribute) const {
  for (const std::size_t cell : node.cells) {
    if (cells[cell].binding.attribute->id == attribute) return cell;
  }
  return no_index;
}

void DerivationBuilder::source(std::string_view text, std::uint64_t line) {
  if (tree_.events.empty()) tree_.first_line = line;
  tree_.source += text;
}

void DerivationBuilder::add(Event event) {
  const std::size_t index = tree_.events.size();
  const EventKind kind = event.kind;
  const bool fails = !event.holds;
  std::vector<Binding> values = std::exchange(event.values, {});
  tree_.events.push_back(std::move(event));
  switch (kind) {
    case EventKind::enter:
      open_ = add_node();
      add_cells(open_, std::move(values), tree_.nodes[open_].parent);
      break;
    case EventKind::exit:
      tree_.nodes[open_].last_event = index;
      add_cells(open_, std::move(values), open_);
      open_ = tree_.nodes[open_].parent;
      break;
    case EventKind::token:
    case EventKind::skip: add_node(); break;
    case EventKind::condition:
    case EventKind::diagnostic:
    case EventKind::decision:
      tree_.nodes[open_].remarks.push_back(index);
      tree_.nodes[open_].has_failed |= fails;
      tree_.nodes[open_].has_adopted |= tree_.events.back().action == Action::adopt;
      break;
  }
}

std::size_t DerivationBuilder::add_node() {
  const std::size_t index = tree_.nodes.size();
  const Event& latest = tree_.events.back();
  if (index == most_nodes_ || latest.depth > deepest_drawing || latest.end.offset > longest_drawn_source)
    throw TooLargeToDraw(tree_.nodes.front().children.size());
  const std::size_t event = tree_.events.size() - 1;
  tree_.nodes.push_back({.parent = open_, .first_event = event, .last_event = event});
  if (open_ != no_index) tree_.nodes[open_].children.push_back(index);
  return index;
}

void DerivationBuilder::add_cells(std::size_t node, std::vector<Binding> values, std::size_t ruling_node) {
  for (Binding& binding : values) {
    Cell cell{.node = node, .binding = std::move(binding)};
    const Production& production = *tree_.event_of(tree_.nodes[ruling_node]).production;
    cell.rule = production.rule({*tree_.event_of(tree_.nodes[node]).node, cell.binding.attribute->id});
    if (cell.rule != nullptr) find_sources(tree_, tree_.nodes[ruling_node], cell);
    tree_.nodes[node].cells.push_back(tree_.cells.size());
    tree_.cells.push_back(std::move(cell));
  }
}

}  // namespace pgncheck
