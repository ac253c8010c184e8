#include "app/fix/renumber.h"

#include "parser/checks/numbering.h"

namespace pgncheck {
namespace {

class Renumberer : public Observer {
 public:
  explicit Renumberer(const std::vector<Diagnostic>& faults) : faults_(faults) {}

  std::vector<Fix> edits() && { return std::move(edits_); }

 private:
  struct OpenLine {
    Ply next;       // main line: the right ply of the coming move. Variation: the one that the parser expects first
    int shift = 0;  // in plies, from the numbers that the parser read to the right ones
    bool has_moves = false;
    std::vector<Token> numbers;  // those of the coming move
  };

  void enter(Symbol symbol, const Inherited& inherited, const Token& lookahead) override {
    if (symbol == Symbol::comment) ++open_comments_;
    if (symbol == Symbol::variation) lines_.push_back({.next = *inherited.ply, .shift = lines_.back().shift});
    if (symbol != Symbol::move || inherited.line == nullptr) return;
    if (inherited.line->is_variation()) {
      variation_move(*inherited.ply);
    } else {
      main_move(*inherited.ply, lookahead);
    }
    lines_.back().has_moves = true;
    lines_.back().numbers.clear();
  }

  void exit(Symbol symbol, const Synthesized& synthesized) override {
    if (symbol == Symbol::tags) lines_ = {{.next = std::get<Tags>(synthesized).first}};
    if (symbol == Symbol::comment) --open_comments_;
    if (symbol == Symbol::variation) lines_.pop_back();
  }

  void token(const Token& token) override {
    if (token.is(TokenKind::number) && open_comments_ == 0) lines_.back().numbers.push_back(token);
  }

  void main_move(Ply read, const Token& move) {
    OpenLine& line = lines_.back();
    // A FEN tag without a move number leaves the first number to the game.
    if (!line.has_moves && !line.numbers.empty() && !is_reported(line.numbers.front())) line.next = read;
    if (line.numbers.empty() && (line.next.is_white() || !line.has_moves))
      edits_.push_back({Span::at(move.span.begin), line.next.text() + " ", true});
    for (const Token& number : line.numbers) {
      rewrite(number, line.next);
      black_lags_ |= black_number_lags(number.ply, read);
    }
    line.shift = static_cast<int>(line.next - read);
    line.next = line.next.next();
  }

  void variation_move(Ply read) {
    OpenLine& line = lines_.back();
    if (!line.has_moves && read != line.next) line.shift = 0;
    if (read - Ply{} + line.shift < 0) return;
    for (const Token& number : line.numbers) {
      if (line.shift != 0 || (black_lags_ && black_number_lags(number.ply, read))) rewrite(number, read + line.shift);
    }
  }

  void rewrite(const Token& number, Ply right) {
    if (right.is_white() && number.dots > 1) {
      edits_.push_back({number.span, right.text(), true});
    } else if (number.ply.number() != right.number()) {
      const Span digits{number.span.begin, std::find_if_not(number.span.begin, number.span.end, is_digit)};
      edits_.push_back({digits, std::to_string(right.number()), true});
    }
  }

  bool is_reported(const Token& number) const {
    return std::any_of(faults_.begin(), faults_.end(), [&](const Diagnostic& each) {
      return is_numbering_fault(each) && each.span.begin == number.span.begin;
    });
  }

  const std::vector<Diagnostic>& faults_;
  std::vector<OpenLine> lines_{1};
  int open_comments_ = 0;
  bool black_lags_ = false;
  std::vector<Fix> edits_;
};

}  // namespace

bool is_numbering_fault(const Diagnostic& diagnostic) {
  switch (diagnostic.code) {
    case Code::move_number:
    case Code::number_side:
    case Code::missing_number:
    case Code::no_move_numbers:
    case Code::fen_numbering: return true;
    default: return false;
  }
}

std::vector<Fix> renumbering(const Window& window, const ParseOptions& options) {
  Renumberer renumberer(window.batch.diagnostics);
  Batch again;
  window.parse_again(options, again, renumberer);
  return std::move(renumberer).edits();
}

}  // namespace pgncheck
