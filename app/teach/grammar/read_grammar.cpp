#include "app/teach/grammar/read_grammar.h"

#include <algorithm>

#include "app/teach/grammar/derivations.h"
#include "app/teach/grammar/messages.h"

namespace pgncheck {
namespace {

// The table has a row and a column for each.
constexpr std::size_t most_grammar_symbols = 1000;

// Grammar → { name "→" Alternatives }
class GrammarReader {
 public:
  explicit GrammarReader(NotationFile& file) : file_(file), cursor_(file.text()) {}

  Grammar read() {
    for (cursor_.skip_blanks(); !cursor_.at_end() && !is_too_large(); cursor_.skip_blanks()) production();
    if (file_.has_errors()) return {};
    if (grammar_.productions.empty())
      file_.report(FaultKind::syntax, Span::at(file_.text().begin), msg::no_productions());
    for (Production& one : grammar_.productions) {
      for (Expression& alternative : one.right.parts) resolve(alternative);
    }
    if (is_too_large())
      file_.report(FaultKind::syntax, Span::at(cursor_.place()), msg::too_many_symbols(most_grammar_symbols));
    if (!file_.has_errors()) report_useless_symbols();
    return std::move(grammar_);
  }

 private:
  bool is_too_large() const {
    return grammar_.productions.size() + grammar_.terminals.size() + groups_ > most_grammar_symbols;
  }

  void production() {
    const char* const begin = cursor_.place();
    const bool has_name = is_letter_or_digit(cursor_.character()) || *begin == '<' || *begin == '_';
    while (!cursor_.at_end() && !cursor_.at_space() && !cursor_.at_arrow()) cursor_.step();
    const Span name{begin, cursor_.place()};
    Cursor ahead = cursor_;
    ahead.skip_blanks();
    if (!has_name || !ahead.take_arrow()) {
      cursor_.skip_line();
      file_.report(FaultKind::syntax, name,
                   has_name ? msg::wants_arrow(name) : msg::wants_production(Span{begin, cursor_.place()}));
      return;
    }
    cursor_ = ahead;
    Expression right = read_right_side(cursor_, file_);
    if (Production* const earlier = find_by(grammar_.productions, &Production::name, name.text())) {
      std::ranges::move(right.parts, std::back_inserter(earlier->right.parts));
    } else {
      grammar_.productions.push_back({.name = name.text(), .right = std::move(right)});
    }
  }

  void resolve(Expression& item) {
    if (is_too_large()) return;
    if (item.kind == Expression::Kind::symbol) return resolve_symbol(item.text);
    if (item.kind != Expression::Kind::sequence) ++groups_;
    if (item.kind == Expression::Kind::choice && item.parts.size() == 1)
      file_.report(FaultKind::doubtful_grammar, Span::of(item.text), msg::idle_parentheses());
    for (Expression& part : item.parts) resolve(part);
  }

  // A symbol without a production is a terminal. It keeps the spelling that it first had, whatever its quotes are.
  void resolve_symbol(std::string_view& name) {
    if (grammar_.find(name) != nullptr) return;
    if (unquoted(name) == end_of_input && name != end_of_input) return add_terminal(name);
    if (name == end_of_input) return;
    for (const Terminal& known : grammar_.terminals) {
      if (unquoted(known.name) != unquoted(name)) continue;
      name = known.name;
      return;
    }
    doubt_terminal(name);
    add_terminal(name);
  }

  void add_terminal(std::string_view name) {
    if (find_by(grammar_.terminals, &Terminal::name, name) == nullptr) grammar_.terminals.push_back({name});
  }

  // Terminals are written as `id`, `ID` or in quotes. `Term` and `<term>` are meant to have a production.
  void doubt_terminal(std::string_view name) {
    const Span span = Span::of(name);
    const std::string_view stem = name.substr(0, name.size() - 1);
    const bool is_capitalised = is_upper(name.front()) && std::ranges::any_of(name, is_lower);
    if (grammar_.find(stem) != nullptr && std::string_view("*+?").find(name.back()) != std::string_view::npos) {
      file_.report(FaultKind::syntax, span, msg::postfix_repetition(span, Span::of(stem)));
    } else if (is_capitalised || (name.size() > 2 && name.starts_with('<') && name.ends_with('>'))) {
      std::vector<std::string_view> known;
      for (const Production& one : grammar_.productions) known.push_back(one.name);
      file_.report_unknown(FaultKind::unknown_symbol, span, msg::has_no_production(span), known);
    } else if (is_upper(name.front()) && name.find_first_not_of('\'', 1) == std::string_view::npos) {
      file_.report(FaultKind::doubtful_grammar, span, msg::taken_for_terminal(span), Severity::warning);
    }
  }

  void report_useless_symbols() {
    const Ll1Analysis analysis = analyse(grammar_);
    const Derivations derivations(analysis);
    for (const Production& one : grammar_.productions) {
      const Span name = Span::of(one.name);
      if (!derivations.ends(printable(one.name))) {
        file_.report(FaultKind::doubtful_grammar, name, msg::never_ends(name));
      } else if (!analysis.find(printable(one.name))->reachable) {
        const Span start = Span::of(grammar_.productions.front().name);
        file_.report(FaultKind::doubtful_grammar, name, msg::never_reached(name, start), Severity::warning);
      }
    }
  }

  NotationFile& file_;
  Cursor cursor_;
  Grammar grammar_;
  std::size_t groups_ = 0;
};

}  // namespace

Grammar read_grammar(NotationFile& file) { return GrammarReader(file).read(); }

}  // namespace pgncheck
