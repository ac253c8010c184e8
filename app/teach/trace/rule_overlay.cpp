#include "app/teach/trace/rule_overlay.h"

#include <utility>

#include "app/teach/rules/report.h"

namespace pgncheck {
namespace {

constexpr std::size_t longest_shown_value = 120;

}  // namespace

RuleOverlay::RuleOverlay(const rules::RuleSet& rules, Dialect dialect, bool wants_json,
                         std::function<void(Event)> output)
    : rules_(rules),
      wants_json_(wants_json),
      output_(std::move(output)),
      annotator_(rules, dialect,
                 [this](const Game& /*game*/, const rules::Evaluation& values) {
                   file_.push_back({game_[rules::game_node].number});
                   note_values(values, game_, rules::game_node, game_.size());
                   note_remarks(values, game_);
                   flush();
                 }),
      game_(1),
      file_(1) {}

void RuleOverlay::add(Event event) {
  const std::size_t index = waiting_.size();
  const bool is_exit = event.kind == EventKind::exit;
  const bool ends_file = is_exit && event.depth == 0;
  if (event.node && annotator_.latest() != rules::no_node) game_.push_back({node_count_, index, index});
  if (is_exit && !ends_file && annotator_.open() != rules::no_node) game_[annotator_.open()].exit = index;
  if (event.node || event.kind == EventKind::skip) ++node_count_;
  waiting_.push_back(std::move(event));
  if (const rules::Evaluation* const values = ends_file ? annotator_.finish() : nullptr) {
    note_values(*values, file_, 0, 1);
    note_remarks(*values, file_);
  }
  if (game_.size() == 1) flush();
}

void RuleOverlay::flush() {
  auto remark = remarks_.begin();
  for (std::size_t index = 0; index < waiting_.size(); ++index) {
    for (; remark != remarks_.end() && remark->first == index; ++remark) output_(std::move(remark->second));
    output_(std::move(waiting_[index]));
  }
  waiting_.clear();
  remarks_.clear();
  game_.resize(1);
}

void RuleOverlay::note_values(const rules::Evaluation& values, std::span<const Seen> nodes, rules::NodeIndex first,
                              std::size_t end) {
  for (rules::NodeIndex node = first; node < end; ++node) {
    const std::span<const rules::Declared> attributes = values.attributes_of(node);
    for (std::size_t index = 0; index < attributes.size(); ++index) {
      if (!values.has_value({node, index})) continue;
      const std::size_t event = attributes[index].flow == Flow::inherited ? nodes[node].entry : nodes[node].exit;
      waiting_[event].written.push_back(written_value(values, {node, index}, nodes));
    }
  }
}

WrittenValue RuleOverlay::written_value(const rules::Evaluation& values, rules::Slot slot,
                                        std::span<const Seen> nodes) {
  const rules::Datum& value = values.value(slot);
  WrittenValue made{{&label_of(values.attributes_of(slot.node)[slot.cell]),
                     {wants_json_ ? rules::datum_json(value) : Json(), rules::shown(value, longest_shown_value)}},
                    values.equation_of(slot)};
  for (const rules::Slot source : values.sources_of(slot)) {
    const bool is_attribute = source.cell != rules::no_cell;
    made.origins.push_back({nodes[source.node].number, values.tree().name_of(source.node),
                            is_attribute ? &label_of(values.attributes_of(source.node)[source.cell]) : nullptr,
                            values.tree()[source.node].location});
  }
  return made;
}

void RuleOverlay::note_remarks(const rules::Evaluation& values, std::span<const Seen> nodes) {
  for (const rules::CheckOutcome& outcome : values.outcomes()) {
    auto& [name, requirement] = requirements_[outcome.check];
    if (name.empty()) {
      name = "rule-" + std::to_string(requirements_.size());
      const std::string& meaning = names_.emplace_back(
          tr("line %1 of %2", rules_.file.locator().locate(outcome.check->span.begin).line, rules_.file.name()));
      requirement = {.formula = outcome.check->formula, .meaning = meaning, .is_prose = false, .is_written = true};
    }
    Event event = remark(EventKind::condition, nodes[outcome.production], nodes[outcome.subject]);
    event.name = name;
    event.requirement = &requirement;
    event.holds = outcome.holds;
    remarks_.emplace(nodes[outcome.production].exit, std::move(event));
  }
  for (const rules::RuleFault& fault : values.faults()) {
    const Seen& call = nodes[fault.production != rules::no_node ? fault.production : fault.node];
    Event event = remark(EventKind::diagnostic, call, nodes[fault.node]);
    event.severity = fault.severity();
    event.name = fault.name();
    event.text = fault.message.text();
    saw_error_ |= event.severity == Severity::error;
    remarks_.emplace(call.exit, std::move(event));
  }
}

Event RuleOverlay::remark(EventKind kind, const Seen& production, const Seen& subject) const {
  const Event& call = waiting_[production.exit];
  const Event& about = waiting_[subject.exit];
  return {.kind = kind, .depth = call.depth + 1, .production = call.production, .begin = about.begin, .end = about.end};
}

// The prime tells it from a built-in attribute of the same name.
const Attribute& RuleOverlay::label_of(const rules::Declared& attribute) {
  const auto [label, is_new] = labels_.try_emplace(&attribute);
  if (is_new) {
    const std::string& name = names_.emplace_back(printable(attribute.name.text()).append(written_mark));
    const std::string& type = names_.emplace_back(attribute.type.text());
    label->second = {attribute.flow,   AttributeId::written, name, type, translatable("an attribute of the rule file"),
                     Prominence::drawn};
  }
  return label->second;
}

}  // namespace pgncheck
