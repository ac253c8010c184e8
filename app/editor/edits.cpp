#include "app/editor/edits.h"

#include "app/engine/fix/repair.h"
#include "app/engine/fmt/format.h"
#include "app/engine/rewrite/changes.h"

namespace pgncheck::editor {
namespace {

// An editor takes long over each edit.
constexpr std::size_t most_edits = 2000;

// Words, line ends and single signs.
std::vector<std::string_view> pieces_of(std::string_view text) {
  const auto is_of_word = [](char byte) { return is_alphanumeric(byte) || byte_at(&byte) >= 0x80; };
  std::vector<std::string_view> pieces;
  for (; !text.empty(); text.remove_prefix(pieces.back().size())) {
    const std::size_t word = std::find_if_not(text.begin(), text.end(), is_of_word) - text.begin();
    pieces.push_back(text.substr(0, text.starts_with("\r\n") ? 2 : std::max<std::size_t>(word, 1)));
  }
  return pieces;
}

void join(Edit& edit, const Edit& later) {
  edit.text.append(edit.span.end, later.span.begin).append(later.text);
  edit.span.end = later.span.end;
}

void append_edit(std::vector<Edit>& edits, Edit edit) {
  if (!edits.empty() && edits.back().span.end == edit.span.begin) return join(edits.back(), edit);
  edits.push_back(std::move(edit));
}

// Each game is compared with its own new text, so that games which look alike are never confused.
std::vector<Edit> rewriting_edits(const Analysis& analysis, Rewriter&& rewriter) {
  const Window window = whole_window({analysis.text().begin(), analysis.text().size()}, analysis.options());
  std::vector<Edit> edits;
  for (const Section& game : rewriter.rewrite_whole(window)) {
    const char* const in_document = analysis.text().begin() + (game.source.begin - window.text.begin());
    for (Edit& edit : edits_between({in_document, game.source.size()}, game.text)) append_edit(edits, std::move(edit));
  }
  return fewer_edits(std::move(edits), most_edits);
}

}  // namespace

std::vector<Edit> edits_between(std::string_view from, std::string_view to) {
  std::vector<Edit> edits;
  if (from == to) return edits;
  const char* at = from.data();
  for_each_change(pieces_of(from), pieces_of(to), [&](Change change, std::string_view piece) {
    const Span old{at, at + (change == Change::added ? 0 : piece.size())};
    if (change != Change::kept) append_edit(edits, {old, std::string(change == Change::added ? piece : "")});
    at = old.end;
  });
  return edits;
}

std::vector<Edit> fewer_edits(std::vector<Edit> edits, std::size_t most) {
  const std::size_t group = (edits.size() + most - 1) / most;
  std::vector<Edit> joined;
  for (std::size_t index = 0; index < edits.size(); ++index) {
    if (index % group == 0) {
      joined.push_back(std::move(edits[index]));
    } else {
      join(joined.back(), edits[index]);
    }
  }
  return joined;
}

std::vector<Edit> repair_edits(const Analysis& analysis) {
  return rewriting_edits(analysis, Repairer(analysis.options()));
}

std::vector<Edit> format_edits(const Analysis& analysis) {
  const Text& text = analysis.text();
  const bool crlf = text.has(text.line_end(text.begin()), "\r\n");
  return rewriting_edits(analysis,
                         Formatter(analysis.options(), {.crlf = crlf, .written_for = analysis.options().reading}));
}

}  // namespace pgncheck::editor
