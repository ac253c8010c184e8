#pragma once

#include <cstddef>
#include <cstdint>

namespace pgncheck {

// One value for each entry of the catalogue, in its order.
enum class Code : std::uint8_t {
  // numbers
  move_number,
  number_side,
  missing_number,
  missing_move,
  extra_move,
  black_number_dots,
  no_move_numbers,
  fen_numbering,
  variation_number,
  number_parenthesis,
  // moves
  invalid_move,
  unexpected_text,
  foreign_pieces,
  piece_drop,
  invalid_nag,
  variation_text,
  coordinate_moves,
  castling_zeros,
  castling_spelling,
  en_passant_suffix,
  promotion_spelling,
  long_algebraic,
  capture_spelling,
  letter_case,
  figurine,
  check_spelling,
  annotation_spelling,
  evaluation_sign,
  // brackets
  unclosed_comment,
  unopened_comment,
  unclosed_variation,
  unopened_variation,
  mismatched_bracket,
  brace_in_comment,
  bare_command,
  // tags and results
  unopened_tag,
  unclosed_tag,
  missing_tag_name,
  tag_quotes,
  tag_escape,
  duplicate_tag,
  unreadable_fen,
  missing_result,
  result_spelling,
  double_forfeit,
  result_mismatch,
  repeated_result,
  // files
  stray_text,
  stray_punctuation,
  odd_space,
  not_core,
  no_game,
  empty_file,
  not_pgn,
  skipped_member,
  damaged_input,
  nesting_too_deep,
  game_too_large,
  // replay
  illegal_move,
  ambiguous_move,
  invalid_fen,
  fen_rights,
  unsupported_variant,
  capture_sign,
  check_sign,
  noncanonical_move,
  result_contradicts_board,
  short_capture,
  closing_words,
  comment_move,
  // export format
  tag_roster,
  tag_order,
  tag_name,
  date_format,
  round_format,
  ply_count,
  setup_tag,
  long_value,
  short_fen,
  export_spelling,
  export_numbers,
  export_layout,
  long_line,
  nested_braces,
  prose_in_parentheses,
  // plausibility
  elo_value,
  eco_value,
  time_value,
  time_control_value,
  same_player,
  repeated_variation,
  // known faults
  invalid_ignore,
  unused_ignore,

  none,
};

inline constexpr std::size_t code_count = static_cast<std::size_t>(Code::none);

}  // namespace pgncheck
