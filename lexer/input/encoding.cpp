#include "lexer/input/encoding.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "lexer/input/converter.h"
#include "lexer/input/kept_bytes.h"
#include "lexer/input/lookahead.h"
#include "lexer/input/messages.h"
#include "lexer/input/not_pgn.h"

namespace pgncheck {
namespace input {
namespace {

using namespace std::string_view_literals;

// UTF-32 is first because one of its marks starts like UTF-16's.
constexpr std::pair<std::string_view, std::string_view> byte_order_marks[] = {{"UTF-32LE", "\xFF\xFE\0\0"sv},
                                                                              {"UTF-32BE", "\0\0\xFE\xFF"sv},
                                                                              {"UTF-16LE", "\xFF\xFE"},
                                                                              {"UTF-16BE", "\xFE\xFF"},
                                                                              {"", "\uFEFF"}};

// Its letters and digits, in lower case.
std::string plain_name(std::string_view encoding) {
  std::string plain;
  for (const unsigned char c : encoding) {
    if (std::isalnum(c) != 0) plain += static_cast<char>(std::tolower(c));
  }
  return plain;
}

// The yen or won sign, if iconv reads that for the byte that is PGN's backslash.
std::string sign_for_backslash(const std::string& encoding) {
  const std::string sign = convert_whole("\\", encoding, "UTF-8").value_or("");
  return sign == "¥" || sign == "₩" ? sign : "";
}

std::string replace_all(std::string_view text, std::string_view old, std::string_view replacement) {
  std::string replaced;
  for (std::size_t at = text.find(old); at != std::string_view::npos; at = text.find(old)) {
    replaced.append(text.substr(0, at)).append(replacement);
    text.remove_prefix(at + old.size());
  }
  return replaced.append(text);
}

// musl's iconv writes "*" for a character that the encoding lacks, and goes on.
bool has_stars_for_letters(std::string_view bytes, std::string_view utf8, const std::string& encoding) {
  const auto stars = std::ranges::count(utf8, '*');
  return std::ranges::count(bytes, '*') > stars &&
         std::ranges::count(convert_whole(bytes, encoding, "UTF-8").value_or(""), '*') > stars;
}

// 2 for UTF-16, 4 for UTF-32, else 1: how far to step past a bad unit without losing the rhythm.
std::size_t code_unit_size(const std::string& encoding) {
  const auto one = convert_whole("1", "UTF-8", encoding);
  const auto two = convert_whole("11", "UTF-8", encoding);
  return one && two && two->size() > one->size() ? two->size() - one->size() : 1;
}

class Decoder final : public ByteSource {
 public:
  Decoder(std::unique_ptr<ByteSource> source, const std::string& encoding)
      : bytes_(std::move(source)), encoding_(encoding), converter_(encoding, "UTF-8") {
    if (!converter_.exists()) throw ReadError(msg::cannot_convert(encoding));
    unit_size_ = code_unit_size(encoding);
  }

  std::shared_ptr<OriginalBytes> keep_bytes() { return kept_ = std::make_shared<KeptBytes>(encoding_, unit_size_); }

  std::size_t read(char* into, std::size_t capacity) override {
    while (position_ == text_.size()) {
      if (ended_) {
        throw_if_damaged();
        return 0;
      }
      decode_more();
    }
    const std::size_t count = text_.copy(into, capacity, position_);
    position_ += count;
    return count;
  }

  void interrupt() override { bytes_.interrupt(); }

  std::string all_text() {
    std::string all;
    while (!ended_) {
      decode_more();
      all += text_;
    }
    return all;
  }

 private:
  void decode_more() {
    text_.clear();
    position_ = 0;
    // What is buffered is the start of a character, so at least one more byte is needed.
    const std::size_t carried = bytes_.buffered();
    const std::string_view piece = bytes_.peek(carried + 1);
    ended_ = piece.size() == carried;

    const std::string_view rest = encoding_ == western_encoding ? decode_western(piece) : convert(piece);
    if (kept_) kept_->add(piece.substr(0, piece.size() - rest.size()), text_, ended_);
    bytes_.skip(piece.size() - rest.size());
  }

  // Each of these two gives the bytes that must wait for more.
  std::string_view decode_western(std::string_view piece) {
    std::size_t end = piece.size();
    for (std::size_t at = end - std::min<std::size_t>(end, 3); at < piece.size() && !ended_; ++at) {
      if (static_cast<unsigned char>(piece[at]) >= 0xC0) end = at;
    }
    text_ = to_utf8(piece.substr(0, end));
    return piece.substr(end);
  }

  std::string_view convert(std::string_view piece) {
    std::string_view rest = piece;
    while (true) {
      const Converter::Stop stop = converter_.convert(rest, text_);
      if (stop == Converter::Stop::done || (stop == Converter::Stop::inside_character && !ended_)) break;
      if (bad_bytes_ == 0) first_bad_offset_ = bytes_.offset() + piece.size() - rest.size();
      const std::size_t step = std::min(unit_size_, rest.size());
      bad_bytes_ += std::max<std::size_t>(step, 1);
      rest.remove_prefix(step);
      text_ += "\uFFFD";
    }
    if (ended_) converter_.finish(text_);
    if (!sign_for_backslash_.empty()) text_ = replace_all(text_, sign_for_backslash_, "\\");
    return rest;
  }

  void throw_if_damaged() {
    bytes_.throw_if_failed();
    if (bad_bytes_ > 0) throw DamagedInput(msg::invalid_bytes(bad_bytes_, encoding_, first_bad_offset_));
  }

  Lookahead bytes_;
  std::string encoding_;
  Converter converter_;
  std::size_t unit_size_ = 1;
  std::string sign_for_backslash_ = sign_for_backslash(encoding_);
  std::shared_ptr<KeptBytes> kept_;
  std::string text_;
  std::size_t position_ = 0;
  bool ended_ = false;
  std::uint64_t bad_bytes_ = 0;
  std::uint64_t first_bad_offset_ = 0;
};

}  // namespace

std::optional<std::string_view> marked_encoding(std::string_view head) {
  for (const auto& [encoding, mark] : byte_order_marks) {
    if (head.starts_with(mark)) return encoding;
  }
  return std::nullopt;
}

std::string choose_encoding(std::string_view head, const std::string& named) {
  const std::string name = plain_name(named);
  const bool is_western = name == "windows1252" || name == "cp1252" || name == "msansi";
  const std::optional<std::string_view> marked = marked_encoding(head);
  if (is_western && marked.value_or("").empty()) return std::string(western_encoding);
  if (marked) return std::string(*marked);
  // Text starts with an ASCII character, so a NUL beside that shows UTF-16 and its order, unless it is a stray one.
  const std::string order = head.starts_with('\0') ? "BE" : "LE";
  const bool looks_wide = head.size() >= 2 && (head[0] == 0) != (head[1] == 0) && (head[0] | head[1]) >= '\t';
  if (named.empty()) return looks_wide && find_game(head) == std::string_view::npos ? "UTF-16" + order : "";
  if (name == "utf16" || name == "ucs2" || name == "unicode") return "UTF-16" + order;
  if (name == "utf32" || name == "ucs4") return "UTF-32" + order;
  return name == "utf8" ? "" : named;
}

void decode(Document& document, bool keeps_bytes) {
  auto decoder = std::make_unique<Decoder>(std::move(document.text), document.encoding);
  if (keeps_bytes) document.original = decoder->keep_bytes();
  document.text = std::move(decoder);
}

std::string decode_leniently(std::string_view bytes, const std::string& encoding) {
  return Decoder(memory_source(std::string(bytes)), encoding).all_text();
}

}  // namespace input

bool is_known_encoding(const std::string& name) {
  // iconv takes a name without letters or digits for the locale's encoding, and "//IGNORE" as leave to drop bytes.
  return !input::plain_name(name).empty() && name.find('/') == std::string::npos &&
         input::Converter(name, "UTF-8").exists();
}

std::string encoding_meant(const std::string& name) { return input::choose_encoding("", name); }

std::string encode(std::string_view utf8, const std::string& encoding) {
  if (encoding.empty()) return std::string(utf8);
  const std::string sign = utf8.find('\\') != std::string_view::npos ? input::sign_for_backslash(encoding) : "";
  std::optional<std::string> bytes =
      input::convert_whole(sign.empty() ? utf8 : input::replace_all(utf8, "\\", sign), "UTF-8", encoding);
  if (bytes && input::has_stars_for_letters(*bytes, utf8, encoding)) bytes.reset();
  if (encoding == western_encoding && (!bytes || to_utf8(*bytes) != utf8)) return std::string(utf8);
  if (!bytes && !input::Converter("UTF-8", encoding).exists()) throw Failure(msg::cannot_convert_to(encoding));
  if (!bytes) throw Failure(msg::unwritable_character(encoding));
  return std::move(*bytes);
}

}  // namespace pgncheck
