#include "app/engine/fmt/layout.h"

#include <algorithm>
#include <utility>

namespace pgncheck {
namespace {

constexpr std::size_t indent_step = 2;
constexpr std::size_t deepest_indent = 32;

constexpr std::array<bool, 256> is_plain_in_word = [] {
  std::array<bool, 256> table{};
  for (char byte = '!'; byte < '\x7F'; ++byte)
    table[byte] = std::string_view("{}[]").find(byte) == std::string_view::npos;
  return table;
}();

// Takes the first word from `text`. At the end it is empty.
std::string_view take_word(std::string_view& text) {
  const char* at = text.data();
  const char* const end = at + text.size();
  while (at < end && is_blank_at(at)) ++at;
  const char* const word = at;
  while (at < end && !is_blank_at(at)) ++at;
  text = Span{at, end}.text();
  return Span{word, at}.text();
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
  Buffer::put(text_.room(text.size()), text);
  std::size_t characters = 0;
  for (const char *at = text.data(), *end = at + text.size(); at < end; ++characters)
    at += byte_at(at) < 0x80 ? 1 : decode(at, end).size;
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

// Moves `at` and `out` past a comment's word, and counts the bytes of it that start no character.
[[gnu::always_inline]] static inline std::size_t copy_word(const char*& at, const char* end, char*& out,
                                                           bool& is_in_command) {
  std::size_t continuations = 0;
  for (; at < end; ++at) {
    const char byte = *out = *at;
    if (is_plain_in_word[byte_at(at)]) [[likely]] {
      ++out;
      continue;
    }
    if (is_blank(byte)) break;
    *out++ = byte == '{' ? '(' : byte == '}' ? ')' : byte;
    continuations += decode(at, end).size - 1;
    if (byte == '[' || byte == ']') is_in_command = byte == '[' && at + 1 < end && at[1] == '%';
  }
  return continuations;
}

// Comments are most of many files, so each byte is looked at once.
void Layout::add_comment(std::string_view text) {
  const char* const end = text.data() + text.size();
  const char* at = std::find_if_not(text.data(), end, is_blank);
  const bool may_quote_tag = text.find('"') != std::string_view::npos;
  bool is_in_command = false;
  join(Joint::space, 0);
  char* start = text_.room(text.size() + 2);
  char* out = start;
  *out++ = '{';
  while (true) {
    const std::size_t continuations = copy_word(at, end, out, is_in_command);
    const char* const gap = at;
    while (at < end && is_blank_at(at)) ++at;
    if (at == end) *out++ = '}';
    grow(out - start, out - start - continuations);
    if (at == end) return;
    const bool is_special = *at == '%' || *at == '[';
    join(may_quote_tag && *at == '['                                         ? Joint::firm
         : format_.keep_paragraphs && holds_empty_line(Span{gap, at}.text()) ? Joint::new_paragraph
         : is_in_command || is_special                                       ? Joint::close
                                                                             : Joint::space,
         is_special ? 1 : 0);
    out = start = text_.room(end - at + 1);
  }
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
