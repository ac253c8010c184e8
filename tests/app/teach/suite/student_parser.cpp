#include "tests/app/teach/suite/student_parser.h"

#include <algorithm>
#include <cctype>

namespace pgncheck::test {
namespace {

class Student {
 public:
  using enum Mistake;

  Student(std::string_view text, Mistake mistake) : text_(text), mistake_(mistake) {}

  struct Rejected {};
  struct Accepted {};

  std::vector<std::uint64_t> file() {
    std::vector<std::uint64_t> counts;
    need(!makes(needs_final_line_end) || text_.ends_with('\n'));
    if (blanks(); makes(empty_file_is_fine) && at_end()) return counts;
    do {
      game();
      counts.push_back(count_);
      if (!makes(count_not_reset)) count_ = 0;
      if (!makes(number_not_reset)) turn_ = 0;
    } while (!at_end() && !makes(only_first_game));
    return counts;
  }

 private:
  void game() {
    need(!makes(tags_required) || peek() == '[');
    while (peek() == '[') tag();
    need(!makes(turn_required) || at_number());
    for (bool black_moved = true; at_number();) {
      need(black_moved || makes(reply_always_optional));
      black_moved = turn();
      need(black_moved || !makes(reply_always_required));
    }
    const bool has_result = take("1-0") || take("0-1") || (!makes(no_draws) && take("1/2-1/2")) ||
                            (!makes(ascii_only) && take("½-½")) || (makes(star_is_result) && take("*"));
    need(has_result || (makes(result_optional) && at_end()));
    if (!makes(no_stop_after_result)) take(".");
    blanks();
  }

  void tag() {
    take("[");
    const std::size_t start = at_;
    while (is_name_character(peek())) ++at_;
    need(at_ > start);
    skip(" \t");
    value();
    if (makes(counts_x_in_tags)) count_ += std::count(text_.begin() + start, text_.begin() + at_, 'x');
    need(take("]"));
    skip(" \t\r");
    need(at_end() || peek() == '\n' || makes(tag_need_not_end_line));
    blanks();
  }

  bool is_name_character(char byte) const {
    if (makes(name_of_letters_only)) return is_letter_or_digit(byte) && !is_in(byte, "0123456789");
    return byte != 0 && !is_in(byte, " \t\r\n\"[]") && (!makes(name_of_ascii_only) || (byte & 0x80) == 0);
  }

  void value() {
    need(take("\"") && (!makes(value_must_have_text) || peek() != '"'));
    for (; peek() != '"'; ++at_) {
      need(!at_end() && (peek() != '\n' || makes(value_spans_lines)) &&
           (peek() != ']' || !makes(value_ends_at_bracket)));
      if (peek() == '\\' && !makes(no_escapes) && (!makes(escape_only_quotes) || peek(1) == '"')) ++at_;
    }
    ++at_;
  }

  // True if Black moved.
  bool turn() {
    const std::uint64_t written = number();
    need(dots() == 1 || makes(any_dots));
    const bool is_excused = makes(numbers_unchecked) || (makes(numbers_only_increase) && written > turn_) ||
                            (makes(first_number_unchecked) && turn_ == 0);
    need(written == turn_ + 1 || is_excused);
    turn_ = written;
    move();
    const bool has_comment = comments();
    if (const std::size_t start = at_; at_number()) {
      const std::uint64_t repeated = number();
      const std::size_t count = dots();
      if (count != 3 && !(makes(any_dots) && repeated == turn_)) return (at_ = start), false;
      need((repeated == turn_ || makes(reply_number_unchecked)) && (has_comment || !makes(reply_number_needs_comment)));
    } else if (move_length(at_) == 0) {
      return false;
    }
    move();
    if (!makes(no_comment_after_reply)) comments();
    return true;
  }

  bool at_number() const {
    const std::size_t end = text_.find_first_not_of("0123456789", at_);
    return end != at_ && end != std::string_view::npos && (text_[end] == '.' || text_.substr(end).starts_with("…"));
  }

  std::uint64_t number() {
    std::uint64_t value = 0;
    for (; is_in(peek(), "0123456789"); ++at_) value = (makes(one_digit_numbers) ? 0 : 10 * value) + (peek() - '0');
    return value;
  }

  std::size_t dots() {
    const std::size_t count = !makes(ascii_only) && take("…") ? 3 : skip(".");
    need(!makes(space_after_number_required) || is_in(peek(), " \t\r\n"));
    blanks();
    return count;
  }

  void move() {
    const std::size_t length = move_length(at_);
    need(length > 0);
    count_ += std::ranges::count(text_.substr(at_, length), 'x');
    at_ += length;
    blanks();
    if (makes(signs_in_any_order)) skip("+#!? ");
    if (take("+") || (!makes(no_mate_sign) && take("#"))) blanks();
    if (is_in(peek(), "!?")) at_ += is_in(peek(1), "!?") && !makes(one_character_glyphs) ? 2 : 1;
    blanks();
  }

  // The longest move that starts there, or 0.
  std::size_t move_length(std::size_t start) const {
    const std::string_view rest = text_.substr(start);
    if (rest.starts_with("O-O") && !makes(no_castling))
      return rest.starts_with("O-O-O") && !makes(short_castling_first) ? 5 : 3;
    const std::string_view files = makes(any_letter_is_file) ? "abcdefghijklmnopqrstuvw" : "abcdefgh";
    const std::string_view ranks = makes(any_digit_is_rank) ? "0123456789" : "12345678";
    const std::string_view parts[] = {makes(no_letter_for_pawn) ? "NBRQK" : "PNBRQK", files, ranks, "x", files, ranks};
    std::size_t longest = 0;
    // Each bit says whether one of the four optional parts is there.
    for (unsigned present = 0; present < 16; ++present) {
      if ((makes(no_disambiguation) && (present & 4) != 0) || (makes(capture_needs_origin) && present == 8)) continue;
      std::size_t length = 0;
      bool fits = true;
      for (unsigned part = 0; part < 6 && fits; ++part) {
        if (part >= 4 || (present >> part & 1) != 0) fits = length < rest.size() && is_in(rest[length++], parts[part]);
      }
      if (fits) longest = std::max(longest, length);
    }
    return longest > 0 && promotes(rest.substr(longest)) ? longest + 2 : longest;
  }

  bool promotes(std::string_view rest) const {
    return rest.size() > 1 && rest[0] == '=' && !makes(no_promotion) &&
           is_in(rest[1], makes(promotion_to_anything) ? "PNBRQK" : "NBRQ");
  }

  bool comments() {
    const std::size_t start = at_;
    while ((peek() == '{' || (peek() == '(' && !makes(no_parentheses))) &&
           (at_ == start || makes(any_number_of_comments))) {
      comment(1);
      blanks();
    }
    return at_ > start;
  }

  void comment(int depth) {
    need(depth <= 10 || !makes(shallow_stack));
    const char open = text_[at_++];
    const char close = open == '{' ? '}' : ')';
    need(peek() != close || !makes(comment_must_have_text));
    while (peek() != close) {
      if (at_end() && makes(open_comment_ends_at_end)) throw Accepted();
      need(!at_end() && (peek() != '\n' || !makes(comment_on_one_line)));
      need(!text_.substr(at_).starts_with("\n\n[") || makes(comment_runs_into_next_game));
      need(!text_.substr(at_).starts_with("1-0") || !makes(result_ends_comment));
      const bool sees_bracket = !makes(comments_do_not_nest) && (!makes(only_one_kind_nests) || peek() == open);
      if (is_in(peek(), "{(") && sees_bracket) {
        comment(depth + 1);
      } else if (is_in(peek(), "})") && sees_bracket) {
        need(makes(any_closer_will_do) || (makes(inner_closers_unchecked) && depth > 1));
        break;
      } else {
        count_ += makes(ignores_comments) || (makes(ignores_inner_comments) && depth > 1) ? 0 : captures_here();
        ++at_;
      }
    }
    ++at_;
  }

  // 1 if a capture starts here that no letter or digit touches.
  std::uint64_t captures_here() const {
    if (makes(counts_every_x)) return peek() == 'x' ? 1 : 0;
    const std::size_t length = move_length(at_);
    if (text_.substr(at_, length).find('x') == std::string_view::npos) return 0;
    if (makes(finds_moves_inside_words)) return peek() == 'x' ? 1 : 0;
    if (makes(splits_comments_at_spaces))
      return is_in(text_[at_ - 1], " \n{(") && is_in(peek(length), " \r\n})+#!?") ? 1 : 0;
    return is_letter_or_digit(text_[at_ - 1]) || is_letter_or_digit(peek(length)) ? 0 : 1;
  }

  void blanks() {
    skip(makes(return_is_no_blank) ? " \t\n" : makes(skips_unknown_characters) ? " \t\r\n&" : " \t\r\n");
  }

  std::size_t skip(std::string_view bytes) {
    const std::size_t start = at_;
    while (is_in(peek(), bytes)) ++at_;
    return at_ - start;
  }

  bool take(std::string_view word) {
    const bool is_there = text_.substr(at_).starts_with(word);
    if (is_there) at_ += word.size();
    return is_there;
  }

  static bool is_in(char byte, std::string_view bytes) { return bytes.find(byte) != std::string_view::npos; }
  static bool is_letter_or_digit(char byte) { return (byte & 0x80) != 0 || std::isalnum(byte) != 0; }
  static void need(bool holds) {
    if (!holds) throw Rejected();
  }
  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  bool at_end() const { return at_ >= text_.size(); }
  bool makes(Mistake mistake) const { return mistake_ == mistake; }

  std::string_view text_;
  Mistake mistake_;
  std::size_t at_ = 0;
  std::uint64_t count_ = 0;
  std::uint64_t turn_ = 0;
};

}  // namespace

std::optional<std::vector<std::uint64_t>> student_parse(std::string_view text, Mistake mistake) try {
  return Student(text, mistake).file();
} catch (const Student::Rejected&) {
  return std::nullopt;
} catch (const Student::Accepted&) {
  return std::vector<std::uint64_t>{0};
}

}  // namespace pgncheck::test
