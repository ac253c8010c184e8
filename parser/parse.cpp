#include "parser/parse.h"

#include "parser/parser.h"

namespace pgncheck {
namespace {

// One of two trial parses. A "{" that never closes inside a comment is text if the game is then free of errors, and
// only the parser can say that. It runs at most once for a game that has such a "{", and nobody observes it.
bool reads_cleanly(const Text& text, const char* game, Reading reading, Partners& partners) {
  const ParseOptions options{.reading = reading, .keep_lists = false};
  Batch batch;
  // Parsers are large, and these start from deep in another's stack.
  const auto trial = std::make_unique<Parser<false>>(
      text, options, batch, Tools{{partners, [](const char* /*game*/) { return true; }}}, Observers{});
  trial->file({game, game + 1});
  // If the number just after the comment is wrong, the text that was taken into it held a bracket.
  const auto upsets_next_number = [&](const Diagnostic& one, const Diagnostic& next) {
    return one.code == Code::brace_in_comment && next.code == Code::variation_number &&
           text.skip_blanks(std::find(one.span.begin, text.end(), '}') + 1) == next.span.begin;
  };
  const std::vector<Diagnostic>& found = batch.diagnostics;
  return !batch.games.empty() && batch.games.front().valid &&
         std::adjacent_find(found.begin(), found.end(), upsets_next_number) == found.end();
}

// The other one. The search for repairs needs the moves that are still to come, and the variations on them.
void read_tree(const Text& text, const char* game, Reading reading, const BracketTools& brackets,
               TreeBuilder& builder) {
  const ParseOptions options{.reading = reading, .legal = true, .keep_lists = false, .keep_diagnostics = false};
  Batch batch;
  std::make_unique<Parser<true>>(text, options, batch, Tools{brackets}, Observers{.tree = &builder})
      ->file({game, game + 1});
}

template <bool Observed>
void run(const Text& text, Span games, const ParseOptions& options, Batch& batch, Observers observers) {
  batch.clear();
  Partners partners(text);
  const BracketTools brackets{partners,
                              [&](const char* game) { return reads_cleanly(text, game, options.reading, partners); }};
  Fences fences(text, options.reading);
  Tools tools{.brackets = brackets, .fences = &fences};
  if (options.finds_repairs)
    tools.read_tree = [&](const char* game, TreeBuilder& builder) {
      read_tree(text, game, options.reading, brackets, builder);
    };
  Parser<Observed> parser(text, options, batch, std::move(tools), observers);
  batch.totals = parser.file(games);
}

}  // namespace

void parse(const Text& text, Span games, const ParseOptions& options, Batch& batch) {
  if (!options.policy.wants_export_checks()) return run<false>(text, games, options, batch, {});
  TreeBuilder builder;
  parse(text, games, options, batch, builder);
}

void parse(const Text& text, Span games, const ParseOptions& options, Batch& batch, TreeBuilder& builder) {
  run<true>(text, games, options, batch, {.tree = &builder});
}

void parse(const Text& text, Span games, const ParseOptions& options, Batch& batch, Observer& observer) {
  TreeBuilder builder;
  run<true>(text, games, options, batch, {options.policy.wants_export_checks() ? &builder : nullptr, &observer});
}

}  // namespace pgncheck
