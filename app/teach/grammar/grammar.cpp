#include "app/teach/grammar/grammar.h"

#include <algorithm>

namespace pgncheck {
namespace {

template <class Item, class Test>
const Item* first_where(const std::vector<Item>& items, Test test) {
  const auto found = std::find_if(items.begin(), items.end(), test);
  return found == items.end() ? nullptr : &*found;
}

constexpr Terminal all_terminals[] = {
    {R"("[")"},
    {"name", "a tag's name: any characters but white space, quotes and brackets"},
    {"string", R"(text in quotes, on one line, with \" and \\ for a quote and a backslash)"},
    {R"("]")", "in the core language it must end its line"},
    {"N.", "a move number with one dot; in a comment, or in the default dialect, also with none"},
    {"N...", "a move number with three dots or …; in a comment, or in the default dialect, with two or more"},
    {"move",
     "[PNBRQK]? [a-h]? [1-8]? x? [a-h][1-8] (=[NBRQ])?, O-O or O-O-O; the default dialect knows more spellings"},
    {"check", "+ or #"},
    {"glyph", "one of ! ? !! ?? !? ?!"},
    {"e.p.", "the mark of a capture en passant"},
    {"nag", "$14, or a sign such as +- that stands for one"},
    {R"("1-0")"},
    {R"("0-1")"},
    {R"("1/2-1/2")", "also ½-½. A result's token takes in one full stop straight after it"},
    {R"("*")"},
    {R"("0-0")", "a double forfeit, where the Result tag says so"},
    {R"("{")"},
    {R"("}")"},
    {R"("(")"},
    {R"x(")")x"},
    {R"(";")"},
    {"eol", "the end of the line of a ; comment"},
    {"escape", "a line that starts with %"},
    {"command", "[%clk 0:05:00] and the like"},
    {"sign", "a comma, loose dots or an annotation sign: what lets a run of moves in a comment go on"},
    {"word", "anything else in a comment, also a number that no move follows"},
};

bool mentions(const Expression& expression, std::string_view name) {
  return expression.name == name || std::any_of(expression.parts.begin(), expression.parts.end(),
                                                [&](const Expression& part) { return mentions(part, name); });
}

Grammar make_grammar(Dialect dialect) {
  Grammar grammar{.dialect = dialect, .productions = productions_of(dialect)};
  for (Production& production : grammar.productions) {
    production.right = read_expression(production.notation);
    for (const Expression& part : production.right.parts) production.alternatives.push_back(notation_of(part));
  }
  for (const Terminal& terminal : all_terminals) {
    if (first_where(grammar.productions, [&](const Production& one) { return mentions(one.right, terminal.name); }))
      grammar.terminals.push_back(terminal);
  }
  return grammar;
}

}  // namespace

const Attribute* Production::attribute(AttributeId id) const {
  return first_where(attributes, [&](const Attribute& one) { return one.id == id; });
}

const Rule* Production::rule(Reference defines) const {
  return first_where(rules, [&](const Rule& one) { return one.defines == defines; });
}

const Production* Grammar::find(std::string_view name) const {
  return first_where(productions, [&](const Production& one) { return one.name == name; });
}

const Grammar& grammar_of(Dialect dialect) {
  static const Grammar standard = make_grammar(Dialect::standard);
  static const Grammar simple = make_grammar(Dialect::simple);
  return dialect == Dialect::simple ? simple : standard;
}

std::string_view terminal_of(const Token& token) {
  constexpr std::string_view results[] = {"", R"("1-0")", R"("0-1")", R"("1/2-1/2")", R"("*")", R"("0-0")"};
  switch (token.kind) {
    case TokenKind::end: return end_of_input;
    case TokenKind::number: return token.ply.is_white() ? "N." : "N...";
    case TokenKind::move: return "move";
    case TokenKind::garbled_move: return "garbled";
    case TokenKind::check: return "check";
    case TokenKind::en_passant: return "e.p.";
    case TokenKind::annotation: return "glyph";
    case TokenKind::nag: return "nag";
    case TokenKind::result: return results[static_cast<int>(token.outcome)];
    case TokenKind::open_tag: return R"("[")";
    case TokenKind::tag_name: return "name";
    case TokenKind::tag_value: return "string";
    case TokenKind::close_tag: return R"("]")";
    case TokenKind::open_brace: return R"("{")";
    case TokenKind::close_brace: return R"("}")";
    case TokenKind::open_paren: return R"("(")";
    case TokenKind::close_paren: return R"x(")")x";
    case TokenKind::semicolon: return R"(";")";
    case TokenKind::line_end: return "eol";
    case TokenKind::escape_line: return "escape";
    case TokenKind::command: return "command";
    case TokenKind::punctuation: return "sign";
    case TokenKind::word: break;
  }
  return "word";
}

std::string_view condition_name(Condition condition) {
  constexpr std::string_view names[] = {"turn_number", "reply_number", "black_moved", "brackets_balance"};
  return names[static_cast<int>(condition)];
}

}  // namespace pgncheck
