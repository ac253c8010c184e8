#pragma once

// What a game's main line can be asked to reach. A constructor reads `value`, a part of `query`, or throws QueryError.

#include "parser/board.h"

namespace pgncheck {

// An answer that may only be what is assumed where the game does not tell.
struct Judgement {
  bool holds = false;
  bool is_sure = false;
};

struct MainLine {
  std::span<const Tag> tags;
  std::span<const ListedMove> moves;
  bool is_whole;  // none of its moves is garbled
};

// Fields that its FEN leaves out fit any game, and its two counters never matter.
class WantedPosition {
 public:
  WantedPosition(std::string_view query, std::string_view value);

  Judgement judge(const MainLine& line) const;
  bool is(const chess::Position& position) const;
  bool is_out_of_reach(const chess::Position& position) const;

 private:
  chess::Position wanted_;
  std::size_t fields_;
};

// "KRP*-KRP*"
class WantedMaterial {
 public:
  WantedMaterial(std::string_view query, std::string_view value);

  Judgement judge(const MainLine& line) const;
  bool is(const chess::Position& position) const;
  bool is_out_of_reach(const chess::Position& position) const;

 private:
  struct Men {
    int least = 0;
    bool may_be_more = false;
    chess::Bitboard banned = chess::every_square;  // no square, unless there may be none of them
  };
  using Army = std::array<Men, chess::all_pieces.size()>;

  static Army read_army(std::string_view query, std::string_view letters);

  std::array<Army, 2> armies_;
};

// "Kg1 Nf5 kg8"
class WantedSquares {
 public:
  WantedSquares(std::string_view query, std::string_view value);

  Judgement judge(const MainLine& line) const;
  bool is(const chess::Position& position) const;
  bool is_out_of_reach(const chess::Position& position) const;

 private:
  std::array<chess::Bitboard, 2> by_side_{};
  std::array<chess::Bitboard, chess::all_pieces.size()> by_piece_{};
};

struct WantedEnding {
  chess::Ending ending;

  Judgement judge(const MainLine& line) const;
};

// "1. e4 c5", with or without numbers, in any spelling with English letters.
class WantedMoves {
 public:
  WantedMoves(std::string_view query, std::string_view value);

  Judgement judge(const MainLine& line) const;
  // Where they lead from the usual start, if they can be played from there.
  std::optional<chess::Position> end() const;

 private:
  Judgement judge_on_board(const MainLine& line) const;

  std::vector<PackedSpelling> moves_;
  std::optional<Side> first_side_;
};

}  // namespace pgncheck
