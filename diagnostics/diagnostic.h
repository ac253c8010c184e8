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

// One guess at what a miscopied game was.
struct Repair {
  Message message;
  std::vector<Fix> edits;
  std::vector<Fix> recording_edits;  // the same, with a comment at each changed move that says what was written
  bool changes_game;                 // or only a sign
};

// flood.cpp must know each field.
struct Diagnostic {
  Code code = Code::none;
  Severity severity = Severity::ignored;
  bool outside_game = false;
  bool first_repair_wins = false;  // it stands clearly above all others
  Span span;
  Message message;
  std::vector<Note> notes;
  std::vector<Fix> fixes;
  std::vector<Repair> repairs;  // the best first, which is also `fixes`; the last notes are theirs

  bool has_certain_repair() const {
    return !fixes.empty() && std::all_of(fixes.begin(), fixes.end(), [](const Fix& each) { return each.certain; });
  }

  // These build it, before it is reported.
  Diagnostic&& note(Span where, Message text, std::string figure = {}) {
    notes.push_back({where, std::move(text), std::move(figure)});
    return std::move(*this);
  }
  Diagnostic&& fix(Span where, std::string text, Certainty certainty) {
    fixes.push_back({where, std::move(text), certainty == Certainty::certain});
    return std::move(*this);
  }
};

inline Diagnostic diagnose(Code code, Span span, Message message) {
  return {.code = code, .span = span, .message = std::move(message)};
}

// Appends diagnostics to a list, as severe as a policy makes them.
class Reporter {
 public:
  Reporter(const Policy& policy, std::vector<Diagnostic>& list) : policy_(policy), list_(list) {}

  // False if the policy ignores it.
  bool report(Diagnostic diagnostic) {
    diagnostic.severity = policy_.severity(diagnostic.code);
    if (diagnostic.severity == Severity::ignored) return false;
    list_.push_back(std::move(diagnostic));
    return true;
  }

 private:
  const Policy& policy_;
  std::vector<Diagnostic>& list_;
};

}  // namespace pgncheck
