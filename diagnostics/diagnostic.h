#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "diagnostics/code.h"
#include "diagnostics/message.h"
#include "diagnostics/policy.h"
#include "diagnostics/span.h"

namespace pgncheck {

struct Note {
  Span span;
  Message message;
  std::string figure;  // lines shown in place of a snippet, such as a board
};

// A repair is certain only if the text has no other plausible reading.
enum class Certainty : bool { likely, certain };

constexpr Certainty certain_if(bool holds) { return holds ? Certainty::certain : Certainty::likely; }

// Replaces `span` by `text`. The fixes of one diagnostic belong together.
struct Fix {
  Span span;
  std::string text;
  bool certain;
};

struct Diagnostic {
  Code code = Code::none;
  Severity severity = Severity::ignored;
  bool outside_game = false;
  Span span;
  Message message;
  std::vector<Note> notes;
  std::vector<Fix> fixes;

  bool has_certain_repair() const {
    return !fixes.empty() && std::all_of(fixes.begin(), fixes.end(), [](const Fix& each) { return each.certain; });
  }

  Diagnostic& note(Span where, Message text, std::string figure = {}) {
    notes.push_back({where, std::move(text), std::move(figure)});
    return *this;
  }
  Diagnostic& fix(Span where, std::string text, Certainty certainty) {
    fixes.push_back({where, std::move(text), certainty == Certainty::certain});
    return *this;
  }
};

// Appends diagnostics to a list, as severe as a policy makes them.
class Reporter {
 public:
  Reporter(const Policy& policy, std::vector<Diagnostic>& list) : policy_(policy), list_(list) {}

  // The result takes notes and fixes, until the next call.
  Diagnostic& report(Code code, Span span, Message message) {
    const Severity severity = muted_ ? Severity::ignored : policy_.severity(code);
    Diagnostic& made = severity == Severity::ignored ? discarded_ : list_.emplace_back();
    made = {.code = code, .severity = severity, .span = span, .message = std::move(message)};
    return made;
  }

  // Takes notes and fixes like a report, for a fault that another one explains.
  Diagnostic& discarded() { return discarded_ = {}; }

  void set_muted(bool muted) { muted_ = muted; }
  std::vector<Diagnostic>& list() { return list_; }

 private:
  const Policy& policy_;
  std::vector<Diagnostic>& list_;
  Diagnostic discarded_;
  bool muted_ = false;
};

}  // namespace pgncheck
