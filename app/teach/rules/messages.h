#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::rules::msg {

// Syntax
MESSAGE(quoted, "'%1'");
MESSAGE(end_of_file, "the end of the file");
MESSAGE(a_name, "a name");
MESSAGE(a_value, "a value");
MESSAGE(a_type, "a type (number, boolean, text, or a list of those)");
MESSAGE(a_dialect, "'simple' or 'standard'");
MESSAGE(a_statement, "a declaration, a production, an equation or a condition");
MESSAGE(an_operator, "an operator or the end of the line");
MESSAGE(arrow_or_dot, "'→' for a production, or '.' for an attribute");
MESSAGE(attribute_of_nobody, "an attribute needs its symbol in front, as in 'Move.%1'");
MESSAGE(expected, "expected %1, found %2");
MESSAGE(bracket_is_here, "to close this '%1'");
MESSAGE(if_needs_else, "an 'if' needs its 'else', since an attribute always has a value");
MESSAGE(number_too_large, "the number %1 is too large");
MESSAGE(only_whole_numbers, "numbers are whole; multiply by 100 before dividing to get a percentage");
MESSAGE(too_deep, "this expression is more than %1 levels deep; split it into several attributes");
MESSAGE(outside_production, "an equation or a condition must stand below a production, such as 'Turn → N. Move Reply'");
MESSAGE(chained_comparison, "comparisons do not chain; join two of them with 'and'");
MESSAGE(no_rules, "this file declares no attribute and states no condition");

// Declarations and productions
MESSAGE(no_such_nonterminal, "the grammar has no non-terminal '%1'");
MESSAGE(wrong_right_side, "the grammar's production is '%1 → %2'");
MESSAGE(declared_twice, "%1 has an attribute '%2' already");
MESSAGE(declared_here, "'%1' is declared here");
MESSAGE(too_many_attributes, "a rule file may declare at most %1 attributes");
MESSAGE(file_inherits, "File has no parent, so it cannot inherit '%1'");
MESSAGE(cannot_combine, "values of type %1 cannot be combined by '%2'");
MESSAGE(inherited_combined, "only a synthesized attribute is combined with 'by'");
MESSAGE(synthesized_started, "only an inherited attribute has a start value; give this one an equation");

// Equations
MESSAGE(defines_token, "'%1' is a token, and its attributes come from the scanner");
MESSAGE(defines_own_inherited, "%1 is inherited, so its equation belongs below each production that has %2 on its right side");
MESSAGE(defines_child_synthesized, "%1 is synthesized, so its equation belongs below the production of %2");
MESSAGE(defined_twice, "%1 has an equation in this production already");
MESSAGE(first_equation, "the first equation is here");
MESSAGE(no_equation, "the production '%1' has no equation for %2");
MESSAGE(no_start_value, "nothing gives Game its '%1'; add a start value such as '= 0', or name its symbols with 'on'");
MESSAGE(never_defined, "'%1' has no equation in any production");
MESSAGE(must_be_constant, "a start value, like any value that Game inherits, cannot read the tree");

// Terms
MESSAGE(not_in_production, "'%1' does not stand in the production '%2'");
MESSAGE(no_such_attribute, "%1 has no attribute '%2'");
MESSAGE(declare_it, "%1; declare it, as in 'synthesized %2 : number'");
MESSAGE(add_the_symbol, "'%1' is declared here, for other symbols; add %2 after 'on'");
MESSAGE(fact_of_token, "%1; the token '%2' has it, so read '%2.%3' in a production that has that token");
MESSAGE(token_has, "%1; it has %2");
MESSAGE(symbol_is_no_value, "'%1' is no value; write Symbol.attribute, or put a text in quotes");
MESSAGE(symbol_needs_attribute, "'%1' is a symbol; name one of its attributes, or ask for 'present(%1)'");
MESSAGE(stands_several_times, "%1 may stand several times here; combine its values, as in 'sum(%2)'");
MESSAGE(two_comments, "Comment may stand twice here; write Comment1 or Comment2, or combine them, as in 'sum(%1)'");
MESSAGE(no_such_function, "there is no function '%1'");
COUNTED(argument_count, "'%2' takes %1 argument", "'%2' takes %1 arguments");
MESSAGE(argument_range, "'%1' takes 1 or 2 arguments");
MESSAGE(wants_child, "'%1' needs a symbol of the right side here");
MESSAGE(nobody_has, "no symbol of the right side has a synthesized attribute '%1'");
MESSAGE(previous_of_nothing, "'%1' looks to the left of a child, and this rule is about none; 'last' gives the last one");
MESSAGE(index_of_nothing, "'index' needs a rule about one %1: an equation for its inherited attribute, a condition or a sum");
MESSAGE(wrong_type, "expected %1, found %2");
MESSAGE(count_truth, "%1; write 'if … then 1 else 0'");
MESSAGE(count_truths, "booleans cannot be added; 'count' tells how many are true");
MESSAGE(convert_to_text, "%1; 'text(…)' turns a value into text");
MESSAGE(summable, "a number, a text or a list");
MESSAGE(ordered, "a number or a text");
MESSAGE(sequence, "a text or a list");
MESSAGE(list_or_child, "a list, or a value of a symbol of the right side");

// Dependencies
MESSAGE(cycle, "%1 needs its own value: %2");
MESSAGE(cycle_link, "%1 needs %2 %3{here|by the default rule}");
MESSAGE(s_attributed, "The rules are S-attributed: every attribute is synthesized, so one pass from the leaves up evaluates them.");
MESSAGE(l_attributed, "The rules are L-attributed: each inherited attribute needs only what lies above it or to its left, so one pass from left to right evaluates them. They are not S-attributed, because %1 is inherited.");
MESSAGE(neither_attributed, "The rules are neither S-attributed nor L-attributed: on line %1, the inherited %2 needs %3, which %4{is known only when the parent is complete|stands to its right|is known only when that symbol is complete|includes symbols to its right}. They have no cycle, so they are evaluated in the order of their dependencies.");

// Evaluation
MESSAGE(text_as_is, "%1");
MESSAGE(condition_fails, "this condition does not hold: %1");
MESSAGE(cannot_evaluate, "cannot evaluate %1: %2");
MESSAGE(the_condition, "a condition");
MESSAGE(rule_is_here, "the rule is here");
MESSAGE(overflow, "the result does not fit in 64 bits");
MESSAGE(division_by_zero, "division by zero");
MESSAGE(needs_value, "a value that it computes with is none");
MESSAGE(not_a_number, "'%1' does not start with a number");
MESSAGE(no_such_item, "a list of %1 has no item %2");
MESSAGE(grows_too_large, "a list has grown past %1 items, or a value past %2 characters");
MESSAGE(too_much_work, "the rules need far more work or memory than the size of the game explains");
MESSAGE(no_equation_beyond_core, "the production of %1 has no equation for it in the default dialect; add one, or write 'dialect simple' at the top of the rules");
MESSAGE(unmentioned_variation, "this is a Variation, of which the rules say nothing; give it equations, or write 'dialect simple' at their top to read it as a Comment");

}  // namespace pgncheck::rules::msg
// clang-format on
