#include <algorithm>

#include "app/teach/rules/declarations.h"
#include "app/teach/rules/equations.h"
#include "app/teach/rules/messages.h"
#include "app/teach/rules/term_checker.h"

namespace pgncheck::rules {
namespace {

std::string on_one_line(Span text) {
  std::string line;
  for (Cursor cursor(text); !cursor.at_end();) {
    const char* const begin = cursor.place();
    cursor.skip_blanks();
    if (cursor.place() != begin) {
      line += ' ';
      continue;
    }
    cursor.at_quote() ? void(cursor.take_quoted()) : cursor.step();
    append_printable(line, Span{begin, cursor.place()}.text());
  }
  return line;
}

// Subscripts and the kind of quotes make no difference.
bool is_same_side(const Expression& written, const Expression& real) {
  if (written.kind != real.kind) return false;
  if (written.kind != Expression::Kind::symbol) return std::ranges::equal(written.parts, real.parts, is_same_side);
  if (real.text.starts_with("N.") && written.text == (real.text == "N." ? "N" : "N…")) return true;
  return unquoted(written.text) == unquoted(real.text) || without_subscript(written.text) == real.text;
}

class BlockReader {
 public:
  BlockReader(RuleSet& rules, Symbol production)
      : rules_(rules), production_(production), checker_(rules, production) {}

  void read(Block& block) {
    if (!block.right_span.empty() && !match_right_side(block.right)) {
      const std::string real = production_text(production_);
      const std::string right = real.substr(real.find(' ', real.find(' ') + 1) + 1);
      rules_.file.report(FaultKind::wrong_production, block.right_span, msg::wrong_right_side(block.left, right))
          .fix(block.right_span, right, Certainty::likely);
    }
    for (Statement& statement : block.statements) statement.target ? add_equation(statement) : add_check(statement);
  }

 private:
  // A production may be written whole, or for one alternative that a token of its own starts.
  bool match_right_side(const Expression& written) {
    for (const Dialect dialect : {Dialect::simple, Dialect::standard}) {
      const Production* const real = grammar_of(dialect).find(symbol_name(production_));
      if (real == nullptr) continue;
      if (is_same_side(written, real->right)) return true;
      for (const Expression& alternative : real->right.parts) {
        const std::string_view first = alternative.parts.front().text;
        if (written.parts.size() > 1 || !first.starts_with('"') || !is_same_side(written.parts[0], alternative))
          continue;
        alternative_ = places_named(production_, first);
        return true;
      }
    }
    return false;
  }

  void add_check(Statement& statement) {
    const Places subject = checker_.subject_of(statement.value);
    checker_.check_as(statement.value, subject, boolean_type);
    if (statement.message) checker_.check_as(*statement.message, subject, text_type);
    const std::string formula = on_one_line(statement.value.span);
    rules_.of(production_)
        .checks.push_back(
            {statement.span, formula, std::move(statement.value), std::move(statement.message), alternative_, subject});
  }

  void add_equation(Statement& statement) {
    Term& target = *statement.target;
    const Declared* const attribute = checker_.check_target(target);
    if (attribute == nullptr || !may_define(target, *attribute)) return;
    if (production_ == Symbol::file && attribute->flow == Flow::inherited) {
      checker_.check_constant(statement.value, attribute->type);
    } else {
      checker_.check_as(statement.value, target.places & ~left_side, attribute->type);
    }
    const Equation& made = rules_.equations.emplace_back(Equation{.production = production_,
                                                                  .span = statement.span,
                                                                  .target = on_one_line(target.span),
                                                                  .formula = on_one_line(statement.value.span),
                                                                  .term = std::move(statement.value),
                                                                  .alternative = alternative_});
    for_each_place(target.places, [&](std::size_t place) { enter(made, target, place); });
  }

  bool may_define(const Term& target, const Declared& attribute) {
    const bool is_left = target.places == left_side;
    if (is_left == (attribute.flow == Flow::synthesized)) return true;
    const std::string_view symbol = places_of(production_)[first_of(target.places)].name;
    rules_.file
        .report(FaultKind::misplaced_equation, target.span,
                is_left ? msg::defines_own_inherited(target.span, symbol)
                        : msg::defines_child_synthesized(target.span, symbol))
        .note(attribute.name, msg::declared_here(attribute.name));
    return false;
  }

  void enter(const Equation& equation, const Term& target, std::size_t place) {
    std::vector<const Equation*>& known = rules_.of(production_).equations[place][target.cell];
    for (const Equation* const earlier : known) {
      if (earlier->alternative != 0 && alternative_ != 0 && earlier->alternative != alternative_) continue;
      rules_.file.report(FaultKind::repeated_equation, target.span, msg::defined_twice(target.span))
          .note(earlier->span, msg::first_equation());
      return;
    }
    known.push_back(&equation);
  }

  RuleSet& rules_;
  Symbol production_;
  TermChecker checker_;
  Places alternative_ = 0;
};

}  // namespace

void add_written_rules(RuleSet& rules, RuleText& text) {
  for (Block& block : text.blocks) {
    if (const std::optional<Symbol> production = look_up_symbol(rules, block.left))
      BlockReader(rules, *production).read(block);
  }
}

}  // namespace pgncheck::rules
