// The textbook's test for cycles. Each production has a graph of which attribute needs which. What a symbol's
// synthesized attributes need of its inherited ones is then added to each production that uses it, until nothing is
// new.
//
// A repeated child is one vertex for each attribute, so an edge says whether it stays with one child, goes to an
// earlier one, or may go to any. A round trip that only ever goes to earlier children is no cycle.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "app/teach/rules/dependencies.h"
#include "app/teach/rules/messages.h"

namespace pgncheck::rules {
namespace {

constexpr std::size_t longest_shown_cycle = 40;
constexpr std::size_t most_alternatives = 5;

// "… needs `name`, because of `equation`"
struct Link {
  std::string name;
  const Equation* equation;
};

using Path = std::vector<Link>;
using Vertex = std::pair<std::size_t, std::size_t>;  // a place and one of its attributes

struct Edge {
  Vertex to;
  Read::Which which;
  Path path;  // longer than one link if it leads through a child's subtree
};

class Graph {
 public:
  void add(Vertex from, Edge edge) { edges_[from].push_back(std::move(edge)); }

  // The shortest path to each vertex, among those that begin with this edge.
  std::map<Vertex, Path> paths_from(const Edge& first, bool stays_with_child) const {
    std::map<Vertex, Path> paths = {{first.to, first.path}};
    std::vector<Vertex> queue = {first.to};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const Edge& edge : edges_of(queue[next])) {
        if (paths.contains(edge.to) || (stays_with_child && edge.which == Read::Which::earlier)) continue;
        Path& path = paths[edge.to] = paths.at(queue[next]);
        if (path.size() <= longest_shown_cycle) path.insert(path.end(), edge.path.begin(), edge.path.end());
        queue.push_back(edge.to);
      }
    }
    return paths;
  }

  std::span<const Edge> edges_of(Vertex from) const {
    const auto found = edges_.find(from);
    if (found == edges_.end()) return {};
    return found->second;
  }

  // The vertices that lie on a round trip, or lead to one.
  std::vector<Vertex> suspects() const {
    std::map<Vertex, bool> leads_round;
    std::vector<Vertex> found;
    for (const auto& [from, edges] : edges_) {
      if (leads_to_round_trip(from, leads_round)) found.push_back(from);
    }
    return found;
  }

 private:
  bool leads_to_round_trip(Vertex from, std::map<Vertex, bool>& known) const {
    const auto [entry, is_new] = known.emplace(from, true);
    if (!is_new) return entry->second;
    return entry->second = std::ranges::any_of(edges_of(from),
                                               [&](const Edge& edge) { return leads_to_round_trip(edge.to, known); });
  }

  std::map<Vertex, std::vector<Edge>> edges_;
};

// It looks at the trees in which every Result and every Comment takes its nth alternative, so that each cycle that it
// finds is real. One that needs a mix of alternatives is found when a game has it.
class CycleSearch {
 public:
  CycleSearch(RuleSet& rules, std::size_t alternative) : rules_(rules), alternative_(alternative) {}

  void run() {
    for (bool has_grown = true; has_grown && !rules_.file.has_errors();) {
      has_grown = false;
      for (std::size_t index = symbol_count; index-- > 0 && !rules_.file.has_errors();) {
        const auto production = static_cast<Symbol>(index);
        const Graph graph = graph_of(production);
        find_cycle(graph, production);
        has_grown |= summarise(graph, production);
      }
    }
  }

 private:
  const Equation* chosen(Symbol production, const std::vector<const Equation*>& equations) const {
    const std::vector<Expression>& all = grammar_of(Dialect::standard).find(symbol_name(production))->right.parts;
    for (const Equation* const equation : equations) {
      if (equation->alternative == 0 ||
          equation->alternative == places_named(production, all[alternative_ % all.size()].parts.front().text))
        return equation;
    }
    return nullptr;
  }

  Graph graph_of(Symbol production) const {
    Graph graph;
    const std::vector<Place>& places = places_of(production);
    for (std::size_t place = 0; place < places.size(); ++place) {
      const auto& equations = rules_.of(production).equations[place];
      for (std::size_t attribute = 0; attribute < equations.size(); ++attribute) {
        if (const Equation* const equation = chosen(production, equations[attribute]))
          add_edges(graph, {place, attribute}, *equation);
      }
      if (place == 0 || !places[place].symbol) continue;
      for (const auto& [ends, path] : summaries_[static_cast<std::size_t>(*places[place].symbol)])
        graph.add({place, ends.first}, {{place, ends.second}, Read::Which::same, path});
    }
    return graph;
  }

  void add_edges(Graph& graph, Vertex from, const Equation& equation) const {
    const std::vector<Place>& places = places_of(equation.production);
    const Place& target = places[from.first];
    for (Read read : reads_of(equation.term, from.first)) {
      if (read.term->kind != Term::Kind::attribute) continue;
      const Place& source = places[read.place];
      if (read.which == Read::Which::earlier) {
        if (source.rank > target.rank || (source.rank == target.rank && !source.is_repeated)) continue;
        if (source.rank < target.rank) read.which = Read::Which::any;
      }
      graph.add(
          from,
          {{read.place, read.term->cell}, read.which, {{rules_.name_of(*source.symbol, read.term->cell), &equation}}});
    }
  }

  // True if it has learned something new of what the left side's synthesized attributes need.
  bool summarise(const Graph& graph, Symbol production) {
    const std::vector<Declared>& attributes = rules_.of(production).attributes;
    if (std::ranges::count(attributes, Flow::inherited, &Declared::flow) == 0) return false;
    bool has_grown = false;
    for (std::size_t from = 0; from < attributes.size(); ++from) {
      if (attributes[from].flow == Flow::inherited) continue;
      for (const auto& [to, path] : graph.paths_from({{0, from}}, false)) {
        if (to.first == 0 && attributes[to.second].flow == Flow::inherited)
          has_grown |=
              summaries_[static_cast<std::size_t>(production)].emplace(std::pair(from, to.second), path).second;
      }
    }
    return has_grown;
  }

  void find_cycle(const Graph& graph, Symbol production) {
    for (const Vertex& from : graph.suspects()) {
      for (const Edge& edge : graph.edges_of(from)) {
        if (edge.which == Read::Which::earlier) continue;
        const std::map<Vertex, Path> paths = graph.paths_from(edge, edge.which == Read::Which::same);
        if (paths.contains(from))
          return report(rules_.name_of(*places_of(production)[from.first].symbol, from.second), paths.at(from));
      }
    }
  }

  void report(const std::string& start, const Path& path) {
    std::vector<std::string> names = {start};
    for (const Link& link : path) names.push_back(link.name);
    if (names.back() != start) names.insert(names.end(), {"…", start});
    const auto written = std::ranges::find(path, false, [](const Link& link) { return link.equation->is_default; });
    const Equation& first = *(written != path.end() ? *written : path.front()).equation;
    Diagnostic& made =
        rules_.file.report(FaultKind::cycle, first.span, msg::cycle(start, fmt::to_string(fmt::join(names, " → "))));
    for (std::size_t index = 0; index < path.size(); ++index) {
      const Equation& equation = *path[index].equation;
      if (&equation != &first)
        made.note(equation.span, msg::cycle_link(names[index], names[index + 1], equation.is_default));
    }
  }

  RuleSet& rules_;
  std::size_t alternative_;
  // For each symbol, the path from a synthesized attribute to each inherited one that it needs.
  std::array<std::map<std::pair<std::size_t, std::size_t>, Path>, symbol_count> summaries_;
};

}  // namespace

void report_cycle(RuleSet& rules) {
  const bool alternatives_differ =
      std::ranges::any_of(rules.equations, [](const Equation& one) { return one.alternative != 0; });
  for (std::size_t nth = 0; nth < (alternatives_differ ? most_alternatives : 1); ++nth) CycleSearch(rules, nth).run();
}

}  // namespace pgncheck::rules
