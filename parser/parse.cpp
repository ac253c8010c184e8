#include "parser/parse.h"

#include "lexer/fences.h"
#include "parser/parser.h"

namespace pgncheck {
namespace {

// One of three trial parses. A "{" that never closes inside a comment is text if the game is then free of errors, and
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

// The second. The search for repairs needs the moves that are still to come, and the variations on them.
void read_tree(const Text& text, const char* game, Reading reading, const BracketTools& brackets,
               TreeBuilder& builder) {
  const ParseOptions options{.reading = reading, .legal = true, .keep_lists = false, .keep_diagnostics = false};
  Batch batch;
  std::make_unique<Parser<true>>(text, options, batch, Tools{brackets}, Observers{.tree = &builder})
      ->file({game, game + 1});
}

BracketTools bracket_tools(const Text& text, const Reading& reading, Partners& partners) {
  return {partners, [&](const char* game) { return reads_cleanly(text, game, reading, partners); }};
}

// What looked like the lines of one game may hold a fence after all, if that game has a fault.
std::optional<const char*> hidden_fence(const Text& text, Span span, const Game& game, const Reading& reading) {
  if (game.valid && !game.repeats_tags) return std::nullopt;
  const Text::Part part(text, span);
  const char* const fence = Fences(text, reading).after_faulty(past_written_fences(text, span.begin));
  return fence < span.end ? std::optional(fence) : std::nullopt;
}

// The third. Broken games may share a part, and then only the parser can say where one ends.
const char* end_of_first_game(const Text& text, const char* start, const ParseOptions& chosen, Partners& partners) {
  const ParseOptions options{.reading = chosen.reading, .legal = chosen.legal, .keep_lists = false};
  Batch batch;
  Parser<false>(text, options, batch, Tools{bracket_tools(text, options.reading, partners)}, {})
      .file({start, text.skip_unseen(start) + 1});
  if (batch.games.empty()) return text.end();
  const Game& game = batch.games.front();
  const char* const end = with_needed_indent(text, game.span.end);
  return hidden_fence(text, {start, end}, game, options.reading).value_or(end);
}

// Gives each game a text that is just this game, also when it stands alone. So a game can be moved or rewritten
// without regard to its neighbours.
class GameEnds {
 public:
  GameEnds(const Text& text, const ParseOptions& options, bool divides_parts)
      : text_(text),
        options_(options),
        divides_parts_(divides_parts),
        fences_(text, options.reading),
        partners_(text) {}

  const char* operator()(Span rest) {
    const bool is_inside_part = rest.begin < fence_;
    has_met_shared_part_ |= is_inside_part;
    if (!is_inside_part) fence_ = std::min(fences_.after(rest.begin), rest.end);
    const char* end = fence_;
    for (const char* tried = nullptr; divides_parts_ && end != tried;) {
      const Text::Part part(text_, {rest.begin, tried = end});
      Partners own(text_);
      end = end_of_first_game(text_, rest.begin, options_, end == fence_ ? partners_ : own);
      if (end == tried && (is_inside_part || end != fence_)) end = Fences(text_, options_.reading).after(rest.begin);
    }
    return end;
  }

  bool has_met_shared_part() const { return has_met_shared_part_; }

 private:
  const Text& text_;
  const ParseOptions& options_;
  bool divides_parts_;
  Fences fences_;
  Partners partners_;  // shared by the games of a part, so that its open brackets take linear time
  const char* fence_ = nullptr;
  bool has_met_shared_part_ = false;
};

template <bool Observed>
void read_games(const Text& text, Span games, const ParseOptions& options, Batch& batch, Observers observers,
                std::function<const char*(Span)> find_end) {
  batch.clear();
  batch.reading = options.reading;
  batch.is_replayed = options.legal;
  Partners partners(text);
  const BracketTools brackets = bracket_tools(text, options.reading, partners);
  Tools tools{.brackets = brackets, .find_end = std::move(find_end)};
  tools.read_tree = [&](const char* game, TreeBuilder& builder) {
    read_tree(text, game, options.reading, brackets, builder);
  };
  batch.totals = Parser<Observed>(text, options, batch, std::move(tools), observers).file(games);
}

template <bool Observed>
void run(const Text& text, Span games, const ParseOptions& options, Batch& batch, Observers observers) {
  // Shared parts are so rare that it is quicker to start again at one, unless someone has been told of the games.
  if (observers.other == nullptr && (observers.tree == nullptr || !observers.tree->has_receiver())) {
    GameEnds fences(text, options, false);
    read_games<Observed>(text, games, options, batch, observers, std::ref(fences));
    const auto hides_fence = [&](const Game& game) {
      return hidden_fence(text, game.span, game, options.reading).has_value();
    };
    if (!fences.has_met_shared_part() && std::ranges::none_of(batch.games, hides_fence)) return;
  }
  GameEnds ends(text, options, true);
  read_games<Observed>(text, games, options, batch, observers, std::ref(ends));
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

void parse_again(const Text& text, std::span<const Game> games, const ParseOptions& options, Batch& batch,
                 TreeBuilder& builder) {
  if (games.empty()) return batch.clear();
  read_games<true>(text, {games.front().span.begin, games.back().span.end}, options, batch, {.tree = &builder},
                   [&](Span rest) {
                     while (games.front().span.end <= rest.begin) games = games.subspan(1);
                     return games.front().span.end;
                   });
}

void parse(const Text& text, Span games, const ParseOptions& options, Batch& batch, Observer& observer) {
  TreeBuilder builder;
  run<true>(text, games, options, batch, {options.policy.wants_export_checks() ? &builder : nullptr, &observer});
}

}  // namespace pgncheck
