#include "lexer/input/kept_bytes.h"

#include <algorithm>
#include <utility>

namespace pgncheck::input {
namespace {

bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

// CP1255 and CP1258 give a letter only when they have taken the byte after it, which may be an accent.
bool holds_letters_back(const std::string& encoding) {
  std::string_view letters = "a\xE0";
  std::string text;
  Converter(encoding, "WCHAR_T").convert(letters, text);
  return letters.empty() && text.size() == sizeof(wchar_t);
}

}  // namespace

// iconv reaches WCHAR_T in one step, so it stops right after the last character for which there is room.
KeptBytes::KeptBytes(const std::string& encoding, std::size_t unit_size)
    : counter_(encoding, "WCHAR_T"),
      encoder_("UTF-8", encoding),
      unit_size_(unit_size),
      is_western_(encoding == western_encoding),
      holds_back_(unit_size == 1 && holds_letters_back(encoding)) {}

void KeptBytes::add(std::string_view bytes, std::string_view their_text, bool are_last) {
  const std::lock_guard lock(mutex_);
  bytes_.erase(0, std::exchange(taken_, 0));
  bytes_ += bytes;
  text_left_ += their_text.size();
  ended_ = are_last;
}

std::string KeptBytes::take(std::string_view text) {
  const std::lock_guard lock(mutex_);
  text_left_ -= text.size();
  const std::size_t characters = std::ranges::count_if(text, starts_character);
  const std::size_t size = is_western_ ? western_size(characters) : converted_size(characters, text);
  std::string bytes = bytes_.substr(taken_, ended_ && text_left_ == 0 ? std::string::npos : size);
  taken_ += bytes.size();
  return bytes;
}

std::size_t KeptBytes::western_size(std::size_t characters) const {
  std::size_t end = taken_;
  for (; characters > 0; --characters) end += pgncheck::decode(&bytes_[end], bytes_.data() + bytes_.size()).size;
  return end - taken_;
}

std::size_t KeptBytes::converted_size(std::size_t characters, std::string_view text) {
  std::string_view rest = std::string_view(bytes_).substr(taken_);
  const std::size_t wanted = characters * sizeof(wchar_t);
  std::string counted;
  while (counter_.convert(rest, counted, wanted) != Converter::Stop::done && counted.size() < wanted) {
    rest.remove_prefix(std::min(unit_size_, rest.size()));
    counted.append(sizeof(wchar_t), '\0');
  }
  if (const std::string shift = shift_after(text); rest.starts_with(shift)) {
    std::string_view unread = shift;
    counter_.convert(unread, counted);
    rest.remove_prefix(shift.size());
  }
  if (holds_back_) counter_.finish(counted);
  return bytes_.size() - taken_ - rest.size() - (counted.size() > wanted ? 1 : 0);
}

// In ISO-2022 the shift back to ASCII belongs to the text before it, so that ASCII can be put in after that text.
std::string KeptBytes::shift_after(std::string_view text) {
  if (text.empty() || starts_character(text.back()) || !encoder_.exists()) return {};
  std::string_view last = text.substr(text.rend() - std::find_if(text.rbegin(), text.rend(), starts_character) - 1);
  std::string character;
  std::string shift;
  encoder_.convert(last, character);
  encoder_.finish(shift);
  return character.empty() ? "" : shift;
}

}  // namespace pgncheck::input
