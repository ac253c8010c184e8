#include "app/teach/trace/recorder.h"

#include <stdexcept>
#include <utility>

#include "diagnostics/catalogue.h"
#include "parser/decision.h"

namespace pgncheck {
namespace {

// File's lists stop here, so that memory does not follow the size of the file.
constexpr std::size_t most_listed_games = 1000;

std::size_t predicted_alternative(const Production& production, const Inherited& inherited,
                                  std::string_view lookahead) {
  const std::vector<Expression>& alternatives = production.right.parts;
  if (production.name == symbol_name(Symbol::turn)) return inherited.ply->is_white() ? 0 : alternatives.size() - 1;
  for (std::size_t index = 0; index < alternatives.size(); ++index) {
    if (alternatives[index].parts.front().text == lookahead) return index;
  }
  return alternatives.size() == 1 ? 0 : no_alternative;
}

}  // namespace

Recorder::Recorder(const ParseOptions& options, std::optional<std::uint64_t> wanted)
    : options_(options), grammar_(grammar_of(options.reading.dialect)), wanted_(wanted) {
  options_.keep_lists = true;
}

void Recorder::use_rules(const rules::RuleSet& rules, bool wants_json) {
  overlay_.emplace(rules, options_.reading.dialect, wants_json, [this](Event event) { add(std::move(event)); });
}

bool Recorder::read(const Window& window) {
  const std::uint64_t before = std::exchange(games_, games_ + window.batch.games.size());
  if (!wanted_) {
    record(window, nullptr);
  } else if (before < *wanted_ && *wanted_ <= games_) {
    record(window, window.is_passed_over ? nullptr : &window.batch.games[*wanted_ - before - 1]);
  }
  return !wanted_ || games_ < *wanted_;
}

void Recorder::record(const Window& window, const Game* only) {
  part_offset_ += part_.size();
  part_ = only != nullptr ? only->span : window.is_passed_over ? Span::at(window.span.begin) : window.span;
  locator_ = window.locator();
  if (overlay_) overlay_->annotator().locate_with(*locator_);
  add_source(part_.text(), locator_->locate(part_.begin).line);
  const std::span<const Diagnostic> diagnostics =
      only != nullptr ? window.batch.diagnostics_of(*only) : window.batch.diagnostics;
  for (const Diagnostic& one : diagnostics) saw_error_ |= one.severity == Severity::error;
  if (!window.is_passed_over) return parse(window.text, part_, options_, batch_, static_cast<Observer&>(*this));

  // The parser never saw this game, so there is only the diagnostic that says so.
  enter(Symbol::file, {}, Token{.span = part_});
  for (const Diagnostic& one : diagnostics) diagnostic(one);
  for (const Game& game : window.batch.games) count(game);
}

void Recorder::count(const Game& game) {
  totals_ += game;
  if (totals_.games <= most_listed_games) listed_.push_back(game);
}

void Recorder::finish() {
  if (calls_.empty()) return;
  leave(file_values(totals_, listed_));
  end();
}

Point Recorder::point(const char* place) {
  return {part_offset_ + (std::clamp(place, part_.begin, part_.end) - part_.begin), locator_->locate(place)};
}

Event Recorder::event_at(EventKind kind, Span span) {
  return {.kind = kind,
          .depth = calls_.size(),
          .production = calls_.empty() ? nullptr : calls_.back().production,
          .begin = point(span.begin),
          .end = point(span.end)};
}

Event Recorder::token_event(EventKind kind, const Token& token) {
  Event event = event_at(kind, token.span);
  event.node = token.kind;
  event.terminal = terminal_of(token, options_.reading.dialect);
  event.text = token.text();
  event.is_supplied = token.span.empty() && !token.is({TokenKind::end, TokenKind::line_end});
  return event;
}

std::vector<Binding> Recorder::bind(const Production& production, Flow flow, NamedValues values) const {
  std::vector<Binding> bindings;
  for (const Attribute& attribute : production.attributes) {
    if (attribute.flow != flow || (attribute.prominence == Prominence::position && !options_.legal)) continue;
    if (NamedValue* const one = find_by(values, &NamedValue::id, attribute.id))
      bindings.push_back({&attribute, std::move(one->value)});
  }
  return bindings;
}

void Recorder::enter(Symbol symbol, const Inherited& inherited, const Token& lookahead) {
  if (symbol == Symbol::file && !calls_.empty()) return;
  const Production* const production = grammar_.find(symbol_name(symbol));
  if (production == nullptr) throw std::logic_error("the parser enters a symbol that its grammar lacks");
  Event event = token_event(EventKind::enter, lookahead);
  event.node = symbol;
  event.name = production->name;
  event.production = production;
  event.alternative = predicted_alternative(*production, inherited, event.terminal);
  event.values = bind(*production, Flow::inherited, inherited_values(symbol, inherited));
  if (overlay_) overlay_->annotator().enter(symbol, inherited, lookahead);
  calls_.push_back({production, inherited.line, event.begin});
  emit(std::move(event));
}

void Recorder::exit(Symbol symbol, const Synthesized& synthesized) {
  if (symbol == Symbol::file) return;
  if (const Game* const game = std::get_if<Game>(&synthesized)) count(*game);
  const bool shows_board =
      options_.legal && (symbol == Symbol::turn || symbol == Symbol::reply || symbol == Symbol::move);
  leave(synthesized_values(synthesized, batch_),
        shows_board ? std::optional(position_value(calls_.back().line)) : std::nullopt);
  if (overlay_) overlay_->annotator().exit(symbol, synthesized);
}

void Recorder::leave(NamedValues values, std::optional<Value> board) {
  const Call call = calls_.back();
  calls_.pop_back();
  emit({.kind = EventKind::exit,
        .depth = calls_.size(),
        .production = call.production,
        .begin = call.begin,
        .end = read_to_.offset > call.begin.offset ? read_to_ : call.begin,
        .values = bind(*call.production, Flow::synthesized, std::move(values)),
        .board = std::move(board)});
}

void Recorder::token(const Token& token) {
  if (overlay_) overlay_->annotator().token(token);
  Event event = token_event(EventKind::token, token);
  read_to_ = event.end;
  emit(std::move(event));
}

void Recorder::skip(Span text) {
  Event event = event_at(EventKind::skip, text);
  event.text = text.text();
  read_to_ = event.end;
  emit(std::move(event));
}

void Recorder::condition(const ConditionOutcome& outcome) {
  Event event = event_at(EventKind::condition, outcome.span);
  event.name = condition_name(outcome.condition);
  event.requirement = find_by(event.production->conditions, &Requirement::condition, outcome.condition);
  if (event.requirement == nullptr) throw std::logic_error("the parser checks a condition that its production lacks");
  event.holds = outcome.holds;
  event.expected = outcome.expected;
  event.found = outcome.found;
  emit(std::move(event));
}

void Recorder::decision(const Decision& decision, const Token& lookahead) {
  Event event = event_at(EventKind::decision, lookahead.span);
  event.name = action_name(decision.action);
  event.text = decision.reason.text();
  emit(std::move(event));
}

void Recorder::diagnostic(const Diagnostic& diagnostic) {
  Event event = event_at(EventKind::diagnostic, diagnostic.span);
  event.severity = diagnostic.severity;
  event.name = entry(diagnostic.code).name;
  event.text = diagnostic.message.text();
  emit(std::move(event));
}

}  // namespace pgncheck
