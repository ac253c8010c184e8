#pragma once

// A parser for the core language, as a student might write it from the assignment alone. It shares no code with
// pgncheck, and it can be told to make one of the usual mistakes.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace pgncheck::test {

enum class Mistake : std::uint8_t {
  none,
  // Tags
  tags_required,
  name_of_letters_only,
  name_of_ascii_only,
  no_escapes,
  escape_only_quotes,
  value_must_have_text,
  value_ends_at_bracket,
  value_spans_lines,
  tag_need_not_end_line,
  counts_x_in_tags,
  // Comments
  comments_do_not_nest,
  only_one_kind_nests,
  any_closer_will_do,
  inner_closers_unchecked,
  open_comment_ends_at_end,
  comment_on_one_line,
  comment_must_have_text,
  comment_runs_into_next_game,
  no_parentheses,
  shallow_stack,
  ignores_comments,
  ignores_inner_comments,
  counts_every_x,
  splits_comments_at_spaces,
  finds_moves_inside_words,
  any_number_of_comments,
  no_comment_after_reply,
  result_ends_comment,
  // Numbers
  numbers_unchecked,
  numbers_only_increase,
  first_number_unchecked,
  reply_number_unchecked,
  reply_number_needs_comment,
  one_digit_numbers,
  any_dots,
  space_after_number_required,
  reply_always_optional,
  reply_always_required,
  turn_required,
  // Moves
  no_castling,
  short_castling_first,
  no_promotion,
  promotion_to_anything,
  no_disambiguation,
  capture_needs_origin,
  no_letter_for_pawn,
  any_digit_is_rank,
  any_letter_is_file,
  no_mate_sign,
  one_character_glyphs,
  signs_in_any_order,
  skips_unknown_characters,
  // Results and files
  no_draws,
  result_optional,
  star_is_result,
  no_stop_after_result,
  ascii_only,
  only_first_game,
  count_not_reset,
  number_not_reset,
  empty_file_is_fine,
  return_is_no_blank,
  needs_final_line_end,
  last = needs_final_line_end,
};

// The capture count of each game, or nothing if it rejects the text.
std::optional<std::vector<std::uint64_t>> student_parse(std::string_view text, Mistake mistake = Mistake::none);

}  // namespace pgncheck::test
