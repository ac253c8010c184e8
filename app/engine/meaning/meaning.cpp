#include "app/engine/meaning/meaning.h"

#include "lexer/fences.h"
#include "lexer/tags/tag_lines.h"
#include "lexer/tags/tag_values.h"
#include "parser/batch.h"
#include "parser/board.h"
#include "parser/checks/fen_tag.h"
#include "parser/chess/illegal_move.h"
#include "parser/nags.h"

namespace pgncheck {
namespace {

// What each byte becomes; and, in the next bit, whether it is kept.
constexpr std::array<std::uint16_t, 256> kept_bytes = [] {
  std::array<std::uint16_t, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte)
    table[byte] = is_blank(static_cast<char>(byte)) ? 0
                                                    : static_cast<std::uint16_t>(0x100 | (byte == '{'   ? '('
                                                                                          : byte == '}' ? ')'
                                                                                                        : byte));
  return table;
}();

// Text without white space and with one kind of bracket, since programs break lines and nest comments in many ways.
class Words {
 public:
  Words& operator<<(std::string_view text) {
    if (bytes_.size() < size_ + text.size()) bytes_.resize(2 * (size_ + text.size()));
    char* out = bytes_.data() + size_;
    unsigned bits = 0;
    for (const char byte : text) {
      const unsigned kept = kept_bytes[byte_at(&byte)];
      *out = static_cast<char>(kept);
      out += kept >> 8;
      bits |= byte_at(&byte);
    }
    size_ = out - bytes_.data();
    is_ascii_ &= bits < 0x80;
    return *this;
  }

  bool empty() const { return size_ == 0; }

  Hash take() {
    const std::string_view text(bytes_.data(), std::exchange(size_, 0));
    return std::exchange(is_ascii_, true) ? hash_of(text) : hash_of(to_utf8(text));
  }

 private:
  std::string bytes_;
  std::size_t size_ = 0;
  bool is_ascii_ = true;
};

// The squares that it changes tell a move, and those of the kings tell castling from a rook's move.
Step step_on(const Board& board, Piece promotion) {
  const chess::Position& before = board.before_last_move();
  const chess::Position& after = board.position();
  if (before.is_variant()) return static_cast<Step>(hash_of_position(after));
  const Side side = before.side_to_move();
  const Hash kind = 2 * chess::index(promotion) + (before.king(side) == after.king(side) ? 0 : 1);
  return static_cast<Step>(hash_with(hash_with(kind, 0), before.pieces(side) ^ after.pieces(side)));
}

Step step_as_written(const MoveSpelling& move) {
  MoveSpelling plain{.kind = move.kind};
  if (move.kind == MoveKind::normal || move.kind == MoveKind::drop) {
    plain = move;
    plain.head = {std::max(move.head.piece, Piece::pawn), move.head.from_file, move.head.from_rank};
  }
  return static_cast<Step>(hash_with(0, load<std::uint64_t>(&plain)));
}

class MeaningReader {
 public:
  MeaningReader(const Text& text, const Tree& tree, const Omitted& omitted)
      : text_(text), tree_(tree), omitted_(omitted) {}

  // Without its moves and notes, unless it is `whole`.
  Meaning read(bool whole = true) {
    if (tree_.game.outcome != Outcome::missing) made_.result = tree_.game.outcome;
    for (const Tag& tag : tree_.tags) read_tag(tag);
    Walk main{.board = Board::at_start(tree_.tags)};
    made_.start = main.board ? hash_of_position(main.board->position()) : hash_of_unplayable_start();
    if (!whole) return std::move(made_);
    if (omitted_.board) main.board.reset();
    made_.moves.reserve(tree_.game.plies);
    read_line(tree_.root(), main);
    return std::move(made_);
  }

 private:
  enum class Note : std::uint8_t { text, nag, move, result_tag };

  // How far a line has come. A place is the hash of the moves that lead to it.
  struct Walk {
    std::optional<Board> board;
    Hash place = 0;
    Hash place_before_last = 0;
    const TreeNode* last = nullptr;
    bool awaits_move = true;
    std::vector<Hash> early_nags;  // of the move that it awaits
  };

  void add(Note kind, Hash place, Hash what) {
    made_.notes.push_back(hash_with(place * 4 + static_cast<Hash>(kind), what));
  }

  void read_tag(const Tag& tag) {
    const std::string_view name = tag.name.text();
    const std::string_view value = tag.value.text();
    if (is_unknown_value(value) || (is_same_name(name, "SetUp") && value == "1") ||
        (omitted_.tags && omitted_.tags(name)))
      return;
    const Outcome said = is_same_name(name, "Result") ? read_result_value(text_, tag.value).outcome : Outcome::missing;
    if (said != Outcome::missing) {
      if (tree_.game.outcome == Outcome::missing) made_.result = said;
      if (said != made_.result && said != Outcome::unfinished) add(Note::result_tag, 0, static_cast<Hash>(said));
      return;
    }
    if (is_same_name(name, "FEN")) {
      prose_ << mended_fen(unescaped(tag.value));
    } else if (value.find('\\') != std::string_view::npos) {
      prose_ << unescaped(tag.value);
    } else {
      prose_ << value;
    }
    Hash hash = prose_.take();
    for (const char letter : name) hash = 31 * hash + (byte_at(&letter) | 0x20);
    made_.tags += hash_with(hash, 0);
  }

  Hash hash_of_unplayable_start() {
    for (const std::string_view name : {"Variant", "FEN"}) {
      const Tag* const tag = find_tag(tree_.tags, name);
      if (tag != nullptr)
        prose_ << (name == "FEN" ? mended_fen(unescaped(tag->value)) : case_folded(unescaped(tag->value)));
    }
    return prose_.take();
  }

  void read_line(const TreeNode& line, Walk& walk) {
    const std::size_t first_note = made_.notes.size();
    for (const TreeNode& node : Children(line)) {
      if (node.is(NodeKind::move) || (node.is_move() && line.is(NodeKind::game))) {
        read_move(node, line, walk, first_note);
      } else if (node.is(NodeKind::number)) {
        walk.awaits_move = true;
      } else if (node.is(NodeKind::variation)) {
        read_variation(node, walk);
      } else if (!is_nag(node)) {
        read_text(node, walk.place);
      } else if (!omitted_.nags) {
        for_each_nag(node, [&](std::string_view nag, std::string_view /*glyph*/) {
          walk.awaits_move ? walk.early_nags.push_back(hash_of(nag)) : add(Note::nag, walk.place, hash_of(nag));
        });
      }
    }
    place_early_nags(walk);
  }

  void read_move(const TreeNode& move, const TreeNode& line, Walk& walk, std::size_t first_note) {
    if (!move.is(NodeKind::move)) walk.board.reset();
    const Step step =
        move.is(NodeKind::move) ? play_step(walk.board, move.move) : static_cast<Step>((prose_ << move.text()).take());
    // What stands before the first move introduces this line, and no other from the same position.
    if (std::exchange(walk.last, &move) == nullptr) {
      for (Hash& note : std::span(made_.notes).subspan(first_note)) note = hash_with(note, step);
    }
    walk.place_before_last = std::exchange(walk.place, hash_with(walk.place, step));
    const Hash number = omitted_.numbers ? 0 : move.ply - Ply();
    line.is(NodeKind::game) ? made_.moves.push_back(step) : add(Note::move, walk.place, number);
    walk.awaits_move = false;
    place_early_nags(walk);
  }

  void place_early_nags(Walk& walk) {
    for (const Hash nag : walk.early_nags) add(Note::nag, walk.place, nag);
    walk.early_nags.clear();
  }

  void read_variation(const TreeNode& variation, const Walk& outer) {
    if (omitted_.variations) return;
    if (!variation.has_own_move()) return read_remark(variation, outer);
    const bool replaces_last = outer.last != nullptr && outer.last->ply == variation.ply;
    Walk walk{.place = replaces_last ? outer.place_before_last : outer.place};
    if (outer.board) walk.board.emplace(*outer.board, replaces_last);
    read_line(variation, walk);
  }

  // A variation without a move is only some text in the line around it.
  void read_remark(const TreeNode& variation, const Walk& outer) {
    for (const TreeNode& node : Children(variation)) {
      if (node.is(NodeKind::variation)) {
        read_variation(node, outer);
      } else if (node.is(NodeKind::number) || is_nag(node)) {
        if (node.is(NodeKind::number) || !omitted_.nags) add_text(node.span, outer.place);
      } else {
        read_text(node, outer.place);
      }
    }
  }

  void read_text(const TreeNode& node, Hash place) {
    switch (node.kind) {
      case NodeKind::comment: return add_text(node.inside(), place, &node);
      case NodeKind::command:
      case NodeKind::garbled_move:
      case NodeKind::skipped: return add_text(node.span, place);
      case NodeKind::escape_line:
        if (trimmed(node.text()) != written_fence) add_text({node.span.begin + 1, node.span.end}, place);
        return;
      case NodeKind::result:
        if (is_forfeit(node.text()) && made_.result != Outcome::double_forfeit) add_text(Span::of("forfeit"), place);
        return;
      default: return;
    }
  }

  void add_text(Span text, Hash place, const TreeNode* comment = nullptr) {
    if (omitted_.comments) return;
    for (const TreeNode* word = comment; word != nullptr && word != comment->next_sibling(); ++word) {
      if (omitted_.origins ? !word->is(NodeKind::mention) : !word->mentions_piece()) continue;
      part_commands_from({text.begin, word->span.begin}, place);
      MoveSpelling without_origin = word->move;
      without_origin.head = {.captures = word->move.head.captures};
      prose_ << (omitted_.origins ? spell(without_origin)
                                  : mention_in(*word, english).substr(word->move.head.piece == Piece::pawn ? 1 : 0));
      text.begin = word->span.end;
    }
    part_commands_from(text, place);
    if (!prose_.empty()) add(Note::text, place, prose_.take());
  }

  // Programs add commands to a comment and take them out, so each is a note of its own.
  void part_commands_from(Span text, Hash place) {
    for_each_stretch(
        text_, text, [&](Span prose) { prose_ << prose.text(); },
        [&](Span command) {
          if (!omitted_.clocks || !is_clock(command.text()))
            add(Note::text, place, (command_ << command.text()).take());
        });
  }

  const Text& text_;
  const Tree& tree_;
  const Omitted& omitted_;
  Words prose_;
  Words command_;
  Meaning made_;
};

// Tags are compared by their Meaning, and a number just before its move says nothing that the move does not.
const TreeNode* next_telling_node(const TreeNode* node, const TreeNode* end) {
  while (node != end &&
         (node->is(NodeKind::tag) || (node->is(NodeKind::number) && node + 1 != end && node[1].is(NodeKind::move))))
    ++node;
  return node;
}

bool are_written_alike(const Tree& tree, const Tree& other_tree) {
  const TreeNode* const end = tree.root().next_sibling();
  const TreeNode* const other_end = other_tree.root().next_sibling();
  for (const TreeNode *one = &tree.root() + 1, *other = &other_tree.root() + 1;; ++one, ++other) {
    one = next_telling_node(one, end);
    other = next_telling_node(other, other_end);
    if (one == end || other == other_end) return one == end && other == other_end;
    if (one->kind != other->kind || one->ply != other->ply) return false;
    if (one->is(NodeKind::comment)) {
      const std::string_view ours = trimmed(one->inside().text());
      const std::string_view theirs = trimmed(other->inside().text());
      if (ours != theirs && with_single_spaces(ours) != with_single_spaces(theirs)) return false;
      one += one->size - 1;
      other += other->size - 1;
    } else if (one->is(NodeKind::move) ? load<std::uint64_t>(&one->move) != load<std::uint64_t>(&other->move)
                                       : one->is_leaf() && (one->text() != other->text() || one->flaw != other->flaw)) {
      return false;
    }
  }
}

std::vector<Hash> sorted(std::vector<Hash> notes) {
  std::ranges::sort(notes);
  return notes;
}

}  // namespace

Hash hash_of_position(const chess::Position& position) {
  Hash hash = hash_with(position.pieces(Side::white), position.en_passant_target());
  if (position.is_variant()) {
    const chess::Tally& tally = position.tally();
    hash = hash_with(hash_with(hash, static_cast<Hash>(position.variant())), tally.promoted);
    for (const Side side : {Side::white, Side::black}) {
      for (const Piece piece : chess::all_pieces) hash = 31 * hash + tally.in_hand(side, piece);
      hash = hash_with(hash, tally.checks[chess::index(side)]);
    }
  }
  for (const Piece piece : chess::all_pieces) hash = hash_with(hash, position.pieces(piece));
  for (const Side side : {Side::white, Side::black}) {
    for (const MoveKind wing : chess::both_wings)
      hash = 2 * hash + (position.castling_right(side, wing) == chess::CastlingRight::held ? 1 : 0);
  }
  return hash_with(hash, chess::index(position.side_to_move()));
}

// The board goes on after an illegal move if it can, as the parser's does where a comment accepts that move.
Step play_step(std::optional<Board>& board, const MoveSpelling& move) {
  if (!board) return step_as_written(move);
  if (board->follow(PackedSpelling::of(move))) return step_on(*board, move.promotion);
  if (const auto forced = chess::after_illegal_move(board->before_last_move(), pattern_of(move))) {
    board->force(*forced);
  } else {
    board.reset();
  }
  return step_as_written(move);
}

bool Meaning::continues(const Meaning& other) const {
  return start == other.start && moves.size() >= other.moves.size() &&
         std::equal(other.moves.begin(), other.moves.end(), moves.begin());
}

bool Meaning::holds(const Meaning& other) const {
  return continues(other) && (other.result == result || other.result == Outcome::unfinished) &&
         (other.notes.empty() || notes == other.notes || std::ranges::includes(sorted(notes), sorted(other.notes)));
}

bool Meaning::operator==(const Meaning& other) const {
  return tags == other.tags && result == other.result && moves.size() == other.moves.size() &&
         notes.size() == other.notes.size() && holds(other);
}

Meaning meaning_of(const Text& text, const Tree& tree, const Omitted& omitted) {
  return MeaningReader(text, tree, omitted).read();
}

bool mean_the_same(const Text& text, const Tree& tree, const Text& other_text, const Tree& other_tree,
                   const Omitted& omitted) {
  const bool whole = tree.game.language != other_tree.game.language || !are_written_alike(tree, other_tree);
  return MeaningReader(text, tree, omitted).read(whole) == MeaningReader(other_text, other_tree, omitted).read(whole);
}

std::string with_single_spaces(std::string_view text) {
  std::string made(trimmed(text));
  char* out = made.data();
  bool follows_space = false;
  for (const char byte : made) {
    const bool is_space = is_blank_at(&byte);
    *out = is_space ? ' ' : byte;
    out += is_space && follows_space ? 0 : 1;
    follows_space = is_space;
  }
  made.resize(out - made.data());
  return made;
}

std::string mention_in(const TreeNode& mention, const Language& language) {
  const MoveSpelling& move = mention.move;
  Span middle = mention.span;
  std::string text;
  if (move.head.piece != Piece::none) {
    // Where the pawn has no letter the English one is read, but in Dutch that is the knight's.
    const char letter = language.letter(move.head.piece);
    if (letter != ' ' || language.piece('P') == Piece::none) text += letter != ' ' ? letter : 'P';
    middle.begin += decode(middle.begin, middle.end).size;
  }
  if (move.promotion == Piece::none) return text.append(middle.text());
  middle.end -= decode_before(middle.begin, middle.end).size;
  return text.append(middle.text()) + language.letter(move.promotion);
}

std::string_view name_of_command(std::string_view command) {
  return command.substr(2, command.find_first_of(" \t\r\n]") - 2);
}

bool is_clock(std::string_view command) {
  const std::string_view name = name_of_command(command);
  return name == "clk" || name == "emt" || name == "egt" || name == "mct" || name == "timestamp";
}

}  // namespace pgncheck
