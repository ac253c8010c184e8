#pragma once

// The fast path: a second, much smaller reader for text that is written as nearly all of it is. It takes whole runs of
// tags, turns, comments and variations without making tokens or calling the grammar's functions, and stops before
// anything that it is unsure of. It reports nothing, so every diagnostic comes from parser.cpp.
//
// It changes no result. `ParseOptions::fast_path` turns it off, and so does an Observer, which is why a trace never
// shows it. tests/support/fast_path.h holds the two ways to the same output.

#include "parser/checks/tag_section.h"
#include "parser/token_stream.h"

namespace pgncheck {

struct PlainMove {
  WrittenMove written;
  char check_sign = 0;
  Captures in_variations;
};

// Reads movetext as nearly all of it is written, "12. Nxe5+ { [%clk 0:01:00] } $1", and makes no tokens. It accepts
// only what Scanner would cut in the same way and without a flaw. Each function moves `at` on to the next word.
class PlainReader {
 public:
  explicit PlainReader(const Scanner& scanner) : text_(scanner.text()), heads_(scanner.heads()) {}

  // Only the number of `ply`, and only before a word that may be a move.
  [[gnu::always_inline]] static bool pass_number(const char*& at, Ply ply) {
    const auto index = static_cast<std::uint64_t>(ply - Ply{});
    if (index >= numbers.size()) [[unlikely]]
      return false;
    const Number& number = numbers[index];
    if ((load<std::uint64_t>(at) & number.mask) != number.bytes) [[unlikely]]
      return false;
    at += number.size;
    if (is_blank_at(at)) ++at;
    if (is_from_a(*at)) [[likely]]
      return true;
    while (is_blank_at(at)) ++at;
    return is_from_a(*at);
  }

  // With its check sign, and the plain comments and NAGs after it.
  template <bool InVariation = false>
  [[gnu::always_inline]] bool read_move(const char*& at, PlainMove& move) const {
    // Where the next word starts must not wait for the sign to be read, since all that follows waits for that.
    const char* const blank = at + word_size<InVariation>(at);
    const bool ends_line = InVariation && *blank == ')';
    const bool has_sign = (blank[-1] | 8) == '+';  // or "#"
    const auto size = static_cast<unsigned>(blank - at) - has_sign;
    if (size - 2 > 3 || !(is_blank_at(blank) | ends_line)) [[unlikely]]
      return false;
    std::uint64_t spelling = look_up_move(heads_, at, 8 * size);
    if (!is_plain_spelling(spelling)) [[unlikely]] {
      const bool is_long = size == 5 && text_.has(at, "O-O-O");
      if (!is_long && (size != 3 || !text_.has(at, "O-O"))) return false;
      spelling =
          std::bit_cast<std::uint64_t>(MoveSpelling{.kind = is_long ? MoveKind::long_castle : MoveKind::short_castle});
    }
    move = {{{at, at + size}, PackedSpelling::of(std::bit_cast<MoveSpelling>(spelling))},
            static_cast<char>(blank[-1] * has_sign)};
    at = blank + !ends_line;
    pass_notes(at);
    return true;
  }

  // The variations in place of the move at `first`, each with the notes after it, and `levels` of variations in all.
  [[gnu::noinline]] bool pass_variations(const char*& rest, Ply first, std::uint32_t levels, Captures& all) const {
    const char* at = rest;
    do {
      pass_notes(++at);
      if (levels == 0 || !pass_number(at, first)) return false;
      for (Ply ply = first;;) {
        PlainMove move;
        if (!read_move<true>(at, move)) return false;
        all += Captures{move.written.spelling.captures() ? 1U : 0U};
        if (*at == '(') {
          if (!pass_variations(rest = at, ply, levels - 1, all)) return false;
          at = rest;
        }
        if (*at == ')') break;
        ply = ply.next();
        if ((ply.is_white() || is_digit(*at)) && !pass_number(at, ply)) return false;
      }
      pass_notes(++at);
    } while (*at == '(');
    rest = at;
    return true;
  }

  [[gnu::always_inline]] bool read_move_and_variations(const char*& at, PlainMove& move, Ply own,
                                                       std::uint32_t levels) const {
    if (!read_move(at, move)) return false;
    if (*at != '(') return true;
    // Copies, so that the caller's variables can stay in registers.
    const char* end = at;
    Captures inside;
    const bool is_plain = pass_variations(end, own, levels, inside);
    at = end;
    move.in_variations = inside;
    return is_plain;
  }

  // Empty unless the comment that opens here holds no capture and no bracket.
  [[gnu::always_inline]] Span comment_at(const char* open) const {
    const char* const stop = text_.next(Mark::comment_stop, open + 1);
    return {open, *stop == '}' ? stop + 1 : open};
  }

  // A line `[Name "value"]` that another tag follows.
  [[gnu::always_inline]] bool read_tag(const char*& at, Tag& tag) const {
    const char* const line_end = text_.next(Mark::line_break, at);
    const char* const name_end = text_.next(Mark::name_end, at + 1);
    if (!text_.has(line_end, "\n[") || !is_letter(line_end[2]) || !text_.has(name_end, " \"") || name_end == at + 1)
      return false;
    const char* const quote = text_.next(Mark::value_stop, name_end + 2);
    if (!text_.has(quote, "\"]") || quote + 2 != line_end - (line_end[-1] == '\r' ? 1 : 0)) return false;
    tag = {.name = {at + 1, name_end}, .value = {name_end + 2, quote}, .whole = {at, quote + 2}};
    at = line_end + 1;
    return true;
  }

 private:
  // Of "{ [%clk 0:01:00] }" and "{[%clk 0:00:59.9]}", which follow nearly every move of an online game.
  static constexpr std::ptrdiff_t clock_size = 18;

  struct alignas(32) Number {
    std::uint64_t bytes, mask, size;
  };

  // "1." and "1..." to "150...", by ply.
  static constexpr std::array<Number, 300> numbers = [] {
    std::array<Number, 300> table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
      auto& [bytes, mask, size] = table[index];
      size = index % 2 == 0 ? 1 : 3;
      for (std::size_t dot = 0; dot < size; ++dot) bytes = bytes << 8 | '.';
      for (std::size_t rest = index / 2 + 1; rest > 0; rest /= 10, ++size) bytes = bytes << 8 | ('0' + rest % 10);
      mask = (std::uint64_t{1} << (8 * size)) - 1;
    }
    return table;
  }();

  // Up to the first byte that is a space or less, or the ")" of a variation, and at most 7. It may end early at a byte
  // beyond ASCII.
  template <bool InVariation>
  static unsigned word_size(const char* at) {
    constexpr std::uint64_t each_byte = 0x0101010101010101;
    const auto bytes = load<std::uint64_t>(at);
    const std::uint64_t closers = InVariation ? each_byte * 0x80 - (bytes ^ each_byte * ')') : 0;
    const std::uint64_t ends = ((each_byte * (0x80 + ' ') - bytes) | closers) & (each_byte * 0x80);
    return static_cast<unsigned>(std::countr_zero(ends | std::uint64_t{1} << 63)) / 8;
  }

  [[gnu::always_inline]] void pass_notes(const char*& at) const {
    while (*at < '0' || *at >= '{') {
      if (*at == '{') {
        const char* const stop = text_.next(Mark::comment_stop, at + 1);
        if (*stop != '}') return;
        // Where the processor guesses this branch, it goes on without waiting for `stop`.
        if (stop - at == clock_size - 1 && text_.has(at + clock_size, " ")) {
          at += clock_size + 1;
          continue;
        }
        at = stop + 1;
        if (*at == ' ') ++at;
      } else if (is_blank_at(at)) {
        ++at;
      } else {
        const int size = is_digit(at[2]) ? 3 : 2;
        if (*at != '$' || !is_digit(at[1]) || !(is_blank_at(at + size) || at[size] == ')')) return;
        at += size + (at[size] == ')' ? 0 : 1);
      }
    }
  }

  const Text& text_;
  const HeadTable& heads_;
};

// Each function takes what it can at the lookahead, which may be nothing, and adds that to the caller's attributes.
template <bool Observed>
class FastPath {
 public:
  using Stream = TokenStream<Observed>;

  explicit FastPath(const Stream& in) : depth_limit_(in.reads_prose || in.is_simple ? 0 : deepest_nesting) {}

  // Lines of tags, but not the last.
  [[gnu::always_inline]] void take_tags(Stream& in, TagSection& section, Tags& all) const {
    if (in.reads_prose || !can_start(in)) return;
    const PlainReader reader(in.scanner);
    const char* at = in.token().span.begin;
    for (Tag tag; reader.read_tag(at, tag); ++all.count) section.add(tag);
    in.scanner.put(TokenKind::open_tag, {at, at + 1});
  }

  // Turns that can be played and are followed by the next number, so that one Turn is always left.
  [[gnu::always_inline]] void take_turns(Stream& in, Ply& expected, Line& line, Turns& all) const {
    if (!expected.is_white() || !can_start(in) || line.place.depth >= depth_limit_ || in.faults.explains_everything())
      return;
    const std::uint32_t levels = std::min(depth_limit_ - line.place.depth - 1, deepest_variations);
    const Turns taken = line.board == nullptr && !in.lists_moves ? turns<false>(in, expected, line, levels)
                                                                 : turns<true>(in, expected, line, 0);
    all.captures += taken.captures;
    all.plies += taken.plies;
    expected = expected + static_cast<int>(taken.plies);
  }

  // A comment with no capture and no bracket. Nothing in it can be wrong, and its attributes are empty.
  [[gnu::always_inline]] bool take_comment(Stream& in, const Line& line) const {
    if (!in.at(TokenKind::open_brace) || line.place.depth >= depth_limit_) return false;
    const Span comment = PlainReader(in.scanner).comment_at(in.token().span.begin);
    if (comment.empty()) [[unlikely]]
      return false;
    if constexpr (Observed) in.observers.tree->add_plain_comment(comment);
    in.scanner.put(TokenKind::open_brace, comment);  // the scanner asks what the next token touches
    in.scanner.next_inline();
    return true;
  }

 private:
  // What it gives up is tried again at each level, so a limit keeps the time linear.
  static constexpr std::uint32_t deepest_variations = 6;

  // A tree needs every tag and move as a token.
  [[gnu::always_inline]] static bool can_start(const Stream& in) {
    return !Observed && in.token().flaw == Code::none && !in.token().span.empty();
  }

  template <bool UsesMoves>
  [[gnu::noinline]] static Turns turns(Stream& in, Ply first, Line& line, std::uint32_t levels) {
    const PlainReader reader(in.scanner);
    const char* rest = in.token().span.begin;
    const char* last_number = line.last_number;
    Captures all;
    Ply ply = first;
    const auto take_move = [&](const PlainMove& move, const char* next) __attribute__((always_inline)) {
      if (UsesMoves && line.board != nullptr && !line.board->play(move.written.spelling, move.check_sign))
          [[unlikely]] {
        line.board->take_back();
        return false;
      }
      const bool takes = move.written.spelling.captures();
      all += UsesMoves ? in.captures(takes, move.written, move.check_sign, ply, line) : Captures{takes ? 1U : 0U};
      if (rest != move.written.span.begin) last_number = rest;
      rest = next;
      ply = ply.next();
      return true;
    };
    const char* at = rest;
    const auto take_with = [&](const auto& read_move) __attribute__((always_inline)) {
      if (!PlainReader::pass_number(at, ply)) return;
      for (PlainMove white, black; read_move(white, ply);) {
        const char* const reply = at;
        if ((is_digit(*at) && !PlainReader::pass_number(at, ply + 1)) || !read_move(black, ply + 1)) return;
        const char* const next_turn = at;
        if (!PlainReader::pass_number(at, ply + 2) || !take_move(white, reply) || !take_move(black, next_turn)) return;
        all += white.in_variations + black.in_variations;
      }
    };
    take_with([&](PlainMove & move, Ply) __attribute__((always_inline)) { return reader.read_move(at, move); });
    // Games without variations do not pay for them. One on a board, or whose captures are listed, is for the grammar.
    if (!UsesMoves && *at == '(') {
      at = rest;
      take_with([&](PlainMove & move, Ply own)
                    __attribute__((always_inline)) { return reader.read_move_and_variations(at, move, own, levels); });
    }
    line.last_number = last_number;
    if (ply != first) in.scanner.next_from(rest);
    return {.captures = all, .plies = static_cast<std::uint32_t>(ply - first)};
  }

  // From this depth on, even a comment without brackets is for the grammar: it may be an error, or someone reads it.
  std::uint32_t depth_limit_;
};

}  // namespace pgncheck
