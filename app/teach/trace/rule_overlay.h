#pragma once

#include <deque>
#include <functional>
#include <map>

#include "app/teach/rules/annotator.h"
#include "app/teach/trace/event.h"

namespace pgncheck {

// Puts the values and conditions of a user's rules into a trace. A value may need others that come later in the text,
// so the events of a game wait here until it has been evaluated.
class RuleOverlay {
 public:
  RuleOverlay(const rules::RuleSet& rules, Dialect dialect, bool wants_json, std::function<void(Event)> output);

  // It must hear of a call or a token before `add` gets the event, and of a return after that.
  rules::Annotator& annotator() { return annotator_; }
  void add(Event event);

  bool saw_error() const { return saw_error_; }

 private:
  // Where the trace has a node of the rules' tree.
  struct Seen {
    std::size_t number = 0;  // among the nodes of the trace
    std::size_t entry = 0;   // among the waiting events
    std::size_t exit = 0;
  };

  void note_values(const rules::Evaluation& values, std::span<const Seen> nodes, rules::NodeIndex first,
                   std::size_t end);
  void note_remarks(const rules::Evaluation& values, std::span<const Seen> nodes);
  WrittenValue written_value(const rules::Evaluation& values, rules::Slot slot, std::span<const Seen> nodes);
  Event remark(EventKind kind, const Seen& production, const Seen& subject) const;
  const Attribute& label_of(const rules::Declared& attribute);
  void flush();

  const rules::RuleSet& rules_;
  bool wants_json_;  // of each value, which may be as long as the game
  std::function<void(Event)> output_;
  rules::Annotator annotator_;
  std::vector<Event> waiting_;
  std::multimap<std::size_t, Event> remarks_;  // by the waiting event that they come before
  std::vector<Seen> game_;
  std::vector<Seen> file_;
  std::size_t node_count_ = 0;
  bool saw_error_ = false;

  // Events point into these.
  std::deque<std::string> names_;
  std::map<const rules::Declared*, Attribute> labels_;
  std::map<const rules::Check*, std::pair<std::string, Requirement>> requirements_;
};

}  // namespace pgncheck
