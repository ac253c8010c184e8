#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/fmt/format_options.h"
#include "app/report/buffer.h"
#include "lexer/ply.h"

namespace pgncheck {

// Fills lines with the words of a movetext, which are UTF-8.
class Layout {
 public:
  explicit Layout(const FormatOptions& format) : format_(format) {}

  // Starts another movetext. If it `is_ascii`, no characters need be counted.
  void clear(bool is_ascii);

  void add(std::string_view word) { add(word, Joint::space); }
  void add_number(Ply ply);
  void add_words(std::string_view text);
  void add_comment(std::string_view text);
  // Has its line to itself, from the first column.
  void add_line(std::string_view line);
  // Makes the last word longer.
  void extend(std::string_view text);
  void open_variation();
  void close_variation();

  std::size_t size() const { return words_.size(); }
  void append_to(std::string& out) const;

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

  // Their texts follow each other in `letters_`.
  struct Word {
    std::uint32_t size;
    std::uint32_t width;
    Joint joint;
    std::uint8_t indent;  // of a line that it starts
  };

  void add(std::string_view word, Joint joint);
  bool starts_line(std::size_t index, std::size_t column) const;

  FormatOptions format_;
  bool is_ascii_ = false;
  std::size_t depth_ = 0;
  Joint next_joint_ = Joint::space;
  std::vector<Word> words_;
  Buffer letters_;
};

std::string with_crlf(std::string_view text);

}  // namespace pgncheck
