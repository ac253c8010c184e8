#include "app/engine/edit/revision.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "app/engine/edit/messages.h"
#include "app/engine/rewrite/rewriter.h"
#include "diagnostics/failure.h"
#include "lexer/bytes.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck::edit {
namespace {

// The user's choice of warnings does not decide what can be written.
ParseOptions options_for_editing(const Reading& reading, bool legal) {
  ParseOptions options{.reading = reading, .legal = legal, .finds_repairs = false, .keep_lists = false};
  options.use_dialect(reading.dialect);
  return options;
}

std::ptrdiff_t errors_like(const Diagnostic& error, const Batch& batch) {
  return std::ranges::count_if(batch.diagnostics, [&](const Diagnostic& each) {
    return each.severity == Severity::error && each.code == error.code;
  });
}

template <class Item>
Item& item_at(std::vector<Item>& items, std::size_t index) {
  if (index >= items.size()) throw Refusal(msg::edit_has_no_place());
  return items[index];
}

std::string tag_line(std::string_view name, std::string_view value) {
  std::string line = "[" + std::string(name) + " \"";
  for (const char byte : value) line.append(byte == '"' || byte == '\\' ? "\\" : "") += byte;
  return line + "\"]";
}

}  // namespace

Revision::Parsed::Parsed(std::string_view text, const ParseOptions& options) {
  if (!read_alone(window, text, options, &builder)) throw Refusal(msg::edit_reads_otherwise());
}

Revision::Revision(const Subject& game, bool needs_board)
    : options_(options_for_editing(game.reading, game.is_replayed || needs_board)),
      old_(game.text, options_),
      outline_(Outline::of(tree())),
      patch_(text()) {}

Outline::Line& Revision::line_at(Path path) {
  if (path.size() % 2 != 0) throw Refusal(msg::edit_wants_other_place(false));
  Outline::Line* line = &outline_.main;
  for (std::size_t step = 0; step < path.size(); step += 2)
    line = &item_at(item_at(line->moves, path[step]).variations, path[step + 1]);
  return *line;
}

Outline::Move& Revision::move_at(Path path) {
  if (path.size() % 2 == 0) throw Refusal(msg::edit_wants_other_place(true));
  return item_at(line_at(path.first(path.size() - 1)).moves, path.back());
}

const char* Revision::place_after(const TreeNode& node) const {
  const bool ends_line = node.is(NodeKind::tag) || node.is(NodeKind::escape_line) || node.text().starts_with(';');
  return ends_line ? std::find_if_not(node.span.end, text().end, is_blank) : node.span.end;
}

const char* Revision::end_of(const TreeNode& line) const {
  const char* place = std::find_if_not(text().begin, text().end, is_blank);
  for (const TreeNode& node : Children(line)) {
    if (node.is(NodeKind::result) || node.is(NodeKind::close)) break;
    if (!node.span.empty()) place = place_after(node);
  }
  return place;
}

const TreeNode* Revision::result() const {
  for (const TreeNode& node : Children(tree().root())) {
    if (node.is(NodeKind::result)) return &node;
  }
  return nullptr;
}

bool Revision::is_numbered() const {
  for (const TreeNode& node : Children(tree().root())) {
    if (node.is(NodeKind::number)) return true;
  }
  return !tree().root().has_own_move();
}

// It takes the place of the first of its name, and the others go, so that no old value is left.
void Revision::set_tag(std::string_view name, const std::string& value) {
  const std::vector<Tag>& tags = tree().tags;
  const std::string line = tag_line(name, value);
  bool is_placed = false;
  outline_.tags.clear();
  for (const Tag& tag : tags) {
    if (!is_same_name(to_utf8(tag.name.text()), name)) {
      outline_.tags.emplace_back(to_utf8(tag.name.text()), unescaped(tag.value));
    } else if (std::exchange(is_placed, true)) {
      patch_.remove(tag.whole);
    } else {
      patch_.replace_exactly(tag.whole, line);
      outline_.tags.emplace_back(name, value);
    }
  }
  if (is_placed) return;
  outline_.tags.emplace_back(name, value);
  const std::string& line_end = patch_.line_end();
  if (!tags.empty()) return patch_.replace_exactly(Span::at(tags.back().whole.end), line_end + line);
  patch_.replace_exactly(Span::at(std::find_if_not(text().begin, text().end, is_blank)), line + line_end + line_end);
}

std::string Revision::finish() const {
  std::string made = patch_.text();
  const Parsed again(made, options_);
  const Batch& batch = again.window.batch;
  std::vector<Code> counted;
  for (const Diagnostic& each : batch.diagnostics) {
    if (each.severity != Severity::error || std::ranges::count(counted, each.code) > 0) continue;
    counted.push_back(each.code);
    if (errors_like(each, batch) > errors_like(each, old_.window.batch))
      throw Refusal(msg::edit_adds_error(each.message));
  }
  if (Outline::of(again.builder.tree()) != outline_) throw Refusal(msg::edit_reads_otherwise());
  return made;
}

}  // namespace pgncheck::edit
