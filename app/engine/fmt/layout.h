#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "app/engine/fmt/format_options.h"
#include "app/engine/tabulate/buffer.h"
#include "lexer/ply.h"
#include "parser/tree.h"

namespace pgncheck {

// Fills lines with the words of a movetext. A line that grows too long is broken where it last could
// be.
class Layout {
 public:
  explicit Layout(const FormatOptions& format) : format_(format), width_(format.width == 0 ? -1 : format.width) {}

  void clear();

  void add(std::string_view word) { add(word, Joint::space); }
  void add_words(std::string_view text);
  // Other programs end a comment at its first "}", so the braces inside it become parentheses.
  void add_comment(std::string_view text);
  // Has its line to itself, from the first column.
  void add_line(std::string_view line);
  // Makes the last word longer.
  void extend(std::string_view text);
  void open_variation();
  void close_variation();

  // These two write most of a game, so they copy a fixed number of bytes. The move must be ASCII, and in a Text.
  void add_move(std::string_view move) {
    join(Joint::space, 0);
    std::memcpy(text_.room(sizeof(std::uint64_t)), move.data(), sizeof(std::uint64_t));
    if (move.size() <= sizeof(std::uint64_t)) return grow(move.size(), move.size());
    extend(move);
  }
  void add_number(Ply ply) {
    join(Joint::space, 0);
    char* const start = text_.room(room_for_decimal + 4);
    char* const dots = write_decimal(start, ply.number());
    std::memcpy(dots, "...", 4);
    const std::size_t size = dots - start + (ply.is_white() ? 1 : 3);
    grow(size, size);
  }

  std::string_view text() const { return text_.text(); }

 private:
  // How a word follows the one before it. The later ones win over the earlier.
  enum class Joint : std::uint8_t {
    space,     // or a line break
    close,     // a space; a line breaks here only if the words so joined are longer than a line
    touching,  // the same without the space
    firm,      // a space, and never a line break
    new_line,
    new_paragraph,
  };

  // A place where the current line may be broken.
  struct Break {
    std::size_t offset = 0;  // of the word after it; 0 is none
    std::size_t column = 0;
    std::size_t indent = 0;
    bool has_space = true;
  };

  void add(std::string_view word, Joint joint);
  void join_rarely(Joint joint, std::size_t indent);
  void wrap();

  [[gnu::always_inline]] void join(Joint joint, std::size_t least_indent) {
    if (joint != Joint::space || next_joint_ != Joint::space) [[unlikely]]
      return join_rarely(joint, std::max(indent_, least_indent));
    *text_.room(1) = ' ';
    text_.advance_by(1);
    loose_ = {text_.size(), ++column_, indent_};
    tight_.offset = 0;
  }

  [[gnu::always_inline]] void grow(std::size_t bytes, std::size_t characters) {
    text_.advance_by(bytes);
    if ((column_ += characters) > width_) wrap();
  }

  FormatOptions format_;
  std::size_t width_;
  std::size_t depth_ = 0;
  std::size_t indent_ = 0;
  Joint next_joint_ = Joint::new_line;
  Buffer text_;
  std::size_t column_ = 0;
  std::size_t closed_at_ = 0;  // the end of the last indented variation
  Break loose_;                // the last space
  Break tight_;                // the last close or touching joint after it
};

std::string with_crlf(std::string_view text);

}  // namespace pgncheck
