#include "tests/support/old_books.h"

#include <algorithm>
#include <compare>
#include <map>

#include "parser/board.h"
#include "parser/chess/legal_moves.h"
#include "parser/parse.h"

namespace pgncheck::test {
namespace {

using Words = std::vector<std::string>;

class BookWriter {
 public:
  explicit BookWriter(const BookStyle& style) : style_(style) {
    for (chess::Square square = 0; square < 64; ++square) first_file_[square] = chess::file_of(square);
  }

  std::string write(const std::string& san) {
    const chess::Move move = move_of(san);
    const bool is_castling = chess::is_castling(move.kind);
    std::map<std::string, int> uses;
    for (const chess::Move each : chess::legal_moves(position_)) {
      // Others cannot be written alike.
      const bool is_near =
          position_.captures(each.piece, each.to) || chess::rank_of(each.to) == chess::rank_of(move.to);
      if (each.piece != move.piece || (!is_near && !is_castling)) continue;
      for (const std::string& form : forms_of(each)) ++uses[form];
    }
    const Words forms = forms_of(move);
    const auto only = std::ranges::find_if(forms, [&](const std::string& form) { return uses[form] == 1; });
    const bool may_be_vague = style_.is_careless && move.kind == MoveKind::normal;
    first_file_[move.to] = first_file_[move.from];
    if (is_castling) {
      const chess::Castling castling = position_.castling(position_.side_to_move(), move.kind);
      first_file_[castling.rook_to] = chess::file_of(castling.rook_from);
    }
    position_.make(move);
    return may_be_vague ? forms.front() : *only;
  }

 private:
  chess::Move move_of(const std::string& san) const {
    const Text text(san);
    return position_.resolve(pattern_of(read_move(text, text.begin(), {}).value_or(ReadMove()).spelling))
        .value_or(chess::Move());
  }

  std::string letter(Piece piece) const {
    if (style_.is_spanish) return {" PCATDR"[chess::index(piece)]};
    return piece == Piece::knight && style_.writes_kt ? "Kt" : std::string{" PNBRQK"[chess::index(piece)]};
  }

  std::string gap() const { return style_.is_spaced ? " " : ""; }
  // Spanish has all its names the other way round.
  std::string qualified(const std::string& by, const std::string& name) const {
    return style_.is_spanish ? name + gap() + by : by + gap() + name;
  }

  Words files_of(chess::Square square) const {
    constexpr Piece home[] = {Piece::rook, Piece::knight, Piece::bishop, Piece::queen,
                              Piece::king, Piece::bishop, Piece::knight, Piece::rook};
    const unsigned file = chess::file_of(square);
    if (file == 3 || file == 4) return {letter(home[file])};
    return {letter(home[file]), qualified(letter(file < 4 ? Piece::queen : Piece::king), letter(home[file]))};
  }

  Words squares_of(chess::Square square) const {
    Words names = files_of(square);
    for (std::string& name : names) name = qualified(name, rank_of(square));
    return names;
  }

  std::string rank_of(chess::Square square) const {
    return std::to_string(chess::own_rank(position_.side_to_move(), chess::rank_of(square)) + 1);
  }

  Words names_of(chess::Square square, Side side) const {
    const Piece piece = position_.piece_on(square);
    Words names{letter(piece)};
    const chess::Bitboard others = position_.pieces(side, piece) ^ chess::bit(square);
    if (piece == Piece::pawn) {
      for (const std::string& file : files_of(square)) names.push_back(qualified(file, letter(piece)));
    } else if (piece != Piece::queen && others != 0 && !chess::several(others) && !has_promoted_) {
      const auto by_origin = first_file_[square] <=> first_file_[chess::first(others)];
      const auto by_place = chess::file_of(square) <=> chess::file_of(chess::first(others));
      const auto order = style_.naming == Naming::by_origin ? by_origin : by_place;
      if (std::is_neq(order) && (style_.naming != Naming::where_both_agree || by_origin == by_place))
        names.push_back(qualified(letter(std::is_lt(order) ? Piece::queen : Piece::king), letter(piece)));
    }
    names.push_back(letter(piece) + "(" + rank_of(square) + ")");
    for (const std::string& place : squares_of(square)) names.push_back(letter(piece) + "(" + place + ")");
    return names;
  }

  Words castling_forms(bool is_short) const {
    if (style_.is_spanish) return {is_short ? "O-O" : "O-O-O"};
    return {"Castles", is_short ? "Castles KR" : "Castles QR"};
  }

  Words normal_forms(chess::Move move) const {
    const Side us = position_.side_to_move();
    Words forms;
    const bool is_en_passant = position_.is_en_passant(move.piece, move.to);
    const bool captures = position_.captures(move.piece, move.to);
    const std::string joint = captures ? gap() + "x" + gap() : style_.is_spanish ? gap() : gap() + "-" + gap();
    const std::string end = is_en_passant                   ? (style_.is_spanish ? " a.p." : " e.p.")
                            : move.promotion != Piece::none ? "(" + letter(move.promotion) + ")"
                                                            : "";
    for (const std::string& mover : names_of(move.from, us)) {
      for (const std::string& target :
           captures ? names_of(is_en_passant ? chess::behind(us, move.to) : move.to, chess::opponent(us))
                    : squares_of(move.to))
        forms.emplace_back(mover).append(joint).append(target).append(end);
    }
    return forms;
  }

  // The shortest first.
  Words forms_of(chess::Move move) {
    has_promoted_ |= position_.promotes(move.piece, move.to);
    Words forms =
        chess::is_castling(move.kind) ? castling_forms(move.kind == MoveKind::short_castle) : normal_forms(move);
    std::ranges::stable_sort(forms, {}, &std::string::size);
    const chess::Position after = position_.after(move);
    const char* const sign = after.is_checkmate() ? " mate"
                             : !after.in_check()  ? ""
                             : style_.is_spanish  ? "+"
                             : style_.writes_kt   ? " ch"
                                                  : "ch";
    for (std::string& form : forms) form += style_.marks_checks ? sign : "";
    return forms;
  }

  BookStyle style_;
  chess::Position position_;
  std::array<unsigned, 64> first_file_{};  // of the man on each square
  bool has_promoted_ = false;
};

}  // namespace

BookStyle BookStyle::chosen_by(std::mt19937& random) {
  const auto one_in = [&](unsigned count) { return random() % count == 0; };
  return {one_in(2), one_in(3), one_in(2), !one_in(4), static_cast<Naming>(random() % 3)};
}

std::string as_in_old_book(const Moves& game, const BookStyle& style) {
  BookWriter writer(style);
  Moves written;
  for (const std::string& san : game) written.push_back(writer.write(san));
  return movetext(written);
}

Moves random_game(std::mt19937& random, std::size_t most_plies) {
  Moves game;
  for (chess::Position position; game.size() < most_plies && position.has_legal_move();) {
    const std::vector<chess::Move> legal = chess::legal_moves(position);
    const chess::Move move = legal[random() % legal.size()];
    game.push_back(chess::san(position, move));
    position.make(move);
  }
  return game;
}

BookReading read_back(const Moves& game, const BookStyle& style) {
  const Text text(as_in_old_book(game, style));
  ParseOptions options{.reading = {.language = find_language(style.is_spanish ? "es" : "en"), .descriptive = true},
                       .finds_repairs = false};
  if (!style.marks_checks) options.policy.apply("no-check-sign");
  TreeBuilder builder;
  Batch batch;
  parse(text, text.all(), options, batch, builder);
  const Tree& tree = builder.tree();
  Moves read;
  for (const TreeNode& node : Children(tree.root())) {
    if (node.is(NodeKind::move) && tree.after(node) != nullptr)
      read.push_back(
          chess::san(*tree.before(node), tree.before(node)->resolve(pattern_of(node.move)).value_or(chess::Move())));
  }
  return {read == game, !batch.diagnostics.empty()};
}

}  // namespace pgncheck::test
