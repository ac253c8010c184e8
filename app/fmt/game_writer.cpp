#include "app/fmt/game_writer.h"

#include "app/fmt/tag_writer.h"
#include "app/rewrite/edits.h"
#include "lexer/spellings.h"
#include "parser/board.h"
#include "parser/checks/export_format.h"
#include "parser/chess/san.h"

namespace pgncheck {
namespace {

bool is_clock(std::string_view command) {
  const std::string_view name = command.substr(2, command.find_first_of(" \t\r\n]") - 2);
  return name == "clk" || name == "emt" || name == "egt" || name == "mct" || name == "timestamp";
}

bool may_mention_capture(std::string_view text) {
  for (std::size_t at = 0; at + 2 < text.size(); ++at) {
    if (text[at] == 'x' && is_file(text[at + 1]) && is_rank(text[at + 2])) return true;
  }
  return false;
}

// A game in coordinates does not show its captures, so it cannot become SAN and keep its count.
bool is_misspelled(const Token& written) {
  const MoveHead& head = written.move.head;
  const bool is_pawn = written.move.kind == MoveKind::normal && head.piece <= Piece::pawn;
  const bool is_odd =
      is_pawn && (head.from_rank != no_coordinate || (head.from_file != no_coordinate) != head.captures);
  return written.flaw != Code::coordinate_moves && (written.flaw != Code::none || is_odd);
}

std::optional<std::string> board_spelling(const MoveSpelling& move, const Board* board, bool may_change_count) {
  if (board == nullptr || board->is_in_doubt() || move.kind == MoveKind::null || move.kind == MoveKind::drop)
    return std::nullopt;
  const chess::Position& position = board->position();
  const chess::Played played = chess::Position(position).play(pattern_of(move));
  if (!played.legal || (played.capture != move.head.captures && !may_change_count)) return std::nullopt;
  return chess::san(position, *position.resolve(pattern_of(move)));
}

// The NAGs for the annotations and evaluations in a token: "!?!" gives $5 $1, and "!!!" only $3.
std::vector<std::string> nags_of_signs(std::string_view written) {
  if (const std::string_view nag = nag_of_annotation(written); !nag.empty()) return {std::string(nag)};
  std::vector<std::string> nags;
  const Text signs(written);
  for (auto read = read_sign(signs, signs.begin()); read; read = read_sign(signs, read->end)) {
    const Sign& sign = *read->sign;
    if (sign.kind == TokenKind::nag) nags.emplace_back(sign.standard);
    if (sign.kind == TokenKind::annotation) nags.emplace_back(nag_of_annotation(sign.standard));
    if (written.find_first_not_of(written.front()) == std::string_view::npos) break;
  }
  return nags;
}

}  // namespace

GameWriter::GameWriter(const FormatOptions& format, const Language& language, bool trusts_board)
    : format_(format), language_(language), trusts_board_(trusts_board), layout_(format.width, format.indent) {}

// Comments outside the moves go among them, where every program looks for them. So the result comes last of all.
std::string GameWriter::text(const Text& source) {
  end_line();
  layout_.add(std::string(outcome_text(outcome_)));
  return escape_lines_ + export_tags(source, tags_, outcome_) + '\n' + layout_.text() + '\n';
}

void GameWriter::enter(Symbol symbol, const Inherited& inherited, const Token& lookahead) {
  if (symbol == Symbol::variation) ++open_variations_;
  if (is_stripped()) return;
  if (symbol == Symbol::variation) {
    // Between a number and its move, a variation replaces the coming move. Only the number shows that.
    if (std::exchange(follows_number_, false)) layout_.add(inherited.ply->text());
    layout_.open_variation();
    lines_.emplace_back();
    needs_no_number_.reset();
  } else if (symbol == Symbol::comment && open_comments_++ == 0) {
    comment_ = Span::at(lookahead.span.end);
    comment_edits_.clear();
  } else if (symbol == Symbol::move && inherited.line != nullptr) {
    begin_move(*inherited.ply, lookahead, inherited.line->board);
  }
}

void GameWriter::exit(Symbol symbol, const Synthesized& synthesized) {
  if (is_stripped()) {
    if (symbol == Symbol::variation) --open_variations_;
  } else if (symbol == Symbol::variation) {
    --open_variations_;
    end_line();
    layout_.close_variation();
    needs_no_number_.reset();
    follows_number_ = false;
  } else if (symbol == Symbol::comment && --open_comments_ == 0) {
    write_comment(edited(comment_, comment_edits_), comment_edits_.empty());
  } else if (symbol == Symbol::move && is_in_move_) {
    end_move();
  } else if (symbol == Symbol::tag) {
    tags_.push_back(std::get<Tag>(synthesized));
  } else if (symbol == Symbol::result) {
    outcome_ = std::get<Result>(synthesized).outcome;
  }
}

void GameWriter::token(const Token& token) {
  if (is_stripped()) return;
  if (open_comments_ > 0) return take_comment_token(token);
  switch (token.kind) {
    case TokenKind::number:
      follows_number_ = true;
      write_nags();
      break;
    case TokenKind::check:
    case TokenKind::annotation:
    case TokenKind::nag: take_signs(token); break;
    case TokenKind::escape_line: write_escape_line(token.text()); break;
    case TokenKind::command:
      if (!format_.strip_clocks || !is_clock(token.text())) write_comment(std::string(token.text()), true);
      break;
    default: break;
  }
}

// A title, or prose in a variation. The captures that a title mentions do not count, and in a comment they would.
void GameWriter::skip(Span text) {
  if (is_stripped() || is_in_move_ || format_.strip_comments) return;
  if (may_mention_capture(text.text())) {
    escape_lines_ += "% " + to_utf8(text.text()) + '\n';
  } else {
    write_comment(std::string(text.text()), true);
  }
}

void GameWriter::begin_move(Ply ply, const Token& written, const Board* board) {
  write_nags();
  if (ply != needs_no_number_) layout_.add(ply.text());
  needs_no_number_ = ply.is_white() ? std::optional(ply.next()) : std::nullopt;
  follows_number_ = false;
  is_in_move_ = true;
  has_check_sign_ = false;
  if (!written.is(TokenKind::move)) {
    move_ = written.is(TokenKind::garbled_move) ? to_utf8(written.text()) : "";
    return;
  }
  const std::optional<std::string> san =
      trusts_board_ || is_misspelled(written) ? board_spelling(written.move, board, trusts_board_) : std::nullopt;
  has_check_sign_ = san && trusts_board_;
  move_ = !san ? spell(written.move) : has_check_sign_ ? *san : san->substr(0, san->find_first_of("+#"));
}

void GameWriter::end_move() {
  is_in_move_ = false;
  if (move_.empty()) return;
  layout_.add(move_);
  lines_.back().move_end = layout_.size();
}

void GameWriter::take_signs(const Token& token) {
  if (token.is(TokenKind::check) && !has_check_sign_) move_ += token.check_sign;
  if (format_.strip_nags) return;
  std::vector<std::string>& nags = lines_.back().nags;
  if (token.text().starts_with('$')) {
    nags.emplace_back(token.text());
  } else if (!token.is(TokenKind::check) || token.flaw != Code::none) {
    for (std::string& nag : nags_of_signs(token.text())) nags.push_back(std::move(nag));
  }
}

void GameWriter::write_nags() {
  LineNags& line = lines_.back();
  if (line.move_end != 0) layout_.insert(std::exchange(line.move_end, 0), std::exchange(line.nags, {}));
}

void GameWriter::end_line() {
  write_nags();
  for (std::string& without_move : lines_.back().nags) layout_.add(std::move(without_move));
  lines_.pop_back();
}

void GameWriter::take_comment_token(const Token& token) {
  // The last token is the closing bracket.
  comment_.end = std::max(comment_.end, token.span.begin);
  if (token.is(TokenKind::command) && format_.strip_clocks && is_clock(token.text()))
    comment_edits_.push_back({token.span, " ", true});
  const bool names_piece = token.move.head.piece != Piece::none || token.move.promotion != Piece::none;
  if (token.is(TokenKind::move) && &language_ != &english && names_piece)
    comment_edits_.push_back({token.span, spell(token.move), true});
}

void GameWriter::write_comment(std::string text, bool keep_if_empty) {
  if (format_.strip_comments || (!keep_if_empty && std::all_of(text.begin(), text.end(), is_blank))) return;
  // For other programs the first "}" ends a comment.
  std::replace(text.begin(), text.end(), '{', '(');
  std::replace(text.begin(), text.end(), '}', ')');
  layout_.add_comment(to_utf8(text));
  needs_no_number_.reset();
}

void GameWriter::write_escape_line(std::string_view line) {
  if (layout_.size() == 0) {
    escape_lines_ += to_utf8(line) + '\n';
  } else {
    layout_.add_line(to_utf8(line));
  }
}

}  // namespace pgncheck
