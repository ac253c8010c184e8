#include "app/teach/trace/derivation.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

bool is_fen_tag(const Derivation& tree, const Node& node) {
  const std::size_t name = tree.cell_of(node, AttributeId::name);
  return name != no_index && is_same_name(tree.cells[name].binding.value.json.get<std::string>(), "FEN");
}

// Makes `node`, or its attribute, a source of `cell` if it is what the reference names.
bool take_source(const Derivation& tree, const Node& node, const Reference& reference, Cell& cell) {
  if (tree.event_of(node).node != reference.node) return false;
  if (!reference.attribute) {
    cell.source_nodes.push_back(&node - tree.nodes.data());
    return true;
  }
  const std::size_t source = tree.cell_of(node, *reference.attribute);
  if (source != no_index) cell.source_cells.push_back(source);
  return source != no_index;
}

void take_latest_source(const Derivation& tree, const Node& left, const Source& source, Cell& cell) {
  for (auto child = left.children.rbegin(); child != left.children.rend(); ++child) {
    if (*child == cell.node) continue;
    for (const Reference& reference : source.among) {
      if (take_source(tree, tree.nodes[*child], reference, cell)) return;
    }
  }
  if (source.otherwise) take_source(tree, left, *source.otherwise, cell);
}

}  // namespace

void find_sources(const Derivation& tree, const Node& left, Cell& cell) {
  for (const Source& source : cell.rule->sources) {
    const auto take = [&](const Node& node) { return take_source(tree, node, source.among.front(), cell); };
    switch (source.pick) {
      case Source::Pick::own: take(left); break;
      case Source::Pick::each:
        for (const std::size_t child : left.children) take(tree.nodes[child]);
        break;
      case Source::Pick::latest: take_latest_source(tree, left, source, cell); break;
      case Source::Pick::enclosing:
        for (const Node* node = &left; !take(*node) && node->parent != no_index;) node = &tree.nodes[node->parent];
        break;
      case Source::Pick::fen_tag:
        for (const std::size_t child : left.children) {
          if (is_fen_tag(tree, tree.nodes[child])) take(tree.nodes[child]);
        }
        break;
      case Source::Pick::adopted_number:
        if (left.has_adopted) take_latest_source(tree, left, source, cell);
        break;
    }
  }
}

}  // namespace pgncheck
