#include "app/fmt/layout.h"

#include <algorithm>
#include <utility>

#include "lexer/bytes.h"

namespace pgncheck {
namespace {

constexpr std::size_t indent_step = 2;
constexpr std::size_t deepest_indent = 32;

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  const auto* at = text.begin();
  while ((at = std::find_if_not(at, text.end(), is_blank)) != text.end()) {
    const auto* const end = std::find_if(at, text.end(), is_blank);
    words.emplace_back(at, end);
    at = end;
  }
  return words;
}

}  // namespace

void Layout::add(std::string word, Joint joint) {
  std::size_t indent = indents_ ? std::min(depth_ * indent_step, deepest_indent) : 0;
  // At the start of a line these would make an escape line, or pass for a tag.
  if (word.starts_with('%') || word.starts_with('[')) {
    joint = std::max(joint, Joint::close);
    indent = std::max<std::size_t>(indent, 1);
  }
  const auto width = std::count_if(word.begin(), word.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
  words_.push_back({std::move(word), std::max(joint, std::exchange(next_joint_, Joint::space)), indent,
                    static_cast<std::size_t>(width)});
}

void Layout::add_comment(std::string_view text) {
  std::vector<std::string> words = words_of(text);
  if (words.empty()) words.emplace_back();
  words.front().insert(0, 1, '{');
  words.back() += '}';
  const bool may_quote_tag = text.find('"') != std::string_view::npos;
  bool is_in_command = false;
  for (std::string& word : words) {
    const bool looks_like_tag = may_quote_tag && word.starts_with('[');
    const Joint joint = looks_like_tag ? Joint::firm : is_in_command ? Joint::close : Joint::space;
    if (const std::size_t bracket = word.find_last_of("[]"); bracket != std::string::npos)
      is_in_command = word.compare(bracket, 2, "[%") == 0;
    add(std::move(word), joint);
  }
}

void Layout::add_line(std::string line) {
  words_.push_back({std::move(line), Joint::new_line, 0, 0});
  next_joint_ = Joint::new_line;
}

void Layout::open_variation() {
  ++depth_;
  add("(", indents_ ? Joint::new_line : Joint::space);
  next_joint_ = Joint::touching;
}

void Layout::close_variation() {
  if (words_.back().text == ")") next_joint_ = Joint::space;
  add(")", Joint::touching);
  --depth_;
  if (indents_) next_joint_ = Joint::new_line;
}

void Layout::insert(std::size_t place, const std::vector<std::string>& words) {
  std::vector<Word> added;
  added.reserve(words.size());
  for (const std::string& word : words) added.push_back({word, Joint::space, words_[place - 1].indent, word.size()});
  words_.insert(words_.begin() + static_cast<std::ptrdiff_t>(place), added.begin(), added.end());
}

bool Layout::starts_line(std::size_t index, std::size_t column) const {
  const Joint joint = words_[index].joint;
  if (joint == Joint::new_line) return true;
  if (joint == Joint::firm || width_ == 0) return false;
  const auto stays_with_it = [&](Joint later) {
    return joint == Joint::space ? later != Joint::space && later != Joint::new_line : later == Joint::firm;
  };
  do {
    column += words_[index].width + (words_[index].joint == Joint::touching ? 0 : 1);
  } while (column <= width_ && ++index < words_.size() && stays_with_it(words_[index].joint));
  return column > width_;
}

std::string Layout::text() const {
  std::string lines;
  std::size_t column = 0;
  for (std::size_t index = 0; index < words_.size(); ++index) {
    const Word& word = words_[index];
    std::size_t spaces = word.joint == Joint::touching ? 0 : 1;
    if (index == 0 || starts_line(index, column)) {
      if (index > 0) lines += '\n';
      column = 0;
      spaces = word.indent;
    }
    lines.append(spaces, ' ').append(word.text);
    column += spaces + word.width;
  }
  return lines + '\n';
}

}  // namespace pgncheck
