#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pgncheck {

// Fills lines with the words of a movetext, which are UTF-8.
class Layout {
 public:
  // How a word follows the one before it. The later ones win over the earlier.
  enum class Joint : std::uint8_t {
    space,     // or a line break
    close,     // a space; a line breaks here only if the words so joined are longer than a line
    touching,  // the same without the space
    firm,      // a space, and never a line break
    new_line,
  };

  Layout(unsigned width, bool indents) : width_(width), indents_(indents) {}

  void add(std::string word, Joint joint = Joint::space);
  void add_comment(std::string_view text);
  // Has its line to itself, from the first column.
  void add_line(std::string line);
  void open_variation();
  void close_variation();

  // Puts plain ASCII words where `size` once was the end.
  void insert(std::size_t place, const std::vector<std::string>& words);

  std::size_t size() const { return words_.size(); }
  std::string text() const;

 private:
  struct Word {
    std::string text;
    Joint joint;
    std::size_t indent;  // of a line that it starts
    std::size_t width;
  };

  bool starts_line(std::size_t index, std::size_t column) const;

  std::size_t width_;
  bool indents_;
  std::size_t depth_ = 0;
  Joint next_joint_ = Joint::space;
  std::vector<Word> words_;
};

}  // namespace pgncheck
