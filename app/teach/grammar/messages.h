#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

MESSAGE(notation_did_you_mean, "%1; did you mean '%2'?");
MESSAGE(notation_too_long, "it is longer than 1 MB, which no rule file or grammar is");
MESSAGE(notation_not_text, "it is not plain text");

MESSAGE(wants_production, "expected a production such as 'Turn → Move Reply', found '%1'");
MESSAGE(wants_arrow, "expected '→' or '->' after '%1'");
MESSAGE(second_arrow, "a production has one arrow; start the next one on a line of its own");
MESSAGE(group_left_open, "this '%1' is never closed; if it is a terminal, put it in quotes");
MESSAGE(group_not_opened, "this '%1' closes no bracket; if it is a terminal, put it in quotes");
MESSAGE(groups_too_deep, "brackets nest more than %1 deep here");
MESSAGE(quote_left_open, "this quote is not closed on its line");
MESSAGE(empty_terminal, "a terminal cannot be empty; write ε for the empty text");
MESSAGE(no_productions, "there is no production in this file");
MESSAGE(too_many_symbols, "a grammar may have at most %1 symbols and brackets");
MESSAGE(has_no_production, "'%1' has no production");
MESSAGE(taken_for_terminal, "'%1' has no production, so it is taken for a terminal");
MESSAGE(postfix_repetition, "'%1' is not our notation; write { %2 } to repeat a symbol, and [ %2 ] if it is optional");
MESSAGE(idle_parentheses, "these parentheses group no alternatives; if they are terminals, put them in quotes, or else leave them out");
MESSAGE(never_reached, "'%1' cannot be reached from '%2', the first symbol");
MESSAGE(never_ends, "'%1' derives no text, because none of its alternatives ever ends");

MESSAGE(wants_set, "expected a set such as 'FOLLOW(Turn)', or a member such as 'move in FIRST(Reply)', found '%1'");
MESSAGE(no_such_nonterminal, "the grammar has no non-terminal '%1'");
MESSAGE(not_in_set, "'%1' is not in %2, which holds: %3");

}  // namespace pgncheck::msg
// clang-format on
