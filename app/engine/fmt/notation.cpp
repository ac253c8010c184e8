#include "app/engine/fmt/notation.h"

#include "app/engine/meaning/meaning.h"
#include "lexer/tags/tag_values.h"
#include "parser/board.h"
#include "parser/chess/names.h"

namespace pgncheck {
namespace {

std::string_view figurine_of(Piece piece) {
  constexpr chess::PieceLetters figurines = {"♙", "♘", "♗", "♖", "♕", "♔"};
  return figurines[chess::index(piece) - 1];
}

// The number that a text ends with, as "12." or "12 ...".
std::optional<Ply> number_before(std::string_view text) {
  int dots = 0;
  while (!text.empty() && (text.back() == '.' || is_blank(text.back()) || text.ends_with("…"))) {
    dots += text.back() == '.' ? 1 : is_blank(text.back()) ? 0 : 3;
    text.remove_suffix(text.ends_with("…") ? std::string_view("…").size() : 1);
  }
  const std::size_t start = text.find_last_not_of("0123456789") + 1;
  const std::optional<std::uint32_t> number = read_count(text.substr(start));
  if (!number || (start > 0 && (is_letter(text[start - 1]) || text[start - 1] == '$'))) return std::nullopt;
  return Ply(*number, dots > 1 ? Side::black : Side::white);
}

// Follows the numbered moves of a comment on a board.
class MentionedLine {
 public:
  explicit MentionedLine(const CommentPlace& place) : place_(place) {}

  // The position before the next move, which has `gap` before it; or null.
  const chess::Position* position_after(std::string_view gap) {
    const std::optional<Ply> number = number_before(gap);
    if (!number) {
      if (gap.find_first_not_of(" \t\r\n+#!?") != std::string_view::npos) position_.reset();
    } else if (!position_ || *number != next_) {
      const chess::Position* const start = *number == place_.next          ? place_.after
                                           : number->next() == place_.next ? place_.before
                                                                           : nullptr;
      position_ = start != nullptr ? std::optional(*start) : std::nullopt;
      next_ = *number;
    }
    return position_ ? &*position_ : nullptr;
  }

  void play(const MoveSpelling& move) {
    if (position_ && !position_->play(pattern_of(move)).legal) position_.reset();
    next_ = next_.next();
  }

 private:
  const CommentPlace& place_;
  std::optional<chess::Position> position_;
  Ply next_;
};

std::string respelled_mention(const TreeNode& word, const chess::Position* position, const Language& language,
                              Notation notation) {
  const bool is_normal = position != nullptr && word.move.kind == MoveKind::normal;
  const std::optional<chess::Move> meant = is_normal ? position->resolve(pattern_of(word.move)) : std::nullopt;
  Piece piece = word.move.head.piece;
  std::string text = mention_in(word, language);
  if (meant && meant->kind == MoveKind::normal) {
    if (names_origins(notation))
      return spell_with_origin(*position, *meant, word.move.head.captures, language, notation);
    if (notation != Notation::as_usual && word.move.names_its_square()) {
      chess::MovePattern san = position->canonical_pattern(*meant);
      san.capture = word.move.head.captures;
      piece = san.piece;
      text = chess::spell(san, letters_of(language));
    }
  }
  // In prose, a figurine is read only at the start of a move.
  return notation == Notation::figurine && piece > Piece::pawn ? text.replace(0, 1, figurine_of(piece)) : text;
}

}  // namespace

std::string spell_with_origin(const chess::Position& position, chess::Move move, bool captures,
                              const Language& language, Notation notation) {
  if (move.kind != MoveKind::normal) return chess::spell(position.canonical_pattern(move), letters_of(language));
  const bool is_long = notation == Notation::long_algebraic;
  std::string text(is_long && move.piece != Piece::pawn ? 1 : 0, language.letter(move.piece));
  text.append(chess::square_name(move.from)).append(captures ? "x" : is_long ? "-" : "") += chess::square_name(move.to);
  if (move.promotion != Piece::none) text += {'=', language.letter(move.promotion)};
  return text;
}

std::string with_figurines(std::string_view move, const Language& language) {
  std::string text;
  for (const char byte : move) {
    const Piece piece = language.piece(byte);
    text += piece == Piece::none ? std::string_view(&byte, 1) : figurine_of(piece);
  }
  return text;
}

void respell_mentions(const TreeNode& comment, const CommentPlace& place, const Language& language, Notation notation,
                      std::vector<Fix>& edits) {
  MentionedLine line(place);
  const char* last_end = comment.span.begin;
  for (const TreeNode& word : Children(comment)) {
    if (!word.is(NodeKind::mention)) continue;
    const Span gap{std::exchange(last_end, word.span.end), word.span.begin};
    std::string text = respelled_mention(word, line.position_after(gap.text()), language, notation);
    line.play(word.move);
    // A figurine may touch its number, but a letter may not.
    if (!gap.empty() && is_digit(gap.end[-1]) && is_letter(text.front())) text.insert(0, " ");
    if (text != word.text()) edits.push_back({word.span, std::move(text), true});
  }
}

}  // namespace pgncheck
