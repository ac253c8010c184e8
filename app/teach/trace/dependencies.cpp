#include <strings.h>

#include "app/teach/trace/derivation.h"

namespace pgncheck {
namespace {

class SourceFinder {
 public:
  SourceFinder(const Derivation& tree, const Node& left, Cell& cell) : tree_(tree), left_(left), cell_(cell) {}

  void follow(const Source& source) {
    const Reference& only = source.among.front();
    switch (source.pick) {
      case Source::Pick::own: take(left_, only); break;
      case Source::Pick::each:
        for (const std::size_t child : left_.children) take(tree_.nodes[child], only);
        break;
      case Source::Pick::latest: take_latest(source); break;
      case Source::Pick::enclosing:
        for (const Node* node = &left_; !take(*node, only) && node->parent != no_index;)
          node = &tree_.nodes[node->parent];
        break;
      case Source::Pick::fen_tag:
        for (const std::size_t child : left_.children) {
          if (is_fen_tag(tree_.nodes[child])) take(tree_.nodes[child], only);
        }
        break;
      case Source::Pick::adopted_number:
        if (left_.has_adopted) take_latest(source);
        break;
    }
  }

 private:
  bool is_fen_tag(const Node& node) const {
    const std::size_t name = tree_.cell_of(node, AttributeId::name);
    return name != no_index && strcasecmp(tree_.cells[name].binding.value.text.c_str(), "FEN") == 0;
  }

  bool take(const Node& node, const Reference& reference) {
    if (tree_.event_of(node).node != reference.node) return false;
    if (!reference.attribute) {
      cell_.source_nodes.push_back(&node - tree_.nodes.data());
      return true;
    }
    const std::size_t source = tree_.cell_of(node, *reference.attribute);
    if (source != no_index) cell_.source_cells.push_back(source);
    return source != no_index;
  }

  void take_latest(const Source& source) {
    for (auto child = left_.children.rbegin(); child != left_.children.rend(); ++child) {
      if (*child == cell_.node) continue;
      for (const Reference& reference : source.among) {
        if (take(tree_.nodes[*child], reference)) return;
      }
    }
    if (source.otherwise) take(left_, *source.otherwise);
  }

  const Derivation& tree_;
  const Node& left_;
  Cell& cell_;
};

}  // namespace

void find_sources(const Derivation& tree, const Node& left, Cell& cell) {
  SourceFinder finder(tree, left, cell);
  for (const Source& source : cell.rule->sources) finder.follow(source);
}

}  // namespace pgncheck
