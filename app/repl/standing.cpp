#include "app/repl/standing.h"

#include "diagnostics/catalogue.h"
#include "parser/board.h"

namespace pgncheck::repl {
namespace {

constexpr std::string_view any_result = "\n*\n";

char partner_of(char bracket) {
  constexpr std::string_view pairs = "{}()";
  return pairs[pairs.find(bracket) ^ 1];
}

// Follows the parser through a text and the ending that was added to it.
class Follower : public Observer {
 public:
  Follower(std::string_view text, const std::string& ending, ParseOptions options)
      : text_(std::string(text) + ending), cut_(text_.begin() + text.size()) {
    options.legal = true;
    Batch batch;
    parse(text_, Stretch::all_of(text_), options, batch, *this);
  }

  // How many brackets of the ending closed something, if none of them was of the wrong kind.
  std::size_t closed() const { return has_mismatch_ ? 0 : closed_; }

  void describe(Standing& standing) const {
    standing.is_in_comment = is_in_comment_;
    standing.has_game = has_game_;
    if (open_depth_ >= lines_.size()) return;
    standing.next = lines_[open_depth_].next;
    standing.position = lines_[open_depth_].position;
  }

 private:
  struct LineEnd {
    Ply next;
    std::optional<chess::Position> position;
  };

  void enter(Symbol symbol, const Inherited& inherited, const Token& lookahead) override {
    if (symbol == Symbol::comment) ++comments_;
    if (symbol == Symbol::variation) ++variations_;
    const bool moves = symbol == Symbol::move && lookahead.is({TokenKind::move, TokenKind::garbled_move});
    if (inherited.line == nullptr || (symbol != Symbol::turns && !moves)) return;
    const Board* const board = inherited.line->board;
    LineEnd end{*inherited.ply + (moves ? 1 : 0), board != nullptr ? std::optional(board->position()) : std::nullopt};
    if (moves && end.position &&
        !(lookahead.is(TokenKind::move) && end.position->play(pattern_of(lookahead.move)).legal))
      end.position.reset();
    lines_.resize(std::max(lines_.size(), variations_ + 1));
    lines_[variations_] = end;
  }

  void exit(Symbol symbol, const Synthesized& /*synthesized*/) override {
    if (symbol == Symbol::comment) --comments_;
    if (symbol == Symbol::variation) --variations_;
  }

  void token(const Token& token) override {
    constexpr TokenSet of_game = {TokenKind::open_tag, TokenKind::number, TokenKind::move, TokenKind::result};
    has_game_ |= token.span.begin < cut_ && comments_ == 0 && token.is(of_game);
  }

  void condition(const ConditionOutcome& outcome) override {
    if (outcome.condition != Condition::brackets_balance || outcome.span.begin < cut_ || outcome.span.empty()) return;
    has_mismatch_ |= !outcome.holds;
    if (closed_++ > 0) return;
    is_in_comment_ = comments_ > 0;
    open_depth_ = variations_;
  }

  Text text_;
  const char* cut_;
  std::vector<LineEnd> lines_;  // by depth
  std::size_t comments_ = 0;
  std::size_t variations_ = 0;
  std::size_t open_depth_ = 0;
  std::size_t closed_ = 0;
  bool has_mismatch_ = false;
  bool is_in_comment_ = false;
  bool has_game_ = false;
};

// Only a guess, since a bracket may be text.
std::string closers_by_count(std::string_view text) {
  std::string closers;
  for (const char byte : text) {
    if (byte == '{' || byte == '(') closers += partner_of(byte);
    if (!closers.empty() && byte == closers.back()) closers.pop_back();
  }
  return {closers.rbegin(), closers.rend()};
}

std::string closers_of(std::string_view game, const ParseOptions& options) {
  const auto all_close = [&](const std::string& closers) {
    return Follower(game, closers + std::string(any_result), options).closed() == closers.size();
  };
  std::string closers = closers_by_count(game);
  if (!all_close(closers)) closers.clear();
  for (const char closer : {'}', ')'}) {
    while (all_close(closers + closer)) closers += closer;
  }
  return closers;
}

bool is_bracket_error(const Diagnostic& diagnostic) {
  return diagnostic.code == Code::unclosed_comment || diagnostic.code == Code::unclosed_variation ||
         diagnostic.code == Code::mismatched_bracket;
}

// A bracket stays open past a result if no tags follow, so this may be more than one game.
std::string_view last_part(const Window& window) {
  const char* begin = window.text.begin();
  bool may_be_open = false;
  for (const Game& game : window.batch.games) {
    if (!may_be_open || !window.batch.tags_of(game).empty()) {
      begin = game.span.begin;
      may_be_open = false;
    }
    const std::span<const Diagnostic> found = window.batch.diagnostics_of(game);
    may_be_open |= std::any_of(found.begin(), found.end(), is_bracket_error);
  }
  return Span{begin, window.text.end()}.text();
}

// What only a whole game can be blamed for, too.
void leave_out_ending(Window& window, std::size_t text_size) {
  const char* const end = Text::trim_blanks(window.text.begin(), window.text.begin() + text_size);
  Batch& batch = window.batch;
  erase_diagnostics(batch, [&](const Diagnostic& each) {
    return each.span.begin >= end || entry(each.code).nature == Nature::pedantic;
  });
  for (Diagnostic& each : batch.diagnostics) {
    std::erase_if(each.notes, [&](const Note& note) { return note.span.begin > end; });
  }
  for (Game& game : batch.games) {
    const std::span<const Diagnostic> left = batch.diagnostics_of(game);
    game.valid =
        std::none_of(left.begin(), left.end(), [](const auto& each) { return each.severity == Severity::error; });
  }
}

}  // namespace

Standing standing_of(std::string_view text, const ParseOptions& options, ColumnUnit unit) {
  Standing standing{.window = whole_window(text, options, unit)};
  const std::vector<Diagnostic>& found = standing.window.batch.diagnostics;
  standing.has_result = last_game_has_result(standing.window.batch);
  const std::string game(last_part(standing.window));
  const bool is_closed = standing.has_result && std::none_of(found.begin(), found.end(), is_bracket_error);
  std::string ending = is_closed ? "" : closers_of(game, options);
  std::transform(ending.rbegin(), ending.rend(), std::back_inserter(standing.open), partner_of);
  if (!standing.is_finished()) {
    if (!last_game_has_result(parse(Text(game + ending), options))) ending += any_result;
    standing.window = whole_window(std::string(text) + ending, options, unit);
    leave_out_ending(standing.window, text.size());
  }
  Follower(game, ending, options).describe(standing);
  return standing;
}

bool last_game_has_result(const Batch& batch) {
  return !batch.games.empty() && batch.games.back().outcome != Outcome::missing;
}

void erase_diagnostics(Batch& batch, const std::function<bool(const Diagnostic&)>& is_unwanted) {
  std::vector<Diagnostic> kept;
  std::vector<std::uint32_t> kept_before{0};
  for (Diagnostic& each : batch.diagnostics) {
    if (!is_unwanted(each)) kept.push_back(std::move(each));
    kept_before.push_back(static_cast<std::uint32_t>(kept.size()));
  }
  batch.diagnostics = std::move(kept);
  for (Game& game : batch.games)
    game.diagnostics = {kept_before[game.diagnostics.begin], kept_before[game.diagnostics.end]};
}

}  // namespace pgncheck::repl
