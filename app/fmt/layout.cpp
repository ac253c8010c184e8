#include "app/fmt/layout.h"

#include <algorithm>
#include <utility>

namespace pgncheck {
namespace {

constexpr std::size_t indent_step = 2;
constexpr std::size_t deepest_indent = 32;

// Takes the first word from `text`. At the end it is empty.
std::string_view take_word(std::string_view& text) {
  const char* at = text.data();
  const char* const end = at + text.size();
  while (at < end && is_blank_at(at)) ++at;
  const char* const word = at;
  while (at < end && !is_blank_at(at)) ++at;
  text = {at, end};
  return {word, at};
}

bool holds_empty_line(std::string_view gap) {
  return std::max(std::count(gap.begin(), gap.end(), '\n'), std::count(gap.begin(), gap.end(), '\r')) > 1;
}

}  // namespace

void Layout::clear() {
  next_joint_ = Joint::new_line;
  text_.clear();
  closed_at_ = 0;
}

void Layout::add(std::string_view word, Joint joint) {
  // At the start of a line these would make an escape line, or pass for a tag.
  const bool is_special = word.starts_with('%') || word.starts_with('[');
  join(is_special ? std::max(joint, Joint::close) : joint, is_special ? 1 : 0);
  extend(word);
}

void Layout::extend(std::string_view text) {
  char* out = text_.room(text.size());
  std::size_t characters = 0;
  for (const char byte : text) {
    *out++ = byte;
    characters += (byte & 0xC0) != 0x80 ? 1 : 0;
  }
  grow(text.size(), characters);
}

void Layout::join_rarely(Joint joint, std::size_t indent) {
  joint = std::max(joint, std::exchange(next_joint_, Joint::space));
  if (joint >= Joint::new_line) {
    if (text_.size() > 0) text_ << (joint == Joint::new_line ? "\n" : "\n\n");
    text_.advance_to(std::fill_n(text_.room(indent), indent, ' '));
    column_ = indent;
    loose_ = tight_ = {};
    return;
  }
  if (joint != Joint::touching) text_ << " ";
  column_ += joint != Joint::touching ? 1 : 0;
  if (joint != Joint::firm) tight_ = {text_.size(), column_, indent, joint == Joint::close};
}

void Layout::wrap() {
  for (Break* const place : {&loose_, &tight_}) {
    if (place->offset == 0 || column_ <= width_) continue;
    const std::size_t added = place->indent + (place->has_space ? 0 : 1);
    char* const end = text_.room(added);
    char* const word = end - (text_.size() - place->offset);
    if (added > 0) std::memmove(word + added, word, end - word);
    std::fill_n(word, added, ' ');
    word[place->has_space ? -1 : 0] = '\n';
    text_.advance_to(end + added);
    const std::size_t gained = place->column - place->indent;
    column_ -= gained;
    place->offset = 0;
    if (tight_.offset != 0) tight_ = {tight_.offset + added, tight_.column - gained, tight_.indent, tight_.has_space};
  }
}

void Layout::add_words(std::string_view text) {
  for (std::string_view word; !(word = take_word(text)).empty();) add(word);
}

void Layout::add_comment(std::string_view text) {
  bool has_brace = false;
  bool has_quote = false;
  bool has_command = false;
  for (const char byte : text) {
    has_brace |= (byte == '{') | (byte == '}');
    has_quote |= byte == '"';
    has_command |= byte == '%';
  }
  // For other programs the first "}" ends a comment.
  std::string flat;
  if (has_brace) {
    flat = text;
    std::replace(flat.begin(), flat.end(), '{', '(');
    std::replace(flat.begin(), flat.end(), '}', ')');
    text = flat;
  }
  add("{");
  std::string_view last = take_word(text);
  extend(last);
  bool is_in_command = false;
  for (std::string_view word; !(word = take_word(text)).empty(); last = word) {
    for (auto at = last.rbegin(); has_command && at != last.rend(); ++at) {
      if (*at != '[' && *at != ']') continue;
      is_in_command = *at == '[' && at != last.rbegin() && at[-1] == '%';
      break;
    }
    const bool starts_paragraph = format_.keep_paragraphs && holds_empty_line({last.end(), word.begin()});
    add(word, has_quote && word.starts_with('[') ? Joint::firm
              : starts_paragraph                 ? Joint::new_paragraph
              : is_in_command                    ? Joint::close
                                                 : Joint::space);
  }
  extend("}");
}

void Layout::add_line(std::string_view line) {
  join_rarely(Joint::new_line, 0);
  extend(line);
  next_joint_ = Joint::new_line;
}

void Layout::open_variation() {
  indent_ = format_.indent ? std::min(++depth_ * indent_step, deepest_indent) : 0;
  add("(", format_.indent ? Joint::new_line : Joint::space);
  next_joint_ = Joint::touching;
}

void Layout::close_variation() {
  if (std::exchange(closed_at_, 0) == text_.size()) next_joint_ = Joint::space;
  add(")", Joint::touching);
  if (!format_.indent) return;
  indent_ = std::min(--depth_ * indent_step, deepest_indent);
  next_joint_ = Joint::new_line;
  closed_at_ = text_.size();
}

std::string with_crlf(std::string_view text) {
  std::string made;
  for (const char byte : text) made.append(byte == '\n' ? "\r" : "") += byte;
  return made;
}

}  // namespace pgncheck
