#include "app/trace/dependencies.h"

namespace pgncheck {
namespace {

// One name in a rule's `reads`.
struct Reference {
  explicit Reference(std::string_view text) : symbol(text) {
    // The dots of N... and e.p. are part of a terminal.
    const std::size_t dot = text.find('.');
    if (dot == std::string_view::npos || text.ends_with('.')) return;
    attribute = text.substr(dot + 1);
    const std::vector<std::string_view> parts = split(text.substr(0, dot), '=');
    symbol = parts.front();
    if (parts.size() > 1) tag_name = parts.back();
  }

  std::string_view symbol;
  std::string_view attribute;
  std::string_view tag_name;
};

class SourceFinder {
 public:
  SourceFinder(const Derivation& tree, const Node& left, Cell& cell) : tree_(tree), left_(left), cell_(cell) {}

  void follow(std::string_view text) {
    if (text.starts_with('!')) {
      if (left_.has_failed) follow(text.substr(1));
    } else if (text.starts_with('^')) {
      take_ancestor(Reference(text.substr(1)));
    } else if (text.find('|') != std::string_view::npos || cell_.rule->flow == Flow::inherited) {
      take_latest(split(text, '|'));
    } else {
      take_all(Reference(text));
    }
  }

 private:
  bool matches(const Node& node, const Reference& reference) const {
    if (tree_.name_of(node) != reference.symbol) return false;
    if (reference.tag_name.empty()) return true;
    return tree_.cells[tree_.cell_of(node, "name")].binding.value.text == reference.tag_name;
  }

  bool take(const Node& node, const Reference& reference) {
    if (!matches(node, reference)) return false;
    if (reference.attribute.empty()) {
      cell_.source_nodes.push_back(&node - tree_.nodes.data());
      return true;
    }
    const std::size_t source = tree_.cell_of(node, reference.attribute);
    if (source != no_index) cell_.source_cells.push_back(source);
    return source != no_index;
  }

  void take_ancestor(const Reference& reference) {
    const Node* node = &left_;
    while (!take(*node, reference) && node->parent != no_index) node = &tree_.nodes[node->parent];
  }

  void take_all(const Reference& reference) {
    take(left_, reference);
    for (const std::size_t child : left_.children) take(tree_.nodes[child], reference);
  }

  void take_latest(const std::vector<std::string_view>& choices) {
    const std::vector<Reference> references(choices.begin(), choices.end());
    for (auto child = left_.children.rbegin(); child != left_.children.rend(); ++child) {
      const Node& node = tree_.nodes[*child];
      // A name that the left side shares with a child means the left side.
      if (*child == cell_.node || tree_.name_of(node) == tree_.name_of(left_)) continue;
      for (const Reference& reference : references) {
        if (take(node, reference)) return;
      }
    }
    take(left_, references.back());
  }

  const Derivation& tree_;
  const Node& left_;
  Cell& cell_;
};

}  // namespace

void find_sources(const Derivation& tree, const Node& left, Cell& cell) {
  SourceFinder finder(tree, left, cell);
  for (const std::string_view text : split(cell.rule->reads, ' ')) finder.follow(text);
}

}  // namespace pgncheck
