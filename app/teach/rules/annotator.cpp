#include "app/teach/rules/annotator.h"

#include <algorithm>

#include "app/teach/rules/dependencies.h"
#include "app/teach/rules/messages.h"

namespace pgncheck::rules {
namespace {

// Recovery lets a closing bracket stand for one of the other kind. Rules are to see which was written.
std::string_view written_terminal(Token token, Dialect dialect) {
  if (token.is({TokenKind::close_brace, TokenKind::close_paren}))
    token.kind = token.text() == "}" ? TokenKind::close_brace : TokenKind::close_paren;
  return terminal_of(token, dialect);
}

bool file_reads(const RuleSet& rules, std::size_t attribute) {
  const auto reads_it = [&](const Term& term) {
    return std::ranges::any_of(reads_of(term, 0),
                               [&](const Read& read) { return read.place != 0 && read.term->cell == attribute; });
  };
  const auto equation_reads_it = [&](const Equation& one) {
    return one.production == Symbol::file && reads_it(one.term);
  };
  const auto check_reads_it = [&](const Check& one) {
    return reads_it(one.term) || (one.message && reads_it(*one.message));
  };
  return std::ranges::any_of(rules.equations, equation_reads_it) ||
         std::ranges::any_of(rules.of(Symbol::file).checks, check_reads_it);
}

}  // namespace

Annotator::Annotator(const RuleSet& rules, Dialect dialect, GameHandler on_game)
    : rules_(rules), dialect_(dialect), on_game_(std::move(on_game)) {
  for (std::size_t index = 0; index < rules.of(Symbol::game).attributes.size(); ++index) {
    if (file_reads(rules, index)) read_by_file_.push_back(index);
  }
}

void Annotator::read(const Window& window, const ParseOptions& options) {
  lacks_game_ |= window.is_passed_over;
  if (window.is_passed_over) return;
  locate_with(window.locator());
  Batch batch;
  parse(window.text, window.span, options, batch, *this);
}

void Annotator::enter(Symbol symbol, const Inherited& /*inherited*/, const Token& lookahead) {
  latest_ = no_node;
  if (symbol == Symbol::file) return;
  const char* const begin = lookahead.span.begin;
  if (symbol == Symbol::game) {
    tree_.clear();
    calls_.assign(1, 0);
    read_to_ = begin;
  }
  latest_ = tree_.add(
      {.symbol = symbol, .parent = calls_.back(), .span = Span::at(begin), .location = locator_->locate(begin)},
      symbol_name(symbol));
  calls_.push_back(latest_);
}

// A token that recovery has made up is not in the text, and so not in the tree.
void Annotator::token(const Token& token) {
  latest_ = no_node;
  if (calls_.size() < 2 || (token.span.empty() && !token.is(TokenKind::line_end))) return;
  read_to_ = token.span.end;
  latest_ = tree_.add({.parent = calls_.back(),
                       .span = token.span,
                       .location = locator_->locate(token.span.begin),
                       .ply = token.ply,
                       .move = token.move},
                      written_terminal(token, dialect_));
}

void Annotator::exit(Symbol symbol, const Synthesized& synthesized) {
  if (symbol == Symbol::file) return;
  if (open() != no_node) tree_.end(open(), read_to_);
  calls_.pop_back();
  if (const Game* const game = std::get_if<Game>(&synthesized)) evaluate(*game);
}

void Annotator::evaluate(const Game& game) {
  tree_.index_children();
  Store store;
  store.allow_for(tree_.size(), tree_[game_node].span.size());
  Evaluation values(rules_, tree_, dialect_, store);
  for (NodeIndex node = 0; node < tree_.size() && !rules_.mentions_variation && !has_warned_; ++node) {
    has_warned_ = tree_[node].symbol == Symbol::variation;
    if (has_warned_) values.add_fault({FaultKind::unmentioned_variation, node, {}, msg::unmentioned_variation()});
  }
  values.run(game_node, static_cast<NodeIndex>(tree_.size()));
  lacks_game_ |= !values.is_complete();
  if (has_file_rules() && !lacks_game_) keep_for_file(values);
  on_game_(game, values);
}

bool Annotator::has_file_rules() const {
  return !rules_.of(Symbol::file).attributes.empty() || !rules_.of(Symbol::file).checks.empty();
}

void Annotator::keep_for_file(const Evaluation& game) {
  const NodeIndex leaf = file_tree_.add({.symbol = Symbol::game, .parent = 0, .location = tree_[game_node].location},
                                        symbol_name(Symbol::game));
  for (const std::size_t index : read_by_file_)
    game_values_.emplace_back(Slot{leaf, index}, file_store_.copy(game.value({game_node, index})));
}

const Evaluation* Annotator::finish() {
  if (!has_file_rules() || lacks_game_) return nullptr;
  file_tree_.index_children();
  file_store_.allow_for(file_tree_.size(), 0);
  file_ = std::make_unique<Evaluation>(rules_, file_tree_, dialect_, file_store_);
  for (const auto& [slot, value] : game_values_) file_->set(slot, value);
  file_->run(0, 1);
  return file_.get();
}

}  // namespace pgncheck::rules
