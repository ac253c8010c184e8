#include "app/editor/entry_state.h"

#include "diagnostics/catalogue.h"

namespace pgncheck::editor {
namespace {

constexpr std::string_view any_result = "\n*\n";

char partner_of(char bracket) {
  constexpr std::string_view pairs = "{}()";
  return pairs[pairs.find(bracket) ^ 1];
}

// A text with an ending added to it.
class Trial {
 public:
  Trial(std::string_view text, const std::string& ending, ParseOptions options)
      : text_(std::string(text) + ending), cut_(text_.begin() + text.size()) {
    options.legal = true;
    options.finds_repairs = false;
    TreeBuilder builder([&](const Tree& tree) { trees_.push_back(tree); }, true);
    Batch batch;
    parse(text_, text_.all(), options, batch, builder);
  }

  // How many brackets of the ending close one of their own kind.
  std::size_t closed() const {
    return count([&](const TreeNode& node) {
      return node.is(NodeKind::close) && node.span.begin >= cut_ && node.flaw == Code::none && !node.span.empty();
    });
  }

  void describe(EntryState& state) const {
    state.has_game = 0 < count([&](const TreeNode& node) {
                       return node.span.begin < cut_ && (node.is(NodeKind::tag) || node.is(NodeKind::number) ||
                                                         node.is(NodeKind::move) || node.is(NodeKind::result));
                     });
    if (trees_.empty()) return;
    const TreeNode* line = &trees_.back().root();
    for (const TreeNode* const node : trees_.back().path_to(cut_)) {
      if (!node->is_closed()) continue;
      state.is_in_comment |= node->is(NodeKind::comment);
      if (node->is(NodeKind::variation)) line = node;
    }
    const LinePoint point = point_in(trees_.back(), *line, cut_);
    state.next = point.next;
    state.position = point.position;
    if (point.position) state.ending = point.position->ending(point.occurrences);
  }

 private:
  template <class Test>
  std::size_t count(Test test) const {
    std::size_t found = 0;
    for (const Tree& tree : trees_) found += std::count_if(tree.nodes.begin(), tree.nodes.end(), test);
    return found;
  }

  Text text_;
  const char* cut_;
  std::vector<Tree> trees_;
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
    return Trial(game, closers + std::string(any_result), options).closed() == closers.size();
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

EntryState entry_state_of(std::string_view text, const ParseOptions& options, ColumnUnit unit) {
  EntryState state{.window = whole_window(text, options, unit)};
  const std::vector<Diagnostic>& found = state.window.batch.diagnostics;
  state.has_result = last_game_has_result(state.window.batch);
  const std::string game(last_part(state.window));
  const bool is_closed = state.has_result && std::none_of(found.begin(), found.end(), is_bracket_error);
  std::string ending = is_closed ? "" : closers_of(game, options);
  std::transform(ending.rbegin(), ending.rend(), std::back_inserter(state.open), partner_of);
  if (!state.is_finished()) {
    if (!last_game_has_result(parse(Text(game + ending), options))) ending += any_result;
    state.window = whole_window(std::string(text) + ending, options, unit);
    leave_out_ending(state.window, text.size());
  }
  Trial(game, ending, options).describe(state);
  return state;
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

}  // namespace pgncheck::editor
