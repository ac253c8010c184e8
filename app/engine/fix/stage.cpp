#include "app/engine/fix/stage.h"

#include <map>

#include "diagnostics/catalogue.h"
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

std::map<std::string, std::string> tags_of(const Stage& stage) {
  std::map<std::string, std::string> values;
  for (const Tag& tag : stage.reading->batch.tags) {
    const std::string_view known = known_tag_name(tag.name.text());
    const bool is_spelled = known == "Result" || known == "FEN" || known.ends_with("Date");
    values[std::string(known.empty() ? tag.name.text() : known)] = is_spelled ? "" : unescaped(tag.value);
  }
  return values;
}

}  // namespace

bool Stage::read(std::string_view text, const ParseOptions& options) {
  TreeBuilder builder;
  const bool is_one_game = read_alone(*reading, text, options, &builder);
  for (const TreeNode& node : builder.tree().nodes) {
    numbers += node.is(NodeKind::number) ? 1 : 0;
    if (node.is(NodeKind::move)) moves.push_back(node);
    if (!node.is(NodeKind::comment)) continue;
    for (const char byte : node.inside().text()) {
      if (!is_blank(byte) && std::string_view("{}()").find(byte) == std::string_view::npos) prose += byte;
    }
  }
  if (!is_one_game) return false;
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

bool Stage::adds_error_to(const Stage& earlier, bool excuses_repairable) const {
  const std::multiset<Code> old_errors = errors_of(earlier, false);
  const std::multiset<Code> errors = errors_of(*this, excuses_repairable);
  return !std::includes(old_errors.begin(), old_errors.end(), errors.begin(), errors.end());
}

bool Stage::has_moves_of(const Stage& earlier) const {
  return garbled_moves == earlier.garbled_moves &&
         std::equal(moves.begin(), moves.end(), earlier.moves.begin(), earlier.moves.end(),
                    [](const TreeNode& is, const TreeNode& was) {
                      const bool are_plain = was.flaw == Code::none && was.move.kind == MoveKind::normal &&
                                             is.move.kind == MoveKind::normal;
                      return is.ply.side() == was.ply.side() && (!are_plain || (is.move.to_file == was.move.to_file &&
                                                                                is.move.to_rank == was.move.to_rank));
                    });
}

bool Stage::has_tags_of(const Stage& earlier) const { return tags_of(*this) == tags_of(earlier); }

bool Stage::has_prose_of(const Stage& earlier) const {
  std::size_t found = 0;
  for (const char byte : prose) found += found < earlier.prose.size() && byte == earlier.prose[found] ? 1 : 0;
  return found == earlier.prose.size();
}

}  // namespace pgncheck
