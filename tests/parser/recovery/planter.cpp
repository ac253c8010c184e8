#include "tests/parser/recovery/planter.h"

#include <vector>

#include "parser/parse.h"

namespace pgncheck::test {
namespace {

struct Edit {
  Span span;
  std::string replacement;
  const char* left_open = nullptr;
};

// Collects the places where each fault can be planted.
class Sites : public Observer {
 public:
  explicit Sites(std::mt19937& random) : random_(random) {}

  std::vector<Edit>& of(Fault fault) { return edits_[static_cast<std::size_t>(fault)]; }

  void enter(Symbol symbol, const Inherited& inherited, const Token& lookahead) override {
    if (!open_.empty()) return;
    if (symbol == Symbol::move) is_black_ = !inherited.ply->is_white();
    if (symbol == Symbol::reply) black_number_ = nullptr;
    if (symbol != Symbol::turn) return;
    // Nothing shows that a last turn or a last move is lost, so each is added when another turn follows it.
    if (turn_ != nullptr) of(Fault::lost_turn).push_back({{turn_, lookahead.span.begin}});
    if (black_move_.begin != nullptr) of(Fault::lost_black_move).push_back({black_move_});
    turn_ = lookahead.span.begin;
  }

  void exit(Symbol symbol, const Synthesized& /*synthesized*/) override {
    if (symbol == Symbol::move && open_.empty() && is_black_) black_move_.end = last_end_;
  }

  void token(const Token& token) override {
    const Span span = token.span;
    last_end_ = span.end;
    if (span.empty()) return;
    if (token.is({TokenKind::open_brace, TokenKind::open_paren})) {
      open_.push_back(span.begin);
      of(token.is(TokenKind::open_brace) ? Fault::lost_open_brace : Fault::lost_open_paren).push_back({span});
    } else if (token.is({TokenKind::close_brace, TokenKind::close_paren})) {
      of(token.is(TokenKind::close_brace) ? Fault::lost_close_brace : Fault::lost_close_paren)
          .push_back({span, "", open_.back()});
      if (token.is(TokenKind::close_brace)) of(Fault::brace_as_paren).push_back({span, ")", open_.back()});
      open_.pop_back();
    } else if (open_.empty()) {
      add_outside_brackets(token);
    }
  }

 private:
  void add_outside_brackets(const Token& token) {
    const Span span = token.span;
    switch (token.kind) {
      case TokenKind::tag_value:
        of(Fault::lost_quote).push_back({{span.begin, span.begin + 1}});
        of(Fault::lost_quote).push_back({{span.end - 1, span.end}});
        break;
      case TokenKind::close_tag: of(Fault::lost_close_tag).push_back({span}); break;
      case TokenKind::result: of(Fault::lost_result).push_back({span}); break;
      case TokenKind::number:
        of(Fault::wrong_number).push_back({span, Ply(other_than(token.ply.number()), token.ply.side()).text()});
        if (!token.ply.is_white()) black_number_ = span.begin;
        break;
      case TokenKind::move:
        of(Fault::garbled_move).push_back({span, garbled(std::string(span.text()))});
        if (is_black_) black_move_.begin = black_number_ != nullptr ? black_number_ : span.begin;
        break;
      default: break;
    }
  }

  // Never 1, which after a FEN tag is only a warning.
  std::uint32_t other_than(std::uint32_t number) {
    const auto other = static_cast<std::uint32_t>(random_() % 2 == 0 ? number + random_() % 5 - 2 : 2 + random_() % 98);
    return other == number || other < 2 || other > 1000 ? other_than(number) : other;
  }

  // Each of these makes a word that is no move in any spelling.
  std::string garbled(std::string move) {
    switch (random_() % 4) {
      case 0: move.back() = '9'; break;
      case 1: move[move.size() - 2] = 'z'; break;
      case 2: move.insert(0, "Z"); break;
      default: move.insert(move.size() - 1, "j");
    }
    return move;
  }

  std::mt19937& random_;
  std::array<std::vector<Edit>, fault_names.size()> edits_;
  std::vector<const char*> open_;
  const char* turn_ = nullptr;
  const char* black_number_ = nullptr;
  const char* last_end_ = nullptr;
  Span black_move_;
  bool is_black_ = false;
};

}  // namespace

std::optional<Planted> plant(Fault fault, std::string_view game, std::mt19937& random) {
  const Text text(game);
  Sites sites(random);
  Batch batch;
  parse(text, text.all(), {}, batch, sites);
  if (sites.of(fault).empty()) return std::nullopt;
  const Edit& edit = sites.of(fault)[random() % sites.of(fault).size()];
  const std::size_t at = edit.span.begin - text.begin();
  return Planted{std::string(game).replace(at, edit.span.size(), edit.replacement), at,
                 edit.left_open != nullptr ? edit.left_open - text.begin() : at};
}

}  // namespace pgncheck::test
