#include "parser/parse.h"

#include "parser/parser.h"

namespace pgncheck {
namespace {

// The one trial parse. A "{" that never closes inside a comment is text if the game is then free of errors, and only
// the parser can say that. It runs at most once for a game that has such a "{", and nobody observes it.
bool reads_cleanly(const Text& text, const char* game, Reading reading, Partners& partners) {
  const ParseOptions options{.reading = reading, .keep_lists = false};
  Batch batch;
  Parser<false> trial(text, options, batch, {partners, [](const char* /*game*/) { return true; }}, {});
  trial.file({.begin = game, .stop = game + 1, .is_largest_window = true});
  // If the number just after the comment is wrong, the text that was taken into it held a bracket.
  const auto upsets_next_number = [&](const Diagnostic& one, const Diagnostic& next) {
    return one.code == Code::brace_in_comment && next.code == Code::variation_number &&
           text.skip_blanks(std::find(one.span.begin, text.end(), '}') + 1) == next.span.begin;
  };
  const std::vector<Diagnostic>& found = batch.diagnostics;
  return !batch.games.empty() && batch.games.front().valid &&
         std::adjacent_find(found.begin(), found.end(), upsets_next_number) == found.end();
}

template <bool Observed>
void run(const Text& text, Stretch stretch, const ParseOptions& options, Batch& batch, Observers observers) {
  batch.clear();
  Partners partners(text);
  const auto trial = [&](const char* game) { return reads_cleanly(text, game, options.reading, partners); };
  Parser<Observed> parser(text, options, batch, {partners, trial}, observers);
  batch.totals = parser.file(stretch);
}

}  // namespace

void parse(const Text& text, Stretch stretch, const ParseOptions& options, Batch& batch) {
  if (!options.policy.wants_export_checks()) return run<false>(text, stretch, options, batch, {});
  TreeBuilder builder;
  parse(text, stretch, options, batch, builder);
}

void parse(const Text& text, Stretch stretch, const ParseOptions& options, Batch& batch, TreeBuilder& builder) {
  run<true>(text, stretch, options, batch, {.tree = &builder});
}

void parse(const Text& text, Stretch stretch, const ParseOptions& options, Batch& batch, Observer& observer) {
  TreeBuilder builder;
  run<true>(text, stretch, options, batch, {options.policy.wants_export_checks() ? &builder : nullptr, &observer});
}

}  // namespace pgncheck
