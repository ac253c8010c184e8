#include "parser/parse.h"

#include "parser/parser.h"

namespace pgncheck {
namespace {

// The one place where the parser is used to look ahead: is the game free of errors if a "{" that never closes inside a
// comment is text?
bool reads_cleanly(const Text& text, const char* game, Reading reading, Matchers& matchers) {
  const ParseOptions options{.reading = reading, .keep_lists = false};
  Batch batch;
  Parser<false> trial(text, options, batch, matchers, {});
  trial.brackets().ask_about_inner_braces([](const char* /*game*/) { return true; });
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
  Matchers matchers(text);
  Parser<Observed> parser(text, options, batch, matchers, observers);
  parser.brackets().ask_about_inner_braces(
      [&](const char* game) { return reads_cleanly(text, game, options.reading, matchers); });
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
