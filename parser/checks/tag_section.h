#pragma once

#include <array>

#include "lexer/tags/tag_lines.h"
#include "parser/board.h"
#include "parser/checks/fen_tag.h"

namespace pgncheck {

// The tags of the current game: stores them, finds repeated ones, and acts on Result, FEN and Variant.
class TagSection {
 public:
  explicit TagSection(Context& context) : context_(context), tags_(context.batch.tags) {}

  void open() {
    first_serial_ = next_serial_;
    may_repeat_ = false;
  }

  [[gnu::always_inline]] void add(Tag tag) {
    std::uint32_t& last = last_serial_[name_slot(load<std::uint64_t>(tag.name.begin), tag.name.size())];
    may_repeat_ |= last >= first_serial_;
    last = next_serial_++;
    tags_.push_back(
        {{tag.name.begin, tag.name.end}, {tag.value.begin, tag.value.end}, {tag.whole.begin, tag.whole.end}});
  }

  // Checks the tags as a whole, and returns the first move.
  Ply close();

  // Under --legal, a board with the starting position, unless the game cannot be replayed.
  Board* set_up_board();

 private:
  static constexpr int slot_bits = 11;

  // A hash of a name's length and first eight bytes, in either case. A false match only costs a comparison.
  static constexpr std::size_t name_slot(std::uint64_t bytes, std::size_t size) {
    const std::uint64_t own = (bytes | 0x2020202020202020) << ((64 - 8 * std::min<std::size_t>(size, 8)) % 64);
    return ((own + size) * 0x9E3779B97F4A7C15) >> (64 - slot_bits);
  }

  // The last tag with this name, which has at most eight letters.
  const Tag* find(std::string_view name) const;
  void check_repeats();
  void find_variant();
  void choose_reading();

  Context& context_;
  std::vector<Tag>& tags_;
  const Tag* variant_tag_ = nullptr;
  chess::Variant variant_ = chess::Variant::standard;
  FenTag fen_;
  std::optional<Board> board_;
  // Tags are numbered through all games, so that the table need not be cleared for each.
  std::array<std::uint32_t, 1 << slot_bits> last_serial_{};
  std::uint32_t first_serial_ = 1;
  std::uint32_t next_serial_ = 1;
  bool may_repeat_ = false;
};

}  // namespace pgncheck
