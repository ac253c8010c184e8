#pragma once

#include "app/engine/read/window.h"
#include "app/teach/trace/event.h"
#include "app/teach/trace/rule_overlay.h"
#include "app/teach/trace/values.h"

namespace pgncheck {

// Watches the parser read a document's windows, and hands on what it sees as events. The parser enters File once for
// each window; the events have it once.
class Recorder : private Observer {
 public:
  // With `wanted`, only that game is read. Games count from 1.
  explicit Recorder(const ParseOptions& options, std::optional<std::uint64_t> wanted = {});

  // Adds the values of these rules, which must have no errors. Without `wants_json` they are only shown.
  void use_rules(const rules::RuleSet& rules, bool wants_json);

  // False once it needs no more windows.
  bool read(const Window& window);
  void finish();

  std::uint64_t games() const { return games_; }
  bool saw_error() const { return saw_error_ || (overlay_ && overlay_->saw_error()); }

 private:
  struct Call {
    const Production* production;
    const Line* line;
    Point begin;
  };

  // The text that the next events are about, and the line on which it starts.
  virtual void add_source(std::string_view /*text*/, std::uint64_t /*line*/) {}
  virtual void add(Event event) = 0;
  virtual void end() {}

  void enter(Symbol symbol, const Inherited& inherited, const Token& lookahead) override;
  void exit(Symbol symbol, const Synthesized& synthesized) override;
  void token(const Token& token) override;
  void skip(Span text) override;
  void condition(const ConditionOutcome& outcome) override;
  void decision(const Decision& decision, const Token& lookahead) override;
  void diagnostic(const Diagnostic& diagnostic) override;

  void emit(Event event) { overlay_ ? overlay_->add(std::move(event)) : add(std::move(event)); }
  void record(const Window& window, const Game* only);
  void count(const Game& game);
  void leave(NamedValues values, std::optional<Value> board = {});
  Point point(const char* place);
  Event event_at(EventKind kind, Span span);
  Event token_event(EventKind kind, const Token& token);
  std::vector<Binding> bind(const Production& production, Flow flow, NamedValues values) const;

  ParseOptions options_;
  const Grammar& grammar_;
  std::optional<std::uint64_t> wanted_;
  std::uint64_t games_ = 0;
  Batch batch_;
  std::optional<Locator> locator_;
  std::optional<RuleOverlay> overlay_;
  Span part_;  // of the window
  std::uint64_t part_offset_ = 0;
  std::vector<Call> calls_;
  Point read_to_;
  File totals_;
  std::vector<Game> listed_;  // only their counts and outcomes outlive a window
  bool saw_error_ = false;
};

}  // namespace pgncheck
