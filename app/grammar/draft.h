#pragma once

#include <algorithm>
#include <utility>

#include "app/grammar/grammar.h"

namespace pgncheck {

// A production while it is being written down.
class Draft {
 public:
  Draft(std::string_view name, std::string_view notation) : production_{.name = name, .notation = notation} {}

  Draft& inherits(std::string_view name, std::string_view type, std::string_view meaning,
                  Prominence prominence = Prominence::detail) {
    production_.attributes.push_back({Flow::inherited, name, type, meaning, prominence});
    return *this;
  }
  Draft& yields(std::string_view name, std::string_view type, std::string_view meaning,
                Prominence prominence = Prominence::detail) {
    production_.attributes.push_back({Flow::synthesized, name, type, meaning, prominence});
    return *this;
  }
  // A later rule for the same attribute replaces the earlier one.
  Draft& rule(std::string_view target, std::string formula, std::string reads = "") {
    const std::vector<std::string_view> parts = split(target, '.');
    Rule made{parts.front(), parts.back(), std::move(formula), std::move(reads)};
    for (Rule& earlier : production_.rules) {
      if (earlier.symbol != made.symbol || earlier.attribute != made.attribute) continue;
      earlier = std::move(made);
      return *this;
    }
    production_.rules.push_back(std::move(made));
    return *this;
  }
  Draft& copies(std::string_view target, const std::string& source) { return rule(target, source, source); }
  Draft& demands(Condition condition, std::string_view formula, std::string_view meaning) {
    production_.conditions.push_back({condition, formula, meaning});
    return *this;
  }
  Draft& decides(std::string_view how) {
    production_.decision = how;
    return *this;
  }

  Draft& yields_captures() {
    return yields("capture_count", "count", "how many captures it holds", Prominence::drawn)
        .yields("capture_text", "list", "those captures, in file order");
  }
  // `children` are names with spaces between. One that starts with "*" may stand any number of times.
  Draft& sums_captures(std::string_view children) {
    Rule count{production_.name, "capture_count"};
    Rule list{production_.name, "capture_text"};
    for (std::string_view child : split(children, ' ')) {
      const bool repeats = child.starts_with('*');
      child.remove_prefix(repeats ? 1 : 0);
      count.formula += std::string(count.formula.empty() ? "" : " + ") + (repeats ? "Σ " : "") + std::string(child) +
                       (child == production_.name ? "₁" : "") + ".capture_count";
      count.reads += std::string(child) + ".capture_count ";
      list.reads += std::string(child) + ".capture_text ";
    }
    if (children.empty()) count.formula = "0";
    list.formula = children.empty() ? "the empty list" : "the lists of the same children, joined";
    production_.rules.push_back(std::move(count));
    production_.rules.push_back(std::move(list));
    return yields_captures();
  }

  Draft& inherits_position() {
    return inherits("position", "board?", "where it starts; none once the replay has stopped", Prominence::position);
  }
  Draft& threads_position() {
    return inherits_position().yields("after", "board?", "the position after it", Prominence::position);
  }

  Draft& holds_comments(std::string annotates, std::string reads) {
    return rule("Comment.annotates", std::move(annotates), std::move(reads))
        .rule("Comment.depth", "1")
        .rule("Comment.in_force", "none");
  }
  // The rules for the comments and variations that `notes` stands for.
  Draft& holds_notes(const std::string& anchor, const std::string& reads, std::string position_reads) {
    const bool may_be_nested = production_.name != "Game";
    const std::string depth = !may_be_nested                    ? "1"
                              : production_.name == "Variation" ? "Variation₀.depth + 1"
                                                                : "1 + the depth of the Variation around it, if any";
    const std::string depth_reads = may_be_nested ? "^Variation.depth" : "";
    return holds_comments(anchor, reads)
        .rule("Comment.depth", depth, depth_reads)
        .rule("Variation.replaces", anchor, reads)
        .rule("Variation.depth", depth, depth_reads)
        .rule("Variation.position", "the position before the move that it replaces", std::move(position_reads));
  }

  // What goes down comes first, and the children in the order in which they are written.
  Production done() {
    for (Rule& one : production_.rules) {
      const Attribute* const own = one.symbol == production_.name ? production_.attribute(one.attribute) : nullptr;
      if (own != nullptr) one.flow = own->flow;
      // The one symbol that can be its own child.
      const std::string_view index = one.symbol != "Variation" || own == nullptr ? ""
                                     : one.flow == Flow::inherited               ? "₁"
                                                                                 : "₀";
      one.target = std::string(one.symbol).append(index).append(".").append(one.attribute);
    }
    const auto rank = [&](const Rule& one) {
      if (one.flow == Flow::synthesized) return std::string_view::npos;
      return std::min(production_.notation.find(one.symbol), production_.notation.size());
    };
    std::stable_sort(production_.rules.begin(), production_.rules.end(),
                     [&](const Rule& left, const Rule& right) { return rank(left) < rank(right); });
    std::stable_partition(production_.attributes.begin(), production_.attributes.end(),
                          [](const Attribute& one) { return one.flow == Flow::inherited; });
    return std::move(production_);
  }

 private:
  Production production_;
};

}  // namespace pgncheck
