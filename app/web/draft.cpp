#include "app/web/draft.h"

#include "app/editor/moves.h"
#include "app/editor/problems.h"
#include "app/engine/tabulate/game_json.h"
#include "parser/board.h"
#include "parser/chess/fen.h"

namespace pgncheck::web {
namespace {

constexpr ColumnUnit unit = ColumnUnit::utf16;
constexpr std::size_t most_diagnostics = 500;

std::size_t offset_in(const lsp::EditorText& text, Location where) {
  return text.offset_of({static_cast<std::size_t>(where.line - 1), static_cast<std::size_t>(where.column - 1)}, unit);
}

std::string_view mark_of(const TreeNode& node) {
  switch (node.kind) {
    case NodeKind::tag: return "tag";
    case NodeKind::number: return "number";
    case NodeKind::comment:
    case NodeKind::escape_line: return "comment";
    case NodeKind::variation: return "variation";
    case NodeKind::result: return "result";
    case NodeKind::move:
    case NodeKind::mention: return node.move.head.captures ? "capture" : "";
    default: return "";
  }
}

}  // namespace

void Draft::edit(Location begin, Location end, std::string_view text) {
  typed_.replace(offset_in(typed_, begin), offset_in(typed_, end), text);
}

const char* Draft::place_of(Location where) const { return analysis_.text().begin() + offset_in(typed_, where); }

Json Draft::check() {
  analysis_.update(typed_.text());
  Totals totals{.files = 1};
  for (const lsp::Segment& segment : analysis_.segments()) {
    totals.read += segment.totals;
    for (const Diagnostic& each : segment.diagnostics)
      ++(each.severity == Severity::error ? totals.errors : totals.warnings);
  }
  Json diagnostics = Json::array();
  Locator locator = analysis_.text().locator(unit);
  for (const Diagnostic* const each : lsp::select_diagnostics(analysis_, most_diagnostics).shown) {
    Json& made = diagnostics.emplace_back(diagnostic_json({*each, locator, std::nullopt}, ""));
    made["explanation"] =
        std::string(translated(entry(each->code).summary)).append(" ").append(translated(entry(each->code).reason));
    if (each->repairs.empty() && !each->fixes.empty())
      made["repairs"] = Json::array({{{"message", lsp::fix_title(*each)}, {"edits", made["fixes"]}}});
  }
  return {{"diagnostics", std::move(diagnostics)}, {"summary", summary_json(totals)}};
}

Json Draft::look_at(Location cursor) const {
  const char* const place = std::min(place_of(cursor) + 1, analysis_.text().end());
  const Stretch stretch = analysis_.stretch_at(place);
  std::uint64_t index = 0;
  for (const lsp::Segment& segment : analysis_.segments())
    index += segment.span.begin < stretch.begin ? segment.totals.games : 0;
  ParseOptions options = analysis_.options();
  options.finds_repairs = false;
  Batch batch;
  parse(analysis_.text(), stretch, options, batch);

  constexpr std::ptrdiff_t neighbours = 10;
  const std::ptrdiff_t current =
      std::max<std::ptrdiff_t>(
          1, std::ranges::count_if(batch.games, [&](const Game& game) { return game.span.begin < place; })) -
      1;
  Locator locator = analysis_.text().locator(unit);
  Json games = Json::array();
  for (std::ptrdiff_t at = std::max(current, neighbours) - neighbours;
       at < std::min(std::ssize(batch.games), current + neighbours); ++at) {
    Buffer game;
    append_game_json(game << "{", batch, batch.games[at], index + at + 1, locator);
    games.push_back(Json::parse(game.text()));
  }
  return {{"games", std::move(games)}, {"current", index + current + 1}, {"board", board_at(place)}};
}

// After the last move that starts at or before the cursor in its line, or as far as that line can be played.
Json Draft::board_at(const char* place) const {
  const std::optional<Tree> tree = lsp::game_before(analysis_, place);
  if (!tree) return {{"fen", chess::write_fen({})}, {"captures", Json::array()}};
  std::vector<const TreeNode*> lines = tree->path_to(place - 1);
  std::erase_if(
      lines, [&](const TreeNode* node) { return node->kind > NodeKind::variation || tree->before(*node) == nullptr; });
  if (lines.empty()) return nullptr;
  Json board = {{"captures", Json::array()}};
  const chess::Position* position = tree->before(*lines.back());
  for (const TreeNode& node : Children(*lines.back())) {
    if (node.span.begin >= place) break;
    if (!node.is_move()) continue;
    const chess::Position* const after = node.is_in_doubt ? nullptr : tree->after(node);
    board["move"] = node.ply.text() + " " + excerpt(node.text());
    board["is_played"] = after != nullptr;
    if (after == nullptr) break;
    const std::optional<chess::Move> move = position->resolve(pattern_of(node.move));
    const bool is_normal = move && move->kind == MoveKind::normal;
    board["from"] = square_text(is_normal ? move->from : chess::no_square);
    board["to"] = square_text(is_normal ? move->to : chess::no_square);
    board["is_capture"] = is_normal && position->captures(move->piece, move->to);
    if (board["is_capture"]) board["captures"].push_back(board["to"]);
    position = after;
  }
  board["fen"] = chess::write_fen(*position);
  return board;
}

Json Draft::marks(Location begin, Location end) const {
  const Span wanted{place_of(begin), place_of(end)};
  Locator locator = analysis_.text().locator(unit);
  Json found = Json::array();
  const auto add_marks = [&](const Tree& tree) {
    for (const TreeNode& node : tree.nodes) {
      if (mark_of(node).empty() || node.span.empty() || node.span.end <= wanted.begin || node.span.begin >= wanted.end)
        continue;
      const Location from = locator.locate(node.span.begin);
      const Location to = locator.locate(node.span.end);
      found.push_back({{"kind", mark_of(node)},
                       {"line", from.line},
                       {"column", from.column},
                       {"end_line", to.line},
                       {"end_column", to.column}});
    }
  };
  TreeBuilder builder(add_marks, true);
  Stretch stretch = analysis_.stretch_at(wanted.begin);
  stretch.stop = std::max(wanted.end, stretch.begin);
  Batch batch;
  parse(analysis_.text(), stretch, {.reading = analysis_.options().reading, .keep_lists = false}, batch, builder);
  return found;
}

Json Draft::find_game(std::uint64_t index) const {
  for (const lsp::Segment& segment : analysis_.segments()) {
    if (index > segment.totals.games) {
      index -= segment.totals.games;
      continue;
    }
    Batch batch;
    parse(analysis_.text(), analysis_.stretch_of(segment), analysis_.options(), batch);
    const Location where = analysis_.text().locator(unit).locate(batch.games.at(index - 1).start);
    return {{"line", where.line}, {"column", where.column}};
  }
  return nullptr;
}

}  // namespace pgncheck::web
