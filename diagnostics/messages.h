#pragma once

// Every message of a diagnostic or a note. Each is a whole sentence; an argument is data, quoted text, or one of the
// phrases of the first section. After a change, run `./dev translate`.

#include "diagnostics/message.h"

// clang-format off

namespace pgncheck::msg {

// Phrases
MESSAGE(either, "%1 or %2");
MESSAGE(both, "%1 and %2");
MESSAGE(listed, "%1, %2");
MESSAGE(numbered_move, "%1 %2");
MESSAGE(both_reasons, "%1, and %2");
MESSAGE(piece, "%1{piece|pawn|knight|bishop|rook|queen|king}");
MESSAGE(pieces, "%1{pieces|pawns|knights|bishops|rooks|queens|kings}");
MESSAGE(piece_on, "the %1{piece|pawn|knight|bishop|rook|queen|king} on %2");
MESSAGE(language, "%1{English|German|Spanish|French|Italian|Dutch|Portuguese|Czech|Danish|Finnish|Hungarian|Norwegian|Polish|Romanian|Swedish}");

// For `counted`, which gives the number a second time, with its digits grouped
COUNTED(games, "%2 game", "%2 games");
COUNTED(errors, "%2 error", "%2 errors");
COUNTED(warnings, "%2 warning", "%2 warnings");
COUNTED(notes, "%2 note", "%2 notes");
COUNTED(repairs, "%2 repair", "%2 repairs");
COUNTED(duplicates, "%2 duplicate", "%2 duplicates");
COUNTED(errors_remain, "%2 error remains", "%2 errors remain");

// Numbers
MESSAGE(wrong_number, "expected move %1, found move %2");
MESSAGE(wrong_ply, "expected %2{White|Black}'s move %1, found %4{White|Black}'s move %3");
MESSAGE(wrong_first_number, "expected move %1, found move %2; a game that starts later needs a FEN tag");
MESSAGE(wrong_first_ply, "expected %2{White|Black}'s move %1, found %4{White|Black}'s move %3; a game that starts later needs a FEN tag");
MESSAGE(variation_wrong_number, "this variation replaces move %1, but starts with move %2");
MESSAGE(variation_wrong_ply, "this variation replaces %2{White|Black}'s move %1, but starts with %4{White|Black}'s move %3");
MESSAGE(huge_number, "expected move %1, found '%2'");
MESSAGE(repeated_turn, "expected Black's move %1, found White's move %1 again");
MESSAGE(one_dot_for_black, "Black's move %1 is numbered with one dot");
MESSAGE(black_dots_for_white, "'%1' announces Black's move, but White is to move");
MESSAGE(missing_move, "%2{White|Black}'s move %1 is missing");
MESSAGE(missing_number, "White's move %1 has no number");
MESSAGE(no_move_numbers, "this game has no move numbers");
MESSAGE(third_move, "'%1' is a third move in turn %2");
MESSAGE(fen_names_other_side, "the FEN tag gives the first move to %1{White|Black}, but the numbers give it to %2{White|Black}");
MESSAGE(numbers_restart, "the FEN tag makes this move %1, but the numbers restart at 1");
MESSAGE(numbers_start_later, "the FEN tag makes this move %1, but the numbers start at %2");
MESSAGE(number_ends_with_paren, "a move number ends with '.', not with ')'");
MESSAGE(move_is_here, "move %1 is here");
MESSAGE(move_starts_here, "move %1 starts here");
MESSAGE(next_turn_starts_here, "the next turn starts here");
MESSAGE(fen_is_here, "the FEN is here");

// Words among the moves
MESSAGE(not_a_move, "'%1' is not a move");
MESSAGE(no_such_letter, "'%1' is not a move: no piece has the letter %2");
MESSAGE(foreign_letter, "'%1' is not a move: no piece has the letter %2; for %3 letters, use '%[pieces %4]'");
MESSAGE(no_such_promotion, "'%1' is not a move: a pawn becomes a queen, rook, bishop or knight");
MESSAGE(no_target_square, "'%1' is not a move: it does not end in a square");
MESSAGE(no_such_square, "'%1' is not a move: there is no square %2");
MESSAGE(descriptive_move, "'%1' is not a move: it is descriptive notation, and PGN is algebraic");
MESSAGE(descriptive_needs_capitals, "'%1' is not a move: descriptive notation has capital letters, as in '%2'");
MESSAGE(unclear_end_of_move, "this move may be '%1' or '%2'; put a comma where it ends");
MESSAGE(descriptive_game, "'%1' is not a move; this game seems to be in descriptive notation, which '%[descriptive]' reads");
MESSAGE(descriptive_game_in, "'%1' is not a move; this game seems to be in descriptive notation with %2 letters, which '%[descriptive] %[pieces %3]' reads");
MESSAGE(unreadable_move, "'%1' stands for a move that could not be read");
MESSAGE(cyrillic_letter, "'%1' is not a move: its '%2' is a Cyrillic letter, and PGN takes Latin ones");
MESSAGE(english_letter, "'%1' is not a move with '%[pieces %3]', where no piece has the letter %2; for English letters, leave that option out");
MESSAGE(other_pieces, "'%1' is not a move with '%[pieces %2]'; this game seems to use %3 piece letters, which '%[pieces %4]' or '%[pieces auto]' reads");
MESSAGE(foreign_pieces, "'%1' is not a move; this game seems to use %2 piece letters, which '%[pieces %3]' reads");
MESSAGE(missing_space, "a space is missing between the move '%1' and the number '%2'");
MESSAGE(prose_in_variation, "'%1' in a variation is not a move; it is read as a comment");
MESSAGE(prose_among_moves, "'%1' is not a move, and stands outside any comment");
MESSAGE(not_chess_in_variation, "'%1' in a variation is no move or annotation of standard chess");
MESSAGE(replay_stops_here, "from here on, the moves of this variation are not checked on the board");
MESSAGE(coordinate_moves, "this game is written in coordinates, so its captures cannot be told from its text; %[legal] finds them");

// Spelling
MESSAGE(castling_zeros, "'%1' is not standard: castling takes the letter O, not zeros");
MESSAGE(castling_spelling, "'%1' is not standard: castling takes capital O and hyphens");
MESSAGE(promotion_spelling, "'%1' is not standard: a promotion takes '=' and a capital letter");
MESSAGE(sign_before_promotion, "'%1' is not standard: a check sign comes after the new piece");
MESSAGE(long_algebraic, "'%1' is not standard: a move takes no dash");
MESSAGE(capture_spelling, "'%1' is not standard: a capture takes a small 'x'");
MESSAGE(letter_case, "'%1' is not standard: a piece takes a capital letter, and a file a small one");
MESSAGE(figurine, "'%1' is not standard: a piece takes a letter, not a figurine");
MESSAGE(piece_drop, "'%1' drops a piece, which needs a tag such as [Variant \"Crazyhouse\"]");
MESSAGE(invalid_nag, "numeric annotations end at $255, found %1");
MESSAGE(evaluation_sign, "outside a comment '%1' is written %2");
MESSAGE(sign_spelling, "'%1' is written '%2' in PGN");
MESSAGE(en_passant_suffix, "a capture en passant is not marked in PGN");
MESSAGE(stray_punctuation, "stray '%1' between moves");
MESSAGE(odd_space, "%1 is not an ordinary space");
MESSAGE(bare_command, "a command belongs inside a comment");

// Brackets
MESSAGE(unclosed_comment, "this comment is never closed by '%1'");
MESSAGE(unclosed_variation, "this variation is never closed by ')'");
MESSAGE(unopened_comment, "a comment seems to start here, but its '%1' is missing");
MESSAGE(unopened_variation, "a variation seems to start here, but its '(' is missing");
MESSAGE(closes_no_comment, "this '%1' closes no comment");
MESSAGE(closes_no_variation, "this ')' closes no variation");
MESSAGE(mismatched_comment, "this comment opens with '%1' but closes with '%2'");
MESSAGE(mismatched_variation, "this variation opens with '(' but closes with '}'");
MESSAGE(brace_in_comment, "this '{' is never closed, so it is read as text");
MESSAGE(nesting_too_deep, "brackets are nested more than 1,000 deep; the rest of this game is passed over");
MESSAGE(comment_opens_here, "the comment opens here");
MESSAGE(variation_opens_here, "the variation opens here");
MESSAGE(stands_in_comment, "it stands in the comment that opens here");
MESSAGE(seems_to_end_here, "it seems to end here");
MESSAGE(game_ends_here, "the game ends here");
MESSAGE(nothing_else_to_close, "this '%1' has nothing else to close");

// Tags
MESSAGE(unopened_tag, "this tag lacks its '['");
MESSAGE(unclosed_tag, "this tag is never closed by ']'");
MESSAGE(text_after_value, "expected ']' after the tag's value, found '%1'");
MESSAGE(missing_tag_name, "this tag has no name");
MESSAGE(missing_value, "this tag has no value");
MESSAGE(wrapped_value, "a tag's value must stay on one line");
MESSAGE(unclosed_value, "this tag's value is never closed by a quote");
MESSAGE(unquoted_value, "a tag's value must stand between straight double quotes");
MESSAGE(odd_quote, "a tag's value takes straight double quotes, not %1");
MESSAGE(html_quote, "%1 is how HTML writes a quote; a tag takes the quote itself");
MESSAGE(bare_quote, "a quote in a tag's value needs a backslash before it");
MESSAGE(bare_backslash, "a backslash in a tag's value needs a backslash before it");
MESSAGE(duplicate_tag, "the tag '%1' is repeated; this later value is kept");
MESSAGE(earlier_tag_is_here, "the earlier one is here");
MESSAGE(unsupported_variant, "the variant '%1' is not replayed");
MESSAGE(moves_of_other_rules, "this is a move of the variant '%1', whose moves are counted but not checked");
MESSAGE(bughouse_numbers, "this game has the numbers of Bughouse, for two boards; its moves are counted but not checked");

// Results
MESSAGE(missing_result, "this game ends without a result");
MESSAGE(only_tags, "this game has tags, but no moves and no result");
MESSAGE(result_spelling, "the result '%1' is written %2");
MESSAGE(forfeit, "'%1' is a win by forfeit, which is written %2");
MESSAGE(double_forfeit, "'%1' is read as a double forfeit, which PGN has no result for");
MESSAGE(result_mismatch, "the game ends with %1, but its Result tag says '%2'");
MESSAGE(repeated_result, "a second result is read as a game with no moves");
MESSAGE(result_contradicts, "%1, but the result is %2");
MESSAGE(is_mated, "%1{White|Black} is mated");
MESSAGE(is_stalemated, "%1{White|Black} is stalemated");
MESSAGE(stands_three_times, "the position has stood three times or more");
MESSAGE(fifty_moves, "50 moves have passed without a capture or a pawn's move");
MESSAGE(material_is_insufficient, "neither side has the material to win");
MESSAGE(has_only_king, "%1{White|Black} has only a king");
MESSAGE(stands_five_times, "the last position stands for the fifth time, which is a draw");
MESSAGE(seventy_five_moves, "75 moves without a capture or a pawn's move are a draw");
MESSAGE(king_is_blown_up, "%1{White|Black}'s king is blown up");
MESSAGE(third_check_is_given, "%1{White|Black} has given the third check");
MESSAGE(king_is_on_hill, "%1{White|Black}'s king has reached the centre");
MESSAGE(race_is_won, "%1{White|Black}'s king has won the race");
MESSAGE(race_is_drawn, "both kings have reached the eighth rank");
MESSAGE(has_no_men, "%1{White|Black} has no men left");
MESSAGE(has_no_move, "%1{White|Black} has no move left");
MESSAGE(tag_is_here, "the tag is here");
MESSAGE(result_tag_says, "its Result tag says %1");
MESSAGE(ends_in_mid_line, "the text breaks off in mid-line, so moves may be missing too");
MESSAGE(ply_count_shows_loss, "PlyCount shows that moves are missing too");

// Files
MESSAGE(text_among_tags, "'%1' stands among the tags and is passed over");
MESSAGE(text_outside_games, "'%1' stands outside any game and is passed over");
MESSAGE(empty_file, "the file is empty");
MESSAGE(no_game, "there is no game in this text: no tags, no moves and no result");
MESSAGE(not_pgn, "this file seems to be %1, not PGN");
MESSAGE(member_not_pgn, "'%1' seems to be %2, and is passed over");
MESSAGE(archive_without_pgn, "this archive holds no PGN file: %1");
MESSAGE(game_too_large, "this game is larger than 256 MiB, and is passed over");

// Recovery's decisions, as the trace shows them after the word "recovery"
MESSAGE(keeps_before, "keeps %1, because %2 comes next");
MESSAGE(keeps_side, "keeps %1{White|Black} to move, because the number is right and the moves after it fit");
MESSAGE(keeps_counting, "keeps its own count, because no number is written");
MESSAGE(keeps_despite_lag, "keeps %1, because Black's numbers in this game are known to lag");
MESSAGE(keeps_despite_repeat, "keeps %1, because this only repeats the wrong number of its turn");
MESSAGE(adopts_before, "adopts %1, because %2 comes next");
MESSAGE(adopts_last, "adopts %1, because no other number follows");
MESSAGE(adopts_black, "adopts Black's move %1, because the moves after it leave no room for White's");
MESSAGE(adopts_after_fault, "adopts %1, because an earlier fault may have cost or added moves");
MESSAGE(adopts_over_fen, "adopts %1, because the moves are numbered otherwise than the FEN tag says");
MESSAGE(adopts_without_fen_number, "adopts %1, because the FEN tag does not give the first move");
MESSAGE(adopts_missing_reply, "adopts Black's move %1, because the line around this variation has lost that move");
MESSAGE(omits_reply, "goes on without Black's move %1, because '%2' starts the next turn");
MESSAGE(omits_move, "goes on without %2{White|Black}'s move %1, because no move follows its number");
MESSAGE(omits_result, "goes on without a result, because the game ends here");
MESSAGE(omits_result_after_fault, "goes on without a result, because an earlier fault cut the game short");
MESSAGE(opens_comment, "opens a comment, because a later '%1' closes nothing");
MESSAGE(opens_variation, "opens a variation, because a later ')' closes nothing");
MESSAGE(opens_variation_at_step_back, "opens a variation, because the numbers step back and a later ')' closes nothing");
MESSAGE(closes_at_outer_move, "closes the variation, because '%1' goes on with the line around it");
MESSAGE(closes_at_game_end, "closes the variation, because the game ends here");
MESSAGE(ends_before, "ends the comment before '%1', because its bracket has no partner and the game goes on there");
MESSAGE(ends_with_game, "ends the comment with the game, because its bracket has no partner and no moves follow");
MESSAGE(ends_with_outer_comment, "ends the comment, because the one around it ends here");
MESSAGE(ends_at_first_brace, "ends the comment at the first '}', because the game is then free of errors");
MESSAGE(takes_for_closer, "takes '%1' for '%2', because the brackets then pair up");
MESSAGE(takes_for_capture, "takes '%1' for a capture, because it names two men or two neighbouring files");
MESSAGE(takes_for_unreadable_move, "takes '%1' for a move, because the turn lacks one");
MESSAGE(reads_on_descriptively, "reads on in descriptive notation with %1 letters, because most of the game is written so");
MESSAGE(takes_for_ending, "takes '%1' for the end of the game, because no move follows");
MESSAGE(supplies_said_result, "supplies %1, because the game ends with words that say so");
MESSAGE(takes_paren_for_dot, "takes ')' for a dot, because it touches a number");
MESSAGE(takes_bracket_for_text, "takes '%1' for text, because the comment goes on after it");
MESSAGE(takes_for_move_by_room, "takes '%1' for a move, because there is room for one before %2");
MESSAGE(takes_for_move_by_form, "takes '%1' for a move, because it looks like one");
MESSAGE(takes_for_move_after_number, "takes '%1' for a move, because no other follows its number");
MESSAGE(takes_for_move_and_number, "takes '%1' for a move, because the next number follows it");
MESSAGE(takes_for_prose, "takes '%1' for prose, because the line needs no move there");
MESSAGE(translates, "reads on in %1, because %2 more words of the game are then moves");
MESSAGE(drops_bracket, "drops '%1', because nothing before it could have opened it");
MESSAGE(drops_title, "drops '%1', because it is neither a tag nor the start of the moves");
MESSAGE(gives_up, "gives up on this game, because it opens too many brackets");
MESSAGE(drops_rest_of_game, "drops the rest of the game, because it has given up on it");

// The core language
MESSAGE(core_number, "the core language numbers a move only as 'N.' or 'N...'");
MESSAGE(core_null_move, "the core language has no null move");
MESSAGE(core_nag, "the core language has no numeric annotations");
MESSAGE(core_result, "the core language has no unfinished games; the result must be 1-0, 0-1 or 1/2-1/2");
MESSAGE(core_semicolon, "the core language has no ';' comments");
MESSAGE(core_escape_line, "the core language has no '%' lines");
MESSAGE(core_tag, "in the core language each tag has one line to itself");
MESSAGE(core_comment, "in the core language a comment follows a move, and each move has at most one");

// Replay
MESSAGE(illegal_move, "%1 is illegal: %2");
MESSAGE(ambiguous_move, "%1 is ambiguous: it could be %2");
MESSAGE(position_is, "%1{White|Black} is to move; the FEN is %2");
MESSAGE(kings_in_centre, "%1 is illegal: %2; an electronic board records such a move when the kings are put in the centre after the game");
MESSAGE(may_be, "%1 may be %2");
MESSAGE(sign_may_be_wrong, "%1 may be right but for its sign");
MESSAGE(may_be_exchanged, "%1 and %2 may have changed places");
MESSAGE(may_be_left_out, "%1 may be missing before %2");
MESSAGE(may_be_doubled, "%1 may be written twice");
MESSAGE(turn_may_be_doubled, "%1 and the move after it may be written twice");
MESSAGE(may_not_belong, "%1 may not belong to the game");
MESSAGE(may_have_ended_before, "the game may have ended before %1");
MESSAGE(goes_on_to, "%1; the line then fails at move %2");
MESSAGE(fit_equally, "the first %1 of these repairs fit equally well");
MESSAGE(many_fit_equally, "these repairs fit equally well, and so do others");
MESSAGE(short_capture, "'%1' is a capture that names no square; PGN writes %2");
MESSAGE(short_capture_unread, "'%1' is a capture that names no square");
MESSAGE(short_capture_needs_board, "'%1' is not a move; if it is a capture, '%[legal]' reads it from the board");
MESSAGE(no_short_capture, "no pawn on the %1-file can capture on the %2-file");
MESSAGE(closing_words, "'%1' is not PGN, which gives a game's end as its result");
MESSAGE(noncanonical_move, "%1 is written %2");
MESSAGE(unmarked_capture, "%1 captures, so it is written %2");
MESSAGE(false_capture, "%1 is marked as a capture, but captures nothing");
MESSAGE(unmarked_mate, "%1 is mate, but has no '#'");
MESSAGE(unmarked_win, "%1 ends the game, but has no '#'");
MESSAGE(unmarked_check, "%1 gives check, but has no '+'");
MESSAGE(false_check, "%1 is marked as check or mate, but gives no check");
MESSAGE(false_mate, "%1 is marked as mate, but is only check");
MESSAGE(fits_as_blacks, "Black could play it, and that is written '%1'");
MESSAGE(comment_move, "%1 %2 in this comment fits no position that its number could mean: %3");

// Why a move is illegal
MESSAGE(already_over, "the game is over, since %1");
MESSAGE(capture_is_compulsory, "a capture is compulsory, and %1 can take on %2");
MESSAGE(king_cannot_capture, "a king cannot capture, since it would blow up");
MESSAGE(own_king_explodes, "the explosion would destroy %1{White|Black}'s own king");
MESSAGE(explosion_exposes_king, "the explosion would expose %1{White|Black}'s king to %2");
MESSAGE(check_is_forbidden, "no move may give check in Racing Kings");
MESSAGE(variant_has_no_castling, "this variant has no castling");
MESSAGE(none_in_hand, "there is no %1 in hand");
MESSAGE(drop_needs_empty_square, "a drop needs an empty square, and %1 is in the way");
MESSAGE(pawn_dropped_on_back_rank, "a pawn cannot be dropped on the first or the last rank");
MESSAGE(no_such_capture, "no such %1{piece|pawn|knight|bishop|rook|queen|king} can capture such a %2{piece|pawn|knight|bishop|rook|queen|king}");
MESSAGE(no_such_quiet_move, "no such %1{piece|pawn|knight|bishop|rook|queen|king} can move to %2 without capturing");
MESSAGE(already_mated, "%1{White|Black} is already checkmated");
MESSAGE(already_stalemated, "%1{White|Black} is already stalemated");
MESSAGE(in_check, "%1{White|Black} is in check from %2");
MESSAGE(passes_in_check, "%1{White|Black} is in check from %2, and cannot pass");
MESSAGE(castles_out_of_check, "%1{White|Black} is in check from %2, and cannot castle out of check");
MESSAGE(castles_into_check, "%1{White|Black} cannot castle into check: %2 is attacked by %3");
MESSAGE(castles_through_check, "%1{White|Black} cannot castle through check: %2 is attacked by %3");
MESSAGE(castling_blocked, "castling is blocked by %1");
MESSAGE(no_castling_right, "the FEN gives %1{White|Black} no right to castle %2{kingside|queenside}");
MESSAGE(already_castled, "%1{White|Black} has already castled");
MESSAGE(king_has_moved, "%1{White|Black}'s king has moved");
MESSAGE(rook_has_moved, "%1{White|Black}'s %2{kingside|queenside} rook has moved");
MESSAGE(rook_was_captured, "%1{White|Black}'s %2{kingside|queenside} rook has been captured");
MESSAGE(opponents_piece, "%1 is %2{White|Black}'s, and it is %3{White|Black}'s move");
MESSAGE(has_none, "%1{White|Black} has no %2");
MESSAGE(has_none_on_square, "%1{White|Black} has no %2 on %3");
MESSAGE(has_none_on_file, "%1{White|Black} has no %2 on the %3-file");
MESSAGE(has_none_on_rank, "%1{White|Black} has no %2 on rank %3");
MESSAGE(none_reaches, "no %1 can reach %2");
MESSAGE(none_on_file_reaches, "no %1 on the %2-file can reach %3");
MESSAGE(none_on_rank_reaches, "no %1 on rank %2 can reach %3");
MESSAGE(cannot_reach, "%1 cannot reach %2");
MESSAGE(own_piece_on_target, "%1{White|Black}'s own %2 is already on %3");
MESSAGE(blocked, "%1 is blocked by %2");
MESSAGE(pinned, "%1 is pinned by %2");
MESSAGE(king_steps_into_check, "on %1 the king would be in check from %2");
MESSAGE(en_passant_exposes_king, "capturing en passant would expose %1{White|Black}'s king to %2");
MESSAGE(en_passant_too_late, "%1 can be captured en passant only straight after a two-square advance");
MESSAGE(nothing_to_capture, "there is nothing to capture on %1");
MESSAGE(pawn_must_capture, "a pawn can reach %1 only by capturing");
MESSAGE(cannot_promote_to, "a pawn cannot promote to a %1");
MESSAGE(must_promote, "a pawn that reaches %1 must promote, but no piece is named");
MESSAGE(only_pawns_promote, "only a pawn can promote");
MESSAGE(promotes_too_early, "%1{White|Black}'s pawns promote only on rank %2");
MESSAGE(both_reach, "the %1 on %2 can both reach %3");
MESSAGE(all_reach, "the %1 on %2 can all reach %3");

// The FEN tag
MESSAGE(fen_backslash, "a FEN parts its ranks with '/', not with a backslash");
MESSAGE(fen_line_break, "a line break stands inside this FEN");
MESSAGE(fen_without_side, "this FEN does not say whose move it is");
MESSAGE(fen_empty, "the FEN is empty");
COUNTED(fen_ranks, "the board has %1 rank, not 8", "the board has %1 ranks, not 8");
COUNTED(fen_squares, "rank %2 has %1 square, not 8", "rank %2 has %1 squares, not 8");
MESSAGE(fen_no_piece, "'%1' is neither a piece nor a count of empty squares");
MESSAGE(fen_character_no_piece, "this character is neither a piece nor a count of empty squares");
MESSAGE(fen_not_in_hand, "'%1' is no piece that can be in hand");
MESSAGE(fen_character_not_in_hand, "this character is no piece that can be in hand");
MESSAGE(fen_hand_too_large, "more than 64 pieces are in hand");
MESSAGE(fen_checks, "checks are counted from 0 to 3, as '3+3' for those that remain or '+0+0' for those that were given");
MESSAGE(fen_no_king, "%1{White|Black} has no king");
MESSAGE(fen_second_king, "%1{White|Black} has a second king on %2");
MESSAGE(fen_pawn_on_back_rank, "a pawn cannot stand on %1");
MESSAGE(fen_side, "the side to move must be 'w' or 'b'");
MESSAGE(fen_kings_touch, "the kings stand next to each other");
MESSAGE(fen_wrong_side_in_check, "%1{White|Black} is to move, but %2{White|Black} is in check from %3");
MESSAGE(fen_no_right, "'%1' is not a castling right");
MESSAGE(fen_character_no_right, "this character is not a castling right");
MESSAGE(fen_king_off_square, "castling right '%1' is impossible: %2{White|Black}'s king is not on %3");
MESSAGE(fen_king_off_rank, "castling right '%1' is impossible: %2{White|Black}'s king is not on rank %3");
MESSAGE(fen_no_rook_on_wing, "castling right '%1' is impossible: %2{White|Black} has no %3{kingside|queenside} rook");
MESSAGE(fen_no_rook_on_square, "castling right '%1' is impossible: %2{White|Black} has no rook on %3");
MESSAGE(fen_second_right, "castling right '%1' is impossible: %2{White|Black} already has a right on that side");
MESSAGE(fen_fits_chess960, "these castling rights fit only Chess960, so the game is replayed as that; add [Variant \"Chess960\"]");
MESSAGE(fen_en_passant_field, "the en-passant field must be a square or '-'");
MESSAGE(fen_impossible_en_passant, "en passant on %1 is impossible: no pawn of %2{White|Black}'s can just have passed that square");
MESSAGE(fen_no_number, "the %1{halfmove clock|move number} must be a whole number, 0 or more");
MESSAGE(fen_large_number, "the %1{halfmove clock|move number} is too large");
MESSAGE(fen_extra_field, "a FEN ends after its move number");

// The export format
COUNTED(missing_tags, "this game lacks the required tag %2", "this game lacks the required tags %2");
MESSAGE(tag_order, "the tag '%1' belongs before '%2'");
MESSAGE(tag_name, "the tag name '%1' is not a capital letter followed by letters, digits and underscores");
MESSAGE(date_format, "'%1' is not a date of the form YYYY.MM.DD");
MESSAGE(round_format, "the round '%1' is not '?', '-' or numbers joined by dots");
MESSAGE(ply_count, "PlyCount says '%1', but the count of moves in the main line is %2");
MESSAGE(long_value, "the standard allows a tag's value at most 255 characters");
MESSAGE(short_fen, "a FEN has six fields, but this one has %1");
MESSAGE(fen_without_setup, "a FEN tag needs [SetUp \"1\"] with it");
MESSAGE(setup_without_fen, "[SetUp \"1\"] needs a FEN tag with it");
MESSAGE(export_draw, "the export format writes a draw as 1/2-1/2");
MESSAGE(export_result, "the export format writes this result as %1");
MESSAGE(export_spelling, "the export format writes '%1' as %2");
MESSAGE(export_null_move, "the standard has no null move");
MESSAGE(export_pawn_move, "a pawn's move names the file that it leaves when it captures, and nothing else before its square");
MESSAGE(export_number, "the export format writes this number as '%1 '");
MESSAGE(export_needless_number, "the export format gives Black's move no number straight after White's");
MESSAGE(export_missing_number, "the export format gives this move a number");
MESSAGE(prose_in_parentheses, "the standard allows only variations in parentheses");
MESSAGE(nested_braces, "comments do not nest in the standard");
MESSAGE(layout_tag, "the export format has each tag alone on its line, as [Name \"value\"]");
MESSAGE(layout_gap_in_tags, "the export format has no empty line between tags");
MESSAGE(layout_gap_after_tags, "the export format has one empty line between the tags and the moves");
MESSAGE(layout_gap_in_moves, "the export format has no empty line among the moves");
MESSAGE(layout_gap_after_game, "the export format has one empty line after each game");
MESSAGE(layout_tab, "the export format has no tabs");
MESSAGE(layout_control, "the export format has no control characters");
MESSAGE(layout_leading_space, "the export format starts no line with a space");
MESSAGE(layout_trailing_space, "the export format ends no line with a space");
MESSAGE(layout_double_space, "the export format has one space between two tokens");
MESSAGE(layout_unfilled_line, "the export format fills its lines, and this would fit on the one before");
MESSAGE(long_line, "the export format keeps lines of moves under 80 characters");

// Plausibility
MESSAGE(elo_value, "'%1' is not a rating");
MESSAGE(eco_value, "'%1' is not an ECO code, which runs from A00 to E99");
MESSAGE(time_value, "'%1' is not a time of day of the form HH:MM:SS");
MESSAGE(time_control_value, "'%1' is not a time control in seconds, such as 300, 180+2 or 40/7200:3600");
MESSAGE(same_player, "'%1' plays both White and Black");
MESSAGE(repeated_variation, "this variation is given twice");
MESSAGE(earlier_variation_is_here, "the same moves are here");

// Known faults
MESSAGE(ignore_form, "this command does nothing; its form is [%pgncheck ignore NAME]");
MESSAGE(ignore_unknown, "no diagnostic is named '%1'");
MESSAGE(ignore_mistyped, "no diagnostic is named '%1'; did you mean '%2'?");
MESSAGE(ignore_refused, "'%1' cannot be accepted, since it leaves unknown what the text says");
MESSAGE(unused_ignore, "this game has no '%1' left to ignore");

// Choosing warnings
MESSAGE(unknown_diagnostic, "no diagnostic is named '%1'; 'pgncheck explain' lists them all");
MESSAGE(mistyped_diagnostic, "no diagnostic is named '%1'; did you mean '%2'?");
MESSAGE(error_stays_on, "'%1' is an error, and only warnings can be turned off");

}  // namespace pgncheck::msg
// clang-format on
