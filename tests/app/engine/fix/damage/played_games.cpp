#include "tests/app/engine/fix/damage/played_games.h"

#include <fmt/format.h>

#include <algorithm>

#include "parser/chess/fen.h"
#include "parser/chess/legal_moves.h"
#include "parser/chess/san.h"

namespace pgncheck::test {
namespace {

class GameMaker {
 public:
  explicit GameMaker(std::mt19937& random) : random_(random) {}

  std::string make() {
    chess::Position position;
    const bool has_fen = one_in(8);
    for (auto skipped = has_fen ? 8 + random_() % 8 : 0; skipped > 0; --skipped) {
      if (!chess::legal_moves(position).empty()) position.make(choose_move(position));
    }
    const std::string fen = chess::write_fen(position);
    const int plies = write_line(position, static_cast<int>(30 + random_() % 30), 0);
    const std::string result = position.outcome() != Outcome::missing ? std::string(outcome_text(position.outcome()))
                                                                      : pick({"1-0", "0-1", "1/2-1/2", "*"});
    write(result);
    std::string tags = fmt::format(
        "[Event \"{}\"]\n[Site \"?\"]\n[Date \"2021.03.{}\"]\n[Round \"{}\"]\n[White \"{}\"]\n[Black \"Birch\"]\n"
        "[Result \"{}\"]\n",
        pick({"Harbour Cup", "Club night 3", R"(The \"Fog\" Open)"}), 10 + random_() % 20, 1 + random_() % 9,
        pick({"Quill, Ada", "Müller, J."}), result);
    if (has_fen) tags += fmt::format("[SetUp \"1\"]\n[FEN \"{}\"]\n", fen);
    if (one_in(2)) tags += fmt::format("[PlyCount \"{}\"]\n", plies);
    std::string game = (has_fen || !one_in(10) ? tags + "\n" : "") + moves_ + "\n\n";
    if (!one_in(5)) return game;
    std::string with_returns;
    for (const char byte : game) with_returns += byte == '\n' ? "\r\n" : std::string(1, byte);
    return with_returns;
  }

 private:
  enum class Manner : std::uint8_t { database, server, annotator, typist };

  bool one_in(unsigned count) { return random_() % count == 0; }
  std::string pick(std::initializer_list<const char*> from) { return from.begin()[random_() % from.size()]; }

  // As people do, it prefers to capture, and to go on with a piece that it has moved.
  chess::Move choose_move(const chess::Position& position) {
    const std::vector<chess::Move> moves = chess::legal_moves(position);
    const auto appeal = [&](chess::Move each) {
      return (position.captures(each.piece, each.to) ? 2 : 0) + (std::ranges::count(reached_, each.from) > 0 ? 1 : 0) -
             (each.piece == Piece::king ? 1 : 0);
    };
    chess::Move move = moves[random_() % moves.size()];
    for (int tries = 0; tries < 4; ++tries) {
      const chess::Move other = moves[random_() % moves.size()];
      if (appeal(other) > appeal(move)) move = other;
    }
    reached_.push_back(move.to);
    return move;
  }

  void write(std::string_view words, bool starts_turn = false) {
    for (std::size_t at = 0; at < words.size();) {
      const std::string_view word = words.substr(at, words.find(' ', at) - at);
      const std::size_t column = moves_.size() - (moves_.rfind('\n') + 1);
      const bool breaks =
          manner_ == Manner::typist ? starts_turn && at == 0 : manner_ != Manner::server && column + word.size() >= 79;
      if (!moves_.empty() && !moves_.ends_with('(') && word != ")") moves_ += breaks ? '\n' : ' ';
      moves_ += word;
      at += word.size() + 1;
    }
  }

  // Says whether it wrote a comment or a variation.
  bool write_notes(const chess::Position& before, int depth) {
    if (manner_ == Manner::server) write(fmt::format("{{ [%clk 0:02:{}] }}", 10 + random_() % 50));
    if (manner_ != Manner::annotator) return manner_ == Manner::server;
    if (one_in(12)) write(pick({"$1", "$14", "$6"}));
    const std::size_t size = moves_.size();
    if (one_in(8)) {
      const std::string move = chess::san(before, choose_move(before));
      write(pick({"{A quiet move.}", "{White has the better game}", "{+0.35/12}", "{Why not (as in 1921) castle?}",
                  ("{" + move + " is better}").c_str(), ("{and not " + move + "}").c_str()}));
    }
    if (depth < 2 && one_in(8)) {
      write("(");
      chess::Position other = before;
      write_line(other, static_cast<int>(1 + random_() % 5), depth + 1);
      write(")");
    }
    return moves_.size() > size;
  }

  int write_line(chess::Position& position, int most, int depth) {
    int plies = 0;
    for (bool follows_move = false; plies < most && position.has_legal_move(); ++plies) {
      const bool is_white = position.side_to_move() == Side::white;
      if (is_white || !follows_move) write(std::to_string(position.move_number()) + (is_white ? "." : "..."), is_white);
      const chess::Position before = position;
      const chess::Move move = choose_move(before);
      write(chess::san(before, move));
      position.make(move);
      follows_move = !write_notes(before, depth);
    }
    return plies;
  }

  std::mt19937& random_;
  Manner manner_ = static_cast<Manner>(std::array{0, 0, 1, 2, 2, 2, 3}[random_() % 7]);
  std::string moves_;
  std::vector<chess::Square> reached_;
};

}  // namespace

std::string played_game(std::mt19937& random) { return GameMaker(random).make(); }

}  // namespace pgncheck::test
