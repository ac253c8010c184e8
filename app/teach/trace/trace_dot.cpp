#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "app/teach/trace/formats.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

constexpr std::string_view down_ink = "#1558b0";
constexpr std::string_view up_ink = "#b34700";
constexpr std::string_view fault_ink = "#c5221f";
constexpr std::string_view warning_ink = "#8e24aa";

// Printable text for an HTML-like label, in lines of about `width` bytes. Graphviz would expand \N even there.
std::string label_text(std::string_view text, std::size_t width = 30) {
  constexpr std::size_t most_lines = 8;
  std::string label;
  std::size_t lines = 1;
  std::size_t used = 0;
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    const Character character = decode(at, end);
    at += character.size;
    if (++used > (character.code == ' ' ? width : 2 * width)) {
      if (++lines > most_lines) return label + " …";
      label += "<br/>";
      used = 0;
      if (character.code == ' ') continue;
    }
    switch (character.code) {
      case '&': label += "&amp;"; break;
      case '<': label += "&lt;"; break;
      case '>': label += "&gt;"; break;
      case '\\': label += "\\\\"; break;
      case ']': label += "&#93;"; break;
      case 0xFFFE:  // XML has no place for these
      case 0xFFFF: label += "�"; break;
      default: append_utf8(label, character.code);
    }
  }
  return label.empty() ? " " : label;
}

class DotWriter {
 public:
  DotWriter(const Derivation& tree, bool all_attributes) : tree_(tree), all_attributes_(all_attributes) {}

  std::string write() {
    line("digraph parse_tree {{");
    line(R"(  graph [splines=line, nodesep=0.4, ranksep=0.7, fontname="Helvetica", labelloc=t, labeljust=l,)");
    line(R"(         label=<<font color="{}">╌╌▸ {}</font>)"
         R"(&#160;&#160;&#160;&#160;<font color="{}">──▸ {}</font>>];)",
         down_ink, tr("inherited: left of a symbol, passed down"), up_ink, tr("synthesized: right of it, passed up"));
    line(R"(  node [shape=plain, fontname="Helvetica", fontsize=14];)");
    line(R"(  edge [arrowsize=0.7];)");
    if (!tree_.nodes.empty()) write_call(0);
    // Unseen edges keep each row in the order of the text.
    for (const auto& [depth, row] : rows_) {
      if (row.size() > 1) line("  {{ rank=same; {} [style=invis]; }}", fmt::join(row, " -> "));
    }
    line("}}");
    return std::move(text_);
  }

 private:
  template <class... Arguments>
  void line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    text_ += fmt::format(format, std::forward<Arguments>(arguments)...) + "\n";
  }

  std::vector<std::string>& row_below(std::size_t node) { return rows_[tree_.event_of(tree_.nodes[node]).depth]; }

  bool is_drawn(std::size_t cell) const {
    return all_attributes_ || tree_.cells[cell].binding.attribute->prominence == Prominence::drawn;
  }

  // Most calls of these read nothing, and would only widen the picture.
  bool is_idle(const Node& node) const {
    return tree_.name_of(node) == symbol_name(Symbol::suffix) && node.children.empty() && node.remarks.empty() &&
           std::ranges::none_of(node.cells, [&](std::size_t cell) { return is_drawn(cell); });
  }

  bool is_prose(std::size_t node) const {
    const std::string_view name = tree_.name_of(tree_.nodes[node]);
    return name == "word" || name == "sign" || name == "command";
  }

  std::string cells_label(const Node& node, Flow flow) const {
    std::string label;
    for (const std::size_t index : node.cells) {
      const Binding& binding = tree_.cells[index].binding;
      if (binding.attribute->flow != flow || !is_drawn(index)) continue;
      const bool is_down = flow == Flow::inherited;
      label += fmt::format(
          R"(<td port="c{}" bgcolor="{}"><font color="{}"><font point-size="10">{}</font><br/><b>{}</b></font></td>)",
          index, is_down ? "#e3eefc" : "#fdeedf", is_down ? down_ink : up_ink, binding.attribute->name,
          label_text(binding.value.shown));
    }
    return label;
  }

  void write_call(std::size_t index) {
    const Node& node = tree_.nodes[index];
    line(R"(  n{} [label=<<table border="0" cellborder="1" cellspacing="0" cellpadding="4" color="{}">)"
         R"(<tr>{}<td port="symbol"><b>{}</b></td>{}</tr></table>>];)",
         index, node.has_failed ? fault_ink : "#80868b", cells_label(node, Flow::inherited), tree_.name_of(node),
         cells_label(node, Flow::synthesized));

    auto remark = node.remarks.begin();
    const auto write_remarks_before = [&](std::size_t event) {
      for (; remark != node.remarks.end() && *remark < event; ++remark) write_remark(index, *remark);
    };
    for (auto child = node.children.begin(); child != node.children.end();) {
      const std::size_t first = *child++;
      if (is_idle(tree_.nodes[first])) continue;
      write_remarks_before(tree_.nodes[first].first_event);
      row_below(index).push_back(fmt::format("n{}", first));
      const bool is_call = tree_.is_call(tree_.nodes[first]);
      line(R"(  n{}:symbol:s -> n{}{}:n [class="tree", dir=none, color="#aab0b8", penwidth=2, weight=8];)", index,
           first, is_call ? ":symbol" : "");
      std::size_t last = first;
      while (is_prose(first) && child != node.children.end() && is_prose(*child)) last = *child++;
      if (is_call) {
        write_call(first);
      } else {
        write_leaf(first, last);
      }
    }
    write_remarks_before(node.last_event);

    for (const std::size_t cell : node.cells) write_arrows(cell);
  }

  // A failed condition, a diagnostic or a decision is a note among the children.
  void write_remark(std::size_t node, std::size_t index) {
    const Event& event = tree_.events[index];
    const bool is_condition = event.kind == EventKind::condition;
    if (is_condition && event.holds) return;
    const std::string text = is_condition ? tr("fails: %1", event.requirement->shown())
                             : event.kind == EventKind::decision
                                 ? tr("recovery %1", event.text)
                                 : fmt::format("{}: {}", severity_name(event.severity), event.text);
    const std::string_view ink = event.severity == Severity::warning ? warning_ink : fault_ink;
    line(R"(  e{0} [shape=note, color="{1}", fontcolor="{1}", fontsize=12, label=<{2}>];)", index, ink,
         label_text(text, 18));
    line(R"(  n{}:symbol:s -> e{}:n [class="remark", dir=none, style=dotted, color="{}"];)", node, index, ink);
    row_below(node).push_back(fmt::format("e{}", index));
  }

  // A run of prose is one leaf.
  void write_leaf(std::size_t first, std::size_t last) {
    const Event& event = tree_.event_of(tree_.nodes[first]);
    const std::uint64_t end = tree_.event_of(tree_.nodes[last]).end.offset;
    std::string text = one_line(std::string_view(tree_.source).substr(event.begin.offset, end - event.begin.offset));
    const bool is_repair = event.kind == EventKind::skip || event.is_supplied;
    if (event.kind == EventKind::skip) text = tr("skipped: %1", text);
    if (event.is_supplied) text = tr("supplied: %1", event.terminal);
    if (text.empty()) text = event.terminal;
    line(R"(  n{} [shape=box, style="rounded,filled{}", fillcolor="#f1f3f4", color="{}", fontcolor="{}", )"
         R"(fontname="Courier", width=0.3, height=0.3, label=<{}>];)",
         first, is_repair ? ",dashed" : "", is_repair ? fault_ink : "#f1f3f4", is_repair ? fault_ink : "black",
         label_text(text, 16));
  }

  // An arrow passes through attributes that are not drawn.
  std::vector<std::size_t> drawn_sources(const Cell& cell) const {
    std::vector<std::size_t> drawn;
    for (const std::size_t source : cell.source_cells) {
      if (is_drawn(source)) {
        drawn.push_back(source);
      } else if (tree_.cells[source].binding.attribute->prominence == Prominence::detail) {
        for (const std::size_t earlier : drawn_sources(tree_.cells[source])) drawn.push_back(earlier);
      }
    }
    return drawn;
  }

  // Whether it is the leftmost inherited attribute of its node, or the rightmost synthesized one.
  bool is_at_edge(std::size_t cell, Flow flow) const {
    const std::vector<std::size_t>& row = tree_.nodes[tree_.cells[cell].node].cells;
    return tree_.cells[cell].binding.attribute->flow == flow &&
           std::none_of(row.begin(), row.end(), [&](std::size_t other) {
             return is_drawn(other) && (flow == Flow::inherited ? other < cell : other > cell);
           });
  }

  void write_arrows(std::size_t target) {
    const Cell& cell = tree_.cells[target];
    if (!is_drawn(target)) return;
    const bool is_down = cell.binding.attribute->flow == Flow::inherited;
    const std::string style = is_down ? fmt::format(R"(class="inherited", color="{}", style=dashed)", down_ink)
                                      : fmt::format(R"(class="synthesized", color="{}")", up_ink);
    const std::size_t to = cell.node;
    for (const std::size_t token : cell.source_nodes) {
      const bool is_beside = tree_.nodes[token].last_event + 1 == tree_.nodes[to].first_event;
      if (is_beside && !is_prose(token) && !tree_.is_call(tree_.nodes[token]) && is_at_edge(target, Flow::inherited))
        line("  n{}:e -> n{}:c{}:w [{}, constraint=false];", token, to, target, style);
      else if (cell.equation != nullptr && token != to && !is_prose(token) && !is_idle(tree_.nodes[token]))
        line("  n{} -> n{}:c{} [{}, constraint=false];", token, to, target, style);
    }
    for (const std::size_t source : drawn_sources(cell)) {
      const std::size_t from = tree_.cells[source].node;
      if (tree_.nodes[from].parent == to) {
        line("  n{}:c{}:s -> n{}:c{}:n [{}, dir=back];", to, target, from, source, style);
      } else if (tree_.nodes[to].parent == from) {
        line("  n{}:c{}:s -> n{}:c{}:n [{}];", from, source, to, target, style);
      } else if (from != to && is_at_edge(source, Flow::synthesized) && is_at_edge(target, Flow::inherited)) {
        line("  n{}:c{}:e -> n{}:c{}:w [{}, constraint=false];", from, source, to, target, style);
      } else {
        line("  n{}:c{}:n -> n{}:c{}:n [{}, constraint=false];", from, source, to, target, style);
      }
    }
  }

  const Derivation& tree_;
  bool all_attributes_;
  std::map<std::size_t, std::vector<std::string>> rows_;
  std::string text_;
};

}  // namespace

std::string derivation_dot(const Derivation& tree, bool all_attributes) {
  return DotWriter(tree, all_attributes).write();
}

}  // namespace pgncheck
