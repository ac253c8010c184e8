// A recursive-descent parser for rule files. Each function stands under its production. Line ends mean nothing, except
// that they end a production's right side, and that recovery goes on at the start of a line.

#include "app/teach/rules/parser.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "app/teach/grammar/messages.h"
#include "app/teach/rules/messages.h"
#include "app/teach/rules/scanner.h"

namespace pgncheck::rules {
namespace {

// Terms are checked and evaluated by recursion.
constexpr int deepest_term = 200;

constexpr std::string_view statement_keywords[] = {"synthesized", "inherited", "require", "dialect"};
constexpr std::string_view reserved_words[] = {"synthesized", "inherited", "require", "then", "else", "and", "or"};

struct Operator {
  std::string_view sign;
  Operation operation;
};

constexpr Operator or_signs[] = {{"or", Operation::either}};
constexpr Operator and_signs[] = {{"and", Operation::both}};
constexpr Operator comparing_signs[] = {{"=", Operation::equal},   {"!=", Operation::unequal},
                                        {"<", Operation::less},    {"<=", Operation::at_most},
                                        {">", Operation::greater}, {">=", Operation::at_least}};
constexpr Operator adding_signs[] = {{"+", Operation::add}, {"-", Operation::subtract}};
constexpr Operator multiplying_signs[] = {{"*", Operation::multiply},
                                          {"/", Operation::divide},
                                          {"div", Operation::divide},
                                          {"%", Operation::remainder},
                                          {"mod", Operation::remainder}};

std::string text_of_literal(std::string_view quoted) {
  std::string text;
  const std::string_view inside = unquoted(quoted);
  for (std::size_t at = 0; at < inside.size(); ++at) {
    const bool is_escape = inside[at] == '\\' && inside.find_first_of("\\\"'n", at + 1) == at + 1;
    if (is_escape) ++at;
    text += is_escape && inside[at] == 'n' ? '\n' : inside[at];
  }
  return text;
}

class RuleParser {
 public:
  explicit RuleParser(NotationFile& file) : file_(file), cursor_(file.text()), word_(scan(cursor_)) {}

  // Rules → { Item [ ";" ] }
  RuleText rules() {
    while (word_.kind != Word::Kind::end) {
      const char* const begin = word_.span.begin;
      try {
        item();
        take(";");
      } catch (const Abandoned&) {
        depth_ = 0;
        while (word_.kind != Word::Kind::end && (word_.span.begin == begin || !starts_item())) advance();
      }
    }
    return std::move(text_);
  }

 private:
  // Thrown after an error has been reported.
  struct Abandoned {};

  // Item → Dialect | Declaration | Production | Condition | [ "↓" | "↑" ] Equation
  void item() {
    if (take("dialect")) return dialect();
    if (word_.is("synthesized") || word_.is("inherited")) return declaration();
    if (word_.kind == Word::Kind::name && ahead(1).is("→")) return production();
    if (!take("↓")) take("↑");
    const bool is_equation = (word_.kind == Word::Kind::name || word_.kind == Word::Kind::text) && ahead(1).is(".");
    if (!is_equation && !word_.is("require")) fail_at_stray_word();
    if (text_.blocks.empty()) fail(word_.span, msg::outside_production());
    text_.blocks.back().statements.push_back(is_equation ? equation() : condition());
  }

  // Dialect → "dialect" ( "simple" | "standard" )
  void dialect() {
    constexpr std::string_view names[] = {"simple", "standard"};
    if (!word_.is(names[0]) && !word_.is(names[1])) fail_suggesting(msg::a_dialect(), names);
    text_.dialect = advance().is(names[0]) ? Dialect::simple : Dialect::standard;
  }

  // Declaration → ( "synthesized" | "inherited" ) Names ":" Type { "on" Names | "by" name | "=" Expression }
  void declaration() {
    Declaration made{.flow = advance().is("inherited") ? Flow::inherited : Flow::synthesized};
    made.names = names();
    expect(":");
    made.type = type();
    while (true) {
      if (made.symbols.empty() && (take("on") || take("of"))) {
        made.symbols = names();
      } else if (made.combination.empty() && take("by")) {
        made.combination = name();
      } else if (!made.start && take("=")) {
        made.start = expression();
      } else {
        break;
      }
    }
    text_.declarations.push_back(std::move(made));
  }

  // Names → name { "," name }
  std::vector<Span> names() {
    std::vector<Span> all = {name()};
    while (take(",")) all.push_back(name());
    return all;
  }

  // Type → { "list" "of" } ( "number" | "boolean" | "text" )
  Type type() {
    constexpr std::string_view bases[] = {"number", "boolean", "text", "list"};
    int lists = 0;
    for (; lists < deepest_term && take("list"); ++lists) expect("of");
    for (const Type base : {number_type, boolean_type, text_type}) {
      if (take(base.text())) return {base.base, lists};
    }
    // As programmers know them.
    if (take("int") || take("integer")) return {Type::Base::number, lists};
    if (take("bool")) return {Type::Base::boolean, lists};
    if (take("string")) return {Type::Base::text, lists};
    fail_suggesting(msg::a_type(), bases);
  }

  // Production → name "→" [ its right side, in the notation of grammars ]
  void production() {
    Block& block = text_.blocks.emplace_back(Block{.left = advance().span});
    Cursor start = cursor_;
    start.skip_blanks();
    block.right = read_right_side(cursor_, file_);
    block.right_span = {std::min(start.place(), cursor_.place()), cursor_.place()};
    advance();
  }

  // Equation → Attribute "=" Expression
  Statement equation() {
    const char* const begin = word_.span.begin;
    Term target = attribute(advance().span);
    expect("=");
    Term value = expression();
    return {{begin, read_to_}, std::move(target), std::move(value)};
  }

  // Condition → "require" Expression [ "else" Expression ]
  Statement condition() {
    const char* const begin = advance().span.begin;
    Statement made{.value = expression()};
    made.span = {begin, read_to_};
    if (take("else")) made.message = expression();
    return made;
  }

  // Expression → Conjunction { "or" Conjunction }
  Term expression() { return chain(or_signs, &RuleParser::conjunction); }

  // Conjunction → Negation { "and" Negation }
  Term conjunction() { return chain(and_signs, &RuleParser::negation); }

  // Negation → "not" Negation | Comparison
  Term negation() { return word_.is("not") ? prefixed(Operation::invert, &RuleParser::negation) : comparison(); }

  // Comparison → Sum [ ( "=" | "!=" | "<" | "<=" | ">" | ">=" ) Sum ]
  Term comparison() {
    Term left = sum();
    const Operator* const sign = operator_among(comparing_signs);
    if (sign == nullptr) return left;
    left = binary(std::move(left), sign->operation, &RuleParser::sum);
    if (operator_among(comparing_signs) != nullptr) fail(word_.span, msg::chained_comparison());
    return left;
  }

  // Sum → Product { ( "+" | "-" ) Product }
  Term sum() { return chain(adding_signs, &RuleParser::product); }

  // Product → Factor { ( "*" | "/" | "%" ) Factor }
  Term product() { return chain(multiplying_signs, &RuleParser::factor); }

  // Factor → ( "-" | "Σ" ) Factor | Choice | "(" Expression ")" | "[" Arguments "]" | Literal | Named
  Term factor() {
    if (word_.is("-")) return prefixed(Operation::negate, &RuleParser::factor);
    if (word_.is("Σ")) return prefixed(Operation::sum, &RuleParser::factor);
    if (word_.is("if")) return choice();
    if (word_.is("(")) {
      const Span open = advance().span;
      Term inside = nested(&RuleParser::expression);
      close(")", open);
      inside.span = {open.begin, read_to_};
      return inside;
    }
    if (word_.is("[")) return arguments({.kind = Term::Kind::list, .span = word_.span}, "]");
    if (word_.kind == Word::Kind::number) return number();
    if (word_.is("true") || word_.is("false") || word_.is("none")) {
      const Word word = advance();
      return {.span = word.span, .number = word.is("true") ? 1 : 0, .type = word.is("none") ? Type() : boolean_type};
    }
    return named();
  }

  // Choice → "if" Expression "then" Expression "else" Expression
  Term choice() {
    Term made{.kind = Term::Kind::call, .span = advance().span, .operation = Operation::choose};
    add_operand(made, nested(&RuleParser::expression));
    expect("then");
    add_operand(made, nested(&RuleParser::expression));
    if (!take("else")) fail(Span::at(read_to_), msg::if_needs_else());
    add_operand(made, nested(&RuleParser::expression));
    return made;
  }

  Term number() {
    Term made{.span = advance().span, .type = number_type};
    if (std::from_chars(made.span.begin, made.span.end, made.number).ec != std::errc())
      fail(made.span, msg::number_too_large(made.span));
    if (word_.is(".") && word_.span.begin == made.span.end) fail(made.span, msg::only_whole_numbers());
    return made;
  }

  // Named → name "(" Arguments ")" | Attribute | name | text
  Term named() {
    const bool is_name = word_.kind == Word::Kind::name && std::ranges::count(reserved_words, word_.spelling) == 0;
    if ((!is_name && word_.kind != Word::Kind::text) || (word_.starts_line && ahead(1).is("→")))
      fail_expecting(msg::a_value());
    const Span first = advance().span;
    if (word_.is(".")) return attribute(first);
    if (!is_name) return {.span = first, .symbol = first, .text = text_of_literal(first.text()), .type = text_type};
    if (word_.is("(")) return arguments({.kind = Term::Kind::call, .span = first, .name = first}, ")");
    return {.kind = Term::Kind::symbol, .span = first, .symbol = first};
  }

  // Attribute → symbol "." name
  // The dots of the terminals N. and N... may be written too, and then they may stand alone.
  Term attribute(Span symbol) {
    expect(".");
    while (symbol.text() == "N" && word_.is(".")) advance();
    if (symbol.text() == "N" && (word_.kind != Word::Kind::name || word_.span.begin != read_to_))
      return {.kind = Term::Kind::symbol, .span = symbol, .symbol = symbol};
    const Span own = name();
    return {.kind = Term::Kind::attribute, .span = {symbol.begin, own.end}, .symbol = symbol, .name = own};
  }

  // Arguments → [ Expression { "," Expression } ]
  Term arguments(Term whole, std::string_view closer) {
    const Span open = advance().span;
    if (!word_.is(closer)) {
      do {
        add_operand(whole, nested(&RuleParser::expression));
      } while (take(","));
    }
    close(closer, open);
    whole.span.end = read_to_;
    return whole;
  }

  // ---- What several productions do alike ----

  using Part = Term (RuleParser::*)();

  Term chain(std::span<const Operator> signs, Part operand) {
    Term left = (this->*operand)();
    while (const Operator* const sign = operator_among(signs)) left = binary(std::move(left), sign->operation, operand);
    return left;
  }

  Term binary(Term left, Operation operation, Part right) {
    Term made{.kind = Term::Kind::call, .span = left.span, .name = advance().span, .operation = operation};
    add_operand(made, std::move(left));
    add_operand(made, (this->*right)());
    return made;
  }

  Term prefixed(Operation operation, Part operand) {
    const Span sign = advance().span;
    Term made{.kind = Term::Kind::call, .span = sign, .name = sign, .operation = operation};
    add_operand(made, nested(operand));
    return made;
  }

  Term nested(Part part) {
    if (++depth_ > deepest_term) fail(word_.span, msg::too_deep(deepest_term));
    Term inner = (this->*part)();
    --depth_;
    return inner;
  }

  void add_operand(Term& whole, Term operand) {
    whole.height = std::max(whole.height, operand.height + 1);
    if (whole.height > deepest_term) fail(operand.span, msg::too_deep(deepest_term));
    whole.span.end = read_to_;
    whole.operands.push_back(std::move(operand));
  }

  // ---- Words ----

  Word advance() {
    read_to_ = word_.span.end;
    return std::exchange(word_, scan(cursor_));
  }

  Word ahead(int count) const {
    Cursor later = cursor_;
    while (--count > 0) scan(later);
    return scan(later);
  }

  bool take(std::string_view spelling) {
    const bool is_there = word_.is(spelling);
    if (is_there) advance();
    return is_there;
  }

  const Operator* operator_among(std::span<const Operator> signs) const {
    return find_by(signs, &Operator::sign, word_.spelling);
  }

  void expect(std::string_view spelling) {
    if (!take(spelling)) fail_expecting(msg::quoted(spelling));
  }

  Span name() {
    if (word_.kind != Word::Kind::name) fail_expecting(msg::a_name());
    return advance().span;
  }

  void close(std::string_view closer, Span open) {
    if (take(closer)) return;
    report_expecting(msg::quoted(closer)).note(open, msg::bracket_is_here(open));
    throw Abandoned();
  }

  // ---- Errors ----

  bool starts_item() const {
    if (!word_.starts_line) return false;
    return word_.is("synthesized") || word_.is("inherited") || word_.is("require") || word_.is("↓") || word_.is("↑") ||
           ahead(1).is("→") || (ahead(1).is(".") && ahead(3).is("="));
  }

  // What a line lacks is reported at its end, and not at the start of the next one.
  Diagnostic& report_expecting(const Message& wanted) {
    if (word_.kind == Word::Kind::open_text)
      return file_.report(FaultKind::syntax, word_.span, pgncheck::msg::quote_left_open());
    const bool is_end = word_.kind == Word::Kind::end;
    const Span where = is_end || starts_item() ? Span::at(read_to_) : word_.span;
    return file_.report(FaultKind::syntax, where,
                        msg::expected(wanted, is_end ? msg::end_of_file() : msg::quoted(word_.span)));
  }

  [[noreturn]] void fail(Span where, Message message) {
    file_.report(FaultKind::syntax, where, std::move(message));
    throw Abandoned();
  }

  [[noreturn]] void fail_expecting(const Message& wanted) {
    report_expecting(wanted);
    throw Abandoned();
  }

  // What a word that starts no item was probably meant to start.
  [[noreturn]] void fail_at_stray_word() {
    if (!word_.starts_line && word_.span.begin > read_to_) fail_suggesting(msg::an_operator(), reserved_words);
    if (symbol_named(word_.spelling)) {
      // The equations below it then have their production.
      const Span symbol = advance().span;
      text_.blocks.push_back({.left = symbol});
      fail_expecting(msg::arrow_or_dot());
    }
    if (word_.kind == Word::Kind::name && ahead(1).is("=")) fail(word_.span, msg::attribute_of_nobody(word_.span));
    fail_suggesting(msg::a_statement(), statement_keywords);
  }

  [[noreturn]] void fail_suggesting(const Message& wanted, std::span<const std::string_view> keywords) {
    if (word_.kind != Word::Kind::name) fail_expecting(wanted);
    file_.report_unknown(FaultKind::syntax, word_.span, msg::expected(wanted, msg::quoted(word_.span)), keywords);
    throw Abandoned();
  }

  NotationFile& file_;
  Cursor cursor_;  // just after `word_`
  Word word_;
  const char* read_to_ = word_.span.begin;
  int depth_ = 0;
  RuleText text_;
};

}  // namespace

RuleText parse_rules(NotationFile& file) { return RuleParser(file).rules(); }

}  // namespace pgncheck::rules
