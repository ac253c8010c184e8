#include "app/engine/fix/stage.h"

#include <map>

#include "diagnostics/catalogue.h"
#include "lexer/spelling/spellings.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

std::multiset<Code> errors_of(const Stage& stage, bool without_repairable) {
  std::multiset<Code> codes;
  for (const Diagnostic& each : stage.diagnostics()) {
    if (is_unplayable(each) || (without_repairable && each.has_certain_repair())) continue;
    if (entry(each.code).nature == Nature::error) codes.insert(each.code);
  }
  return codes;
}

// The values that count, apart from those that a repair may spell anew.
std::map<std::string, std::string> tags_of(const Stage& stage) {
  std::map<std::string, std::string> values;
  for (const Tag& tag : stage.reading->batch.tags) {
    const std::string_view known = known_tag_name(tag.name.text());
    const bool is_spelled = known == "Result" || known == "FEN" || known.ends_with("Date");
    values[std::string(known.empty() ? tag.name.text() : known)] = is_spelled ? "" : unescaped(tag.value);
  }
  return values;
}

bool is_same_move(const TreeNode& is, const TreeNode& was) {
  const bool are_plain =
      was.flaw == Code::none && was.move.kind == MoveKind::normal && is.move.kind == MoveKind::normal;
  return is.ply.side() == was.ply.side() &&
         (!are_plain || (is.move.to_file == was.move.to_file && is.move.to_rank == was.move.to_rank));
}

}  // namespace

bool Stage::read(std::string_view text, const ParseOptions& options) {
  TreeBuilder builder;
  const bool is_one_game = read_alone(*reading, text, options, &builder);
  has_unknown_bytes = to_utf8(text) != text;
  for (const TreeNode& node : builder.tree().nodes) {
    numbers += node.is(NodeKind::number) ? 1 : 0;
    if (node.is(NodeKind::move)) moves.push_back(node);
    if (node.is(NodeKind::move) && node.ply.is_white() && (&node - 1)->text() == ".")
      has_torn_number |= (&node - 1)->span.begin > this->text().begin && !is_blank((&node - 1)->span.begin[-1]);
    if (!node.is(NodeKind::comment)) continue;
    for (const char byte : node.inside().text()) {
      if (!is_blank(byte) && std::string_view("{}()").find(byte) == std::string_view::npos) prose += byte;
    }
  }
  if (!is_one_game) return false;
  has_rival_tags = std::ranges::any_of(
      diagnostics(), [](const Diagnostic& each) { return each.code == Code::duplicate_tag && each.fixes.empty(); });
  for (const TreeNode& node : Children(builder.tree().root())) {
    if (node.is(NodeKind::garbled_move)) garbled_moves.emplace_back(node.ply.side(), node.text());
  }
  return true;
}

Tree Stage::tree(const ParseOptions& options) const {
  TreeBuilder builder;
  Batch batch;
  parse(reading->text, reading->span, options, batch, builder);
  return builder.tree();
}

std::optional<std::uint32_t> Stage::ply_count() const {
  const Tag* const tag = find_tag(reading->batch.tags, "PlyCount");
  if (tag == nullptr || !is_digit(*tag->value.begin)) return std::nullopt;
  return read_number(reading->text, tag->value.begin).value;
}

bool Stage::is_borne_out(const std::vector<Fix>& edits, const ParseOptions& on_board, const char* strict_from) const {
  Stage next;
  if (!next.read(edited(text(), edits), on_board) || !next.game().replayed || next.contradicts_ply_count())
    return false;
  const auto is_wrong_sign = [&](const Diagnostic& each, Code code, char sign) {
    return each.code == code && (!each.has_certain_repair() || text().text().find(sign) != std::string_view::npos);
  };
  return strict_from == text().end || std::ranges::none_of(next.diagnostics(), [&](const Diagnostic& each) {
           return each.span.begin - next.text().begin >= strict_from - text().begin &&
                  (entry(each.code).nature == Nature::error || each.code == Code::variation_number ||
                   is_wrong_sign(each, Code::capture_sign, 'x') || is_wrong_sign(each, Code::check_sign, '+'));
         });
}

bool Stage::cuts_unknown_bytes(const std::vector<Fix>& edits) const {
  return has_unknown_bytes && std::ranges::any_of(edits, [&](const Fix& edit) {
           const char* const before = edit.span.begin - std::min<std::ptrdiff_t>(2, edit.span.begin - text().begin);
           const bool may_be_inside =
               byte_at(edit.span.begin) >= '@' &&
               std::any_of(before, edit.span.begin, [](char byte) { return byte_at(&byte) >= 0x80; });
           return may_be_inside || to_utf8(edit.span.text()) != edit.span.text();
         });
}

bool Stage::adds_error_to(const Stage& earlier, bool excuses_repairable) const {
  const std::multiset<Code> old_errors = errors_of(earlier, false);
  const std::multiset<Code> errors = errors_of(*this, excuses_repairable);
  return !std::includes(old_errors.begin(), old_errors.end(), errors.begin(), errors.end());
}

bool Stage::holds_all_of(const Stage& earlier) const {
  std::size_t found = 0;
  for (const char byte : prose) found += found < earlier.prose.size() && byte == earlier.prose[found] ? 1 : 0;
  return found == earlier.prose.size() && game().plies == earlier.game().plies &&
         garbled_moves == earlier.garbled_moves && std::ranges::equal(moves, earlier.moves, is_same_move) &&
         tags_of(*this) == tags_of(earlier);
}

}  // namespace pgncheck
