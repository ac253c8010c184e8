#include "lexer/text.h"

#include <new>

namespace pgncheck {
namespace {

constexpr std::size_t padding = 2 * block_size;

}  // namespace

Text::Text(std::string_view whole_input, const Marker& marker) {
  append(whole_input);
  seal(marker);
}

char* Text::make_room(std::size_t bytes) {
  if (const std::size_t wanted = size_ + bytes + padding; wanted > capacity_) {
    // realloc grows a large block in place, so a huge game is never in memory twice.
    char* const old = bytes_.release();
    char* const grown = static_cast<char*>(std::realloc(old, wanted));
    bytes_.reset(grown != nullptr ? grown : old);
    if (grown == nullptr) throw std::bad_alloc();
    capacity_ = wanted;
  }
  return bytes_.get() + size_;
}

void Text::append(std::string_view bytes) {
  std::copy(bytes.begin(), bytes.end(), make_room(bytes.size()));
  keep(bytes.size());
}

void Text::seal(const Marker& marker) {
  std::fill_n(make_room(0), padding, '\0');
  part_start_ = skip_unseen(start());
  const std::size_t blocks = size_ / block_size + 1;
  const std::size_t words = blocks + 2;
  if (mask_words_.size() < words * mark_count) {
    mask_words_ = std::vector<std::uint64_t>();
    mask_words_.resize(words * mark_count);
  }
  for (std::size_t mark = 0; mark < mark_count; ++mark) masks_[mark] = mask_words_.data() + mark * words;
  line_breaks_ = marker.mark(begin(), blocks, masks_);
  for (std::uint64_t* const mask : masks_) {
    mask[blocks - 1] |= ~std::uint64_t{0} << (size_ % block_size);
    mask[blocks] = ~std::uint64_t{0};
  }
}

const char* Text::start() const {
  return begin() + (has(begin(), utf8_byte_order_mark) ? utf8_byte_order_mark.size() : 0);
}

LineMarks Text::line_marks() const {
  return {{start(), end()},
          begin(),
          masks_[static_cast<std::size_t>(Mark::line_break)],
          masks_[static_cast<std::size_t>(Mark::non_ascii)],
          line_breaks_};
}

const char* Text::next(Mark mark, const char* at, const char* limit) const {
  for (; at < limit; at += 56) {
    if (const std::uint64_t bits = marks_at(mark, at)) return std::min(at + std::countr_zero(bits), limit);
  }
  return limit;
}

const char* Text::skip_unseen(const char* at) const {
  while (*(at = skip_blanks(at)) == end_of_dos_file || has(at, utf8_byte_order_mark)) at += character(at).size;
  return at;
}

const char* Text::line_end(const char* at) const {
  const char* const found = next(Mark::line_break, at);
  return found > at && *found == '\n' && found[-1] == '\r' ? found - 1 : found;
}

const char* Text::trim_blanks(const char* floor, const char* at) {
  while (at > floor && is_blank(at[-1])) --at;
  return at;
}

const char* Text::trim_unseen(const char* floor, const char* at) {
  while (true) {
    const std::string_view before = Span{floor, at = trim_blanks(floor, at)}.text();
    if (!before.ends_with(end_of_dos_file) && !before.ends_with(utf8_byte_order_mark)) return at;
    at -= before.ends_with(end_of_dos_file) ? 1 : utf8_byte_order_mark.size();
  }
}

bool Text::is_line_start(const char* at) const {
  // A stray "%" must not come to hide its line.
  if (at == begin() || is_line_break(at[-1]) || (at == part_start_ && *at != '%')) return true;
  const char32_t before = decode_before(begin(), at).code;
  return before == byte_order_mark || before == end_of_dos_file;
}

bool Text::is_first_on_line(const char* at) const {
  // The bound keeps the answer the same in any window.
  for (int indent = 0; indent < 256 && at > begin() && at != part_start_ && is_space(at[-1]); ++indent) --at;
  return is_line_start(at);
}

int Text::line_breaks_before(const char* at) const {
  int breaks = 0;
  const char* const floor = trim_unseen(at - std::min<std::ptrdiff_t>(256, at - begin()), at);
  for (; at > floor && at != part_start_; --at) {
    if (at[-1] == '\n' || (at[-1] == '\r' && *at != '\n')) ++breaks;
  }
  return at == part_start_ ? breaks + 2 : breaks;
}

Text::Part::Part(const Text& text, Span part)
    : text_(text),
      start_(text.part_start_),
      size_(text.size_),
      was_at_fence_(text.ends_at_fence_),
      bytes_(load<Word>(part.end)) {
  const char* const fence = part.end;
  text.part_start_ = text.skip_unseen(part.begin);
  text.size_ = fence - text.begin();
  text.ends_at_fence_ |= text.size_ < size_;
  store(text.bytes_.get() + text.size_, Word{0});
  for (std::size_t mark = 0; mark < mark_count; ++mark) {
    std::uint8_t* const mask = text.mask_bytes(static_cast<Mark>(mark), fence);
    marks_[mark] = load<Word>(mask);
    store(mask, marks_[mark] | ~Word{0} << (text.size_ % 8));
  }
}

Text::Part::~Part() {
  for (std::size_t mark = 0; mark < mark_count; ++mark)
    store(text_.mask_bytes(static_cast<Mark>(mark), text_.end()), marks_[mark]);
  store(text_.bytes_.get() + text_.size_, bytes_);
  text_.part_start_ = start_;
  text_.size_ = size_;
  text_.ends_at_fence_ = was_at_fence_;
}

}  // namespace pgncheck
