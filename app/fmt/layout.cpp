#include "app/fmt/layout.h"

#include <algorithm>
#include <utility>

#include "lexer/bytes.h"

namespace pgncheck {
namespace {

constexpr std::size_t indent_step = 2;
constexpr std::size_t deepest_indent = 32;

// Takes the first word from `text`, and says whether an empty line stood before it. At the end the word is empty.
std::pair<std::string_view, bool> take_word(std::string_view& text) {
  const char* at = text.data();
  const char* const end = at + text.size();
  int line_breaks = 0;
  for (; at < end && is_blank_at(at); ++at)
    line_breaks += *at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n'));
  const char* const word = at;
  while (at < end && !is_blank_at(at)) ++at;
  text = {at, end};
  return {{word, at}, line_breaks > 1};
}

}  // namespace

void Layout::clear(bool is_ascii) {
  is_ascii_ = is_ascii;
  next_joint_ = Joint::space;
  words_.clear();
  letters_.clear();
}

void Layout::add(std::string_view word, Joint joint) {
  std::size_t indent = format_.indent ? std::min(depth_ * indent_step, deepest_indent) : 0;
  // At the start of a line these would make an escape line, or pass for a tag.
  if (word.starts_with('%') || word.starts_with('[')) {
    joint = std::max(joint, Joint::close);
    indent = std::max<std::size_t>(indent, 1);
  }
  words_.push_back(
      {0, 0, std::max(joint, std::exchange(next_joint_, Joint::space)), static_cast<std::uint8_t>(indent)});
  extend(word);
}

void Layout::extend(std::string_view text) {
  letters_ << text;
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  words_.back().size += static_cast<std::uint32_t>(text.size());
  words_.back().width +=
      static_cast<std::uint32_t>(is_ascii_ ? text.size() : std::count_if(text.begin(), text.end(), starts_character));
}

void Layout::add_number(Ply ply) {
  std::array<char, room_for_decimal + 4> text{};
  char* const dots = write_decimal(text.data(), ply.number());
  std::copy_n("....", 4, dots);
  add({text.data(), dots + (ply.is_white() ? 1 : 3)});
}

void Layout::add_words(std::string_view text) {
  for (std::string_view word; !(word = take_word(text).first).empty();) add(word);
}

void Layout::add_comment(std::string_view text) {
  // For other programs the first "}" ends a comment.
  std::string flat;
  if (text.find('{') != std::string_view::npos || text.find('}') != std::string_view::npos) {
    flat = text;
    std::replace(flat.begin(), flat.end(), '{', '(');
    std::replace(flat.begin(), flat.end(), '}', ')');
    text = flat;
  }
  const bool may_quote_tag = text.find('"') != std::string_view::npos;
  const bool may_have_command = text.find('[') != std::string_view::npos;
  add("{");
  std::string_view last = take_word(text).first;
  extend(last);
  for (bool is_in_command = false;;) {
    const auto [word, starts_paragraph] = take_word(text);
    if (word.empty()) break;
    const auto bracket = !may_have_command ? last.rend() : std::find_if(last.rbegin(), last.rend(), [](char byte) {
      return byte == '[' || byte == ']';
    });
    if (bracket != last.rend()) is_in_command = *bracket == '[' && bracket != last.rbegin() && bracket[-1] == '%';
    add(word, may_quote_tag && word.starts_with('[')        ? Joint::firm
              : starts_paragraph && format_.keep_paragraphs ? Joint::new_paragraph
              : is_in_command                               ? Joint::close
                                                            : Joint::space);
    last = word;
  }
  extend("}");
}

void Layout::add_line(std::string_view line) {
  words_.push_back({0, 0, Joint::new_line, 0});
  extend(line);
  next_joint_ = Joint::new_line;
}

void Layout::open_variation() {
  ++depth_;
  add("(", format_.indent ? Joint::new_line : Joint::space);
  next_joint_ = Joint::touching;
}

void Layout::close_variation() {
  if (words_.back().size == 1 && letters_.text().back() == ')') next_joint_ = Joint::space;
  add(")", Joint::touching);
  --depth_;
  if (format_.indent) next_joint_ = Joint::new_line;
}

bool Layout::starts_line(std::size_t index, std::size_t column) const {
  const Joint joint = words_[index].joint;
  if (joint >= Joint::new_line) return true;
  if (joint == Joint::firm || format_.width == 0) return false;
  const auto stays_with_it = [&](Joint later) {
    return joint == Joint::space ? later != Joint::space && later < Joint::new_line : later == Joint::firm;
  };
  do {
    column += words_[index].width + (words_[index].joint == Joint::touching ? 0 : 1);
  } while (column <= format_.width && ++index < words_.size() && stays_with_it(words_[index].joint));
  return column > format_.width;
}

void Layout::append_to(std::string& out) const {
  const std::size_t start = out.size();
  out.resize(start + letters_.size() + words_.size() * (format_.indent ? deepest_indent + 2 : 3) + 1, ' ');
  char* to = out.data() + start;
  const char* from = letters_.text().data();
  std::size_t column = 0;
  for (std::size_t index = 0; index < words_.size(); ++index) {
    const Word& word = words_[index];
    std::size_t spaces = word.joint == Joint::touching ? 0 : 1;
    if (index == 0 || starts_line(index, column)) {
      if (index > 0) to = std::fill_n(to, word.joint == Joint::new_paragraph ? 2 : 1, '\n');
      column = 0;
      spaces = word.indent;
    }
    to = std::copy_n(from, word.size, to + spaces);
    from += word.size;
    column += spaces + word.width;
  }
  *to++ = '\n';
  out.resize(to - out.data());
}

std::string with_crlf(std::string_view text) {
  std::string made;
  for (const char byte : text) made.append(byte == '\n' ? "\r" : "") += byte;
  return made;
}

}  // namespace pgncheck
