#include "app/teach/grammar/grammar.h"

#include <algorithm>

namespace pgncheck {
namespace {

constexpr Terminal all_terminals[] = {
    {R"("[")", TokenKind::open_tag},
    {"name", TokenKind::tag_name, "a tag's name: any characters but white space, quotes and brackets"},
    {"string", TokenKind::tag_value, R"(text in quotes, on one line, with \" and \\ for a quote and a backslash)"},
    {R"("]")", TokenKind::close_tag, "in the core language it must end its line"},
    {"N.", TokenKind::number, "a move number with one dot; in a comment, or in the default dialect, also with none"},
    {"N...", TokenKind::number,
     "a move number with three dots or …; in a comment, or in the default dialect, with two or more"},
    {"move", TokenKind::move,
     "[PNBRQK]? [a-h]? [1-8]? x? [a-h][1-8] (=[NBRQ])?, O-O or O-O-O; the default dialect knows more spellings"},
    {"check", TokenKind::check, "+ or #"},
    {"glyph", TokenKind::annotation, "one of ! ? !! ?? !? ?!"},
    {"e.p.", TokenKind::en_passant, "the mark of a capture en passant"},
    {"nag", TokenKind::nag, "$14, or a sign such as +- that stands for one"},
    {R"("1-0")", TokenKind::result},
    {R"("0-1")", TokenKind::result},
    {R"("1/2-1/2")", TokenKind::result, "also ½-½. A result's token takes in one full stop straight after it"},
    {R"("*")", TokenKind::result},
    {R"("0-0")", TokenKind::result, "a double forfeit, where the Result tag says so"},
    {R"("{")", TokenKind::open_brace},
    {R"("}")", TokenKind::close_brace},
    {R"("(")", TokenKind::open_paren},
    {R"x(")")x", TokenKind::close_paren},
    {R"(";")", TokenKind::semicolon},
    {"eol", TokenKind::line_end, "the end of the line of a ; comment"},
    {"escape", TokenKind::escape_line, "a line that starts with %"},
    {"command", TokenKind::command, "[%clk 0:05:00] and the like"},
    {"sign", TokenKind::punctuation,
     "a comma, loose dots or an annotation sign: what lets a run of moves in a comment go on"},
    {"word", TokenKind::word, "anything else in a comment, also a number that no move follows"},
};

Grammar make_grammar(Dialect dialect) {
  Grammar grammar{.dialect = dialect, .productions = productions_of(dialect)};
  for (Production& production : grammar.productions) {
    production.right = read_expression(production.notation);
    if (dialect == Dialect::simple) state_core_rules(production);
  }
  for (const Terminal& terminal : all_terminals) {
    const auto has_it = [&](const Production& one) {
      return std::ranges::count(split(one.notation, ' '), terminal.name) > 0;
    };
    if (std::ranges::any_of(grammar.productions, has_it)) grammar.terminals.push_back(terminal);
  }
  return grammar;
}

Grammar without_extras(Grammar grammar) {
  for (Production& production : grammar.productions) {
    std::erase_if(production.attributes, [](const Attribute& one) { return one.prominence > Prominence::detail; });
    std::erase_if(production.rules, [](const Rule& one) { return one.is_prose; });
  }
  return grammar;
}

}  // namespace

const Grammar& course_grammar() {
  static const Grammar course = without_extras(grammar_of(Dialect::simple));
  return course;
}

const Grammar& grammar_of(Dialect dialect) {
  static const Grammar standard = make_grammar(Dialect::standard);
  static const Grammar simple = make_grammar(Dialect::simple);
  return dialect == Dialect::simple ? simple : standard;
}

std::string_view terminal_of(const Token& token, Dialect dialect) {
  constexpr std::string_view results[] = {"", R"("1-0")", R"("0-1")", R"("1/2-1/2")", R"("*")", R"("0-0")"};
  switch (token.kind) {
    case TokenKind::end: return end_of_input;
    case TokenKind::number: return token.ply.is_white() ? "N." : "N...";
    case TokenKind::garbled_move: return "garbled";
    case TokenKind::command: return dialect == Dialect::simple ? "word" : "command";
    case TokenKind::result: return results[static_cast<int>(token.outcome)];
    default: return find_by(all_terminals, &Terminal::kind, token.kind)->name;
  }
}

std::string_view condition_name(Condition condition) {
  constexpr std::string_view names[] = {"turn_number", "reply_number", "black_moved", "brackets_balance"};
  return names[static_cast<int>(condition)];
}

}  // namespace pgncheck
