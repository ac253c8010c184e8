#include "tests/fuzz/contents.h"

#include "lexer/tags/tag_lines.h"
#include "parser/parse.h"
#include "tests/fuzz/checks.h"

namespace pgncheck::test {
namespace {

std::string squeezed(std::string_view text) {
  std::string kept;
  for (const char byte : text) {
    if (!is_blank(byte)) kept += byte == '{' ? '(' : byte == '}' ? ')' : byte;
  }
  return kept;
}

// The values of these have spellings of their own, and their effects are compared.
bool is_read_by_the_parser(std::string_view name) {
  return name == "result" || name == "fen" || name.ends_with("date");
}

void add_line(const TreeNode& line, Contents& contents) {
  std::size_t last_move = 0;
  for (const TreeNode& node : Children(line)) {
    // In a variation it depends on the numbers whether a word stands for a move.
    if (node.is(NodeKind::garbled_move) && line.is(NodeKind::variation)) {
      contents.comments.push_back(squeezed(to_utf8(node.text())));
    } else if (node.is_move()) {
      last_move = contents.moves.size();
      contents.moves.push_back({node.move, node.ply, line.is(NodeKind::variation)});
      if (node.is(NodeKind::garbled_move)) contents.moves.back().garbled = to_utf8(node.text());
    }
    if (node.is(NodeKind::check) && !contents.moves.empty()) contents.moves.at(last_move).check_sign = node.check_sign;
    if (node.is(NodeKind::comment)) contents.comments.push_back(squeezed(to_utf8(node.inside().text())));
    if (node.is(NodeKind::nag) && node.text().starts_with('$')) contents.nags.emplace_back(node.text());
    if (node.is(NodeKind::variation)) add_line(node, contents);
  }
}

bool is_same_move(const Contents::Move& was, const Contents::Move& is) {
  const MoveSpelling& one = was.spelling;
  const MoveSpelling& other = is.spelling;
  const bool keeps_signs = (was.check_sign == 0 || is.check_sign == was.check_sign || is.check_sign == '#') &&
                           (!one.head.captures || other.head.captures);
  if (!keeps_signs || was.is_in_variation != is.is_in_variation || was.ply.side() != is.ply.side() ||
      was.garbled != is.garbled)
    return false;
  // In coordinates a move names no piece, and castling is a move of the king.
  if (one.names_its_square() && other.kind != MoveKind::normal) return true;
  const bool is_same_piece = std::max(one.head.piece, Piece::pawn) == std::max(other.head.piece, Piece::pawn) ||
                             (one.head.piece == Piece::none && one.names_its_square());
  return one.kind == other.kind && one.to_file == other.to_file && one.to_rank == other.to_rank &&
         one.promotion == other.promotion && is_same_piece;
}

}  // namespace

std::vector<Contents> contents_of(std::string_view pgn, const ParseOptions& options) {
  std::vector<Contents> all;
  TreeBuilder builder([&](const Tree& tree) {
    Contents& contents =
        all.emplace_back(Contents{.game = tree.game, .text = squeezed(to_utf8(tree.game.span.text()))});
    for (const Tag& tag : tree.tags) {
      std::string name = to_utf8(tag.name.text());
      for (char& byte : name) byte = is_upper(byte) ? static_cast<char>(byte | 0x20) : byte;
      contents.tags[name] = is_read_by_the_parser(name) ? "" : squeezed(unescaped(tag.value));
    }
    add_line(tree.root(), contents);
  });
  const Text text(pgn);
  Batch batch;
  parse(text, text.all(), options, batch, builder);
  return all;
}

void require_nothing_lost(const Contents& was, const Contents& is) {
  require(is.game.plies == was.game.plies, "a game keeps its plies");
  require(is.game.outcome == was.game.outcome || was.game.outcome == Outcome::missing, "a game keeps its result");
  require(is.game.valid || !was.game.valid, "a sound game stays sound");
  require(std::includes(is.tags.begin(), is.tags.end(), was.tags.begin(), was.tags.end()), "every tag stays");
  require(std::equal(was.moves.begin(), was.moves.end(), is.moves.begin(), is.moves.end(), is_same_move),
          "every move stays, with its side and its signs");
  std::size_t at = 0;
  for (const std::string& comment : was.comments) {
    at = is.text.find(comment, at);
    require(at != std::string::npos, "every comment stays, in order");
    at += comment.size();
  }
  for (const std::string& nag : was.nags) require(is.text.find(nag) != std::string::npos, "every NAG stays");
}

}  // namespace pgncheck::test
