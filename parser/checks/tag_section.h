#pragma once

#include <bitset>

#include "lexer/tag_lines.h"
#include "parser/context.h"

namespace pgncheck {

// The tags of the current game: stores them, finds repeated ones, and acts on Result, FEN and Variant.
class TagSection {
 public:
  explicit TagSection(Context& context) : context_(context), tags_(context.batch.tags) {}

  void open() {
    first_ = tags_.size();
    result_ = fen_ = variant_ = none;
    may_repeat_ = false;
    seen_.reset();
  }

  // At a tag: whether it starts the next game, because this one has nothing but tags.
  bool ends_here(std::uint32_t tags_so_far) {
    const char* const at = context_.game.tag = context_.token().span.begin;
    return tags_so_far >= 2 && at[-2] != ']' && !context_.text.has(at - 3, "]\r\n") && repeats_after_gap();
  }

  [[gnu::always_inline]] void add(Tag tag) {
    const std::string_view name = tag.name.text();
    // Three bytes and the length tell most names apart. A false match only costs a comparison.
    const std::uint32_t ends =
        byte_at(name.data()) | byte_at(name.data() + name.size() / 2) << 8 | byte_at(tag.name.end - 1) << 16;
    const std::size_t hash = ((ends + (static_cast<std::uint32_t>(name.size()) << 24)) * 0x9E3779B1U) >> 21;
    may_repeat_ |= seen_[hash];
    seen_[hash] = true;
    if (name.size() == 6 && context_.text.has(name.data(), "Result")) result_ = tags_.size();
    if (name.size() == 7 && context_.text.has(name.data(), "Variant")) variant_ = tags_.size();
    if (name.size() == 3 && is_fen(name)) fen_ = tags_.size();
    tags_.push_back(
        {{tag.name.begin, tag.name.end}, {tag.value.begin, tag.value.end}, {tag.whole.begin, tag.whole.end}});
  }

  // Checks the tags as a whole, and returns the first move.
  Ply close();

  // Under --legal, puts the starting position on `board` and returns it, unless the game cannot be replayed.
  Board* set_up(Board& board);

  const Tag* result_tag() const { return tag_at(result_); }

 private:
  static constexpr std::size_t none = ~std::size_t{0};

  static bool is_fen(std::string_view name) {
    return (name[0] | 0x20) == 'f' && (name[1] | 0x20) == 'e' && (name[2] | 0x20) == 'n';
  }

  const Tag* tag_at(std::size_t index) const { return index == none ? nullptr : &tags_[index]; }
  bool repeats_after_gap() const;
  void check_repeats();
  void choose_reading();
  Ply first_move(Span fen);

  Context& context_;
  std::vector<Tag>& tags_;
  std::size_t first_ = 0;
  std::size_t result_ = none;
  std::size_t fen_ = none;
  std::size_t variant_ = none;
  std::bitset<2048> seen_;  // hashes of names
  bool may_repeat_ = false;
};

}  // namespace pgncheck
