#include "tests/support/miscopy.h"

#include "parser/board.h"
#include "parser/parse.h"

namespace pgncheck::test {
namespace {

std::size_t pick(std::size_t count, std::mt19937& random) { return random() % count; }

char other_than(char written, std::string_view choices, std::mt19937& random) {
  char chosen = written;
  while (chosen == written) chosen = choices[pick(choices.size(), random)];
  return chosen;
}

char next_to(char line, char first, std::mt19937& random) {
  const bool goes_up = line == first || (line != first + 7 && pick(2, random) == 0);
  return static_cast<char>(line + (goes_up ? 1 : -1));
}

chess::Position position_before(const Moves& game, std::size_t index) {
  chess::Position position;
  for (std::size_t each = 0; each < index; ++each) {
    const Text text(game[each]);
    position.play(pattern_of(read_move(text, text.begin(), {})->spelling));
  }
  return position;
}

// The move unchanged, if it has no room for this slip.
std::string with_slip(const Moves& game, std::size_t index, Slip slip, std::mt19937& random) {
  std::string move = game[index];
  if (move.front() == 'O') {
    if (slip != Slip::castling) return move;
    return move.starts_with("O-O-O") ? move.erase(3, 2) : move.insert(3, "-O");
  }
  const std::size_t rank = move.find_last_of("12345678");
  const std::size_t named = is_upper(move.front()) ? rank - 2 - (move[rank - 2] == 'x' ? 1 : 0) : 0;
  switch (slip) {
    case Slip::next_file: move[rank - 1] = next_to(move[rank - 1], 'a', random); break;
    case Slip::next_rank: move[rank] = next_to(move[rank], '1', random); break;
    case Slip::any_file: move[rank - 1] = other_than(move[rank - 1], "abcdefgh", random); break;
    case Slip::any_rank: move[rank] = other_than(move[rank], "12345678", random); break;
    case Slip::mirrored_rank: move[rank] = static_cast<char>('1' + '8' - move[rank]); break;
    case Slip::piece:
      if (is_upper(move.front())) move.front() = other_than(move.front(), "NBRQK", random);
      break;
    case Slip::no_disambiguation: move.erase(1, named); break;
    case Slip::other_twin: {
      if (named == 0) break;
      const chess::Position position = position_before(game, index);
      const Text text(move);
      const chess::MovePattern pattern = pattern_of(read_move(text, text.begin(), {})->spelling);
      chess::Move twin = *position.resolve(pattern);
      twin.from = chess::first(position.movers(twin.piece, twin.to) ^ chess::bit(twin.from));
      return chess::spell(position.canonical_pattern(twin)) + move.substr(rank + 1);
    }
    default: break;
  }
  return move;
}

bool miscopy_one(const Moves& game, Moves& copy, Slip slip, std::mt19937& random) {
  for (int tries = 0; tries < 200; ++tries) {
    const std::size_t index = pick(game.size(), random);
    if (copy[index] != game[index]) continue;
    copy[index] = with_slip(game, index, slip, random);
    if (copy[index] != game[index]) return true;
  }
  return false;
}

}  // namespace

std::string movetext(const Moves& moves) {
  std::string text;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (index % 2 == 0) text += std::to_string(index / 2 + 1) + ". ";
    if (!moves[index].empty()) text += moves[index] + " ";
  }
  return text + "*\n";
}

std::optional<std::string> miscopied(const Moves& game, Slip slip, std::mt19937& random) {
  if (game.size() < 10) return std::nullopt;
  Moves copy = game;
  const auto at = copy.begin() + static_cast<std::ptrdiff_t>(pick(game.size() - 3, random));
  const auto any_slip = [&] { return static_cast<Slip>(pick(static_cast<std::size_t>(Slip::other_twin) + 1, random)); };
  switch (slip) {
    case Slip::left_out: copy.erase(at); break;
    case Slip::left_out_in_place: at->clear(); break;
    case Slip::written_twice: copy.insert(at, std::string(*at)); break;
    case Slip::exchanged: std::iter_swap(at, at + 1 + static_cast<std::ptrdiff_t>(pick(2, random))); break;
    case Slip::lost_turn: copy.erase(at, at + 2); break;
    case Slip::two_slips:
      for (int count = 0; count < 2; ++count) {
        if (!miscopy_one(game, copy, any_slip(), random)) return std::nullopt;
      }
      break;
    default:
      if (!miscopy_one(game, copy, slip, random)) return std::nullopt;
  }
  return movetext(copy);
}

std::vector<Moves> legal_games(std::string_view pgn) {
  std::vector<Moves> games;
  TreeBuilder builder([&](const Tree& tree) {
    if (!tree.game.valid || !tree.game.replayed || *tree.before(tree.root()) != chess::Position()) return;
    Moves& moves = games.emplace_back();
    for (const TreeNode& node : Children(tree.root())) {
      if (!node.is(NodeKind::move)) continue;
      const chess::Position& before = *tree.before(node);
      moves.push_back(chess::san(before, *before.resolve(pattern_of(node.move))));
    }
    if (std::count(moves.begin(), moves.end(), "--") > 0) games.pop_back();
  });
  const Text text(pgn);
  Batch batch;
  parse(text, text.all(), {.legal = true, .finds_repairs = false}, batch, builder);
  return games;
}

}  // namespace pgncheck::test
