#include "lexer/input/encoding.h"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <utility>

#include "lexer/input/ascii.h"
#include "lexer/input/lookahead.h"

namespace pgncheck {
namespace input {
namespace {

class Converter {
 public:
  enum class Stop { done, inside_character, invalid };

  Converter(const std::string& from, const std::string& to) : handle_(::iconv_open(to.c_str(), from.c_str())) {}
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() {
    if (exists()) ::iconv_close(handle_);
  }

  bool exists() const { return reinterpret_cast<std::intptr_t>(handle_) != -1; }

  // Takes what it can from the front of `bytes`, and appends it to `output`.
  Stop convert(std::string_view& bytes, std::string& output) {
    if (bytes.empty()) return Stop::done;
    char* next = const_cast<char*>(bytes.data());  // iconv only reads it
    std::size_t left = bytes.size();
    const Stop stop = run(&next, &left, output);
    bytes = {next, left};
    return stop;
  }

  // Some encodings hold a letter back in case an accent follows, or must shift back at the end.
  void finish(std::string& output) { run(nullptr, nullptr, output); }

 private:
  Stop run(char** next, std::size_t* left, std::string& output) {
    while (true) {
      char* into = scratch_.data();
      std::size_t room = scratch_.size();
      const bool failed = ::iconv(handle_, next, left, &into, &room) == static_cast<std::size_t>(-1);
      const int error = errno;
      output.append(scratch_.data(), into);
      if (!failed) return Stop::done;
      if (error != E2BIG) return error == EINVAL ? Stop::inside_character : Stop::invalid;
    }
  }

  iconv_t handle_;
  std::array<char, std::size_t{64} << 10> scratch_;
};

std::optional<std::string> convert_whole(std::string_view bytes, const std::string& from, const std::string& to) {
  Converter converter(from, to);
  std::string output;
  if (!converter.exists() || converter.convert(bytes, output) != Converter::Stop::done) return std::nullopt;
  converter.finish(output);
  return output;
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
    if (!converter_.exists()) throw ReadError("this system cannot convert from the encoding " + encoding);
    unit_size_ = code_unit_size(encoding);
  }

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
    bytes_.skip(piece.size() - rest.size());
    if (ended_) converter_.finish(text_);
  }

  void throw_if_damaged() const {
    bytes_.throw_if_failed();
    if (bad_bytes_ == 0) return;
    const std::string offset = "at offset " + std::to_string(first_bad_offset_);
    if (bad_bytes_ == 1) throw DamagedInput("1 byte is not valid " + encoding_ + ", " + offset);
    throw DamagedInput(std::to_string(bad_bytes_) + " bytes are not valid " + encoding_ + ", the first " + offset);
  }

  Lookahead bytes_;
  std::string encoding_;
  Converter converter_;
  std::size_t unit_size_ = 1;
  std::string text_;
  std::size_t position_ = 0;
  bool ended_ = false;
  std::uint64_t bad_bytes_ = 0;
  std::uint64_t first_bad_offset_ = 0;
};

}  // namespace

std::unique_ptr<ByteSource> decode(std::unique_ptr<ByteSource> source, const std::string& encoding) {
  return std::make_unique<Decoder>(std::move(source), encoding);
}

std::string decode_leniently(std::string_view bytes, const std::string& encoding) {
  return Decoder(memory_source(std::string(bytes)), encoding).all_text();
}

bool is_utf8(std::string_view bytes) { return convert_whole(bytes, "UTF-8", "UTF-16LE").has_value(); }

}  // namespace input

bool is_known_encoding(const std::string& name) {
  // iconv takes a name without letters or digits for the locale's encoding, and "//IGNORE" as leave to drop bytes.
  return input::ascii_lower(name).find_first_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos &&
         !input::holds(name, '/') && input::Converter(name, "UTF-8").exists();
}

std::string encode(std::string_view utf8, const std::string& encoding) {
  if (encoding.empty()) return std::string(utf8);
  std::optional<std::string> bytes = input::convert_whole(utf8, "UTF-8", encoding);
  if (!bytes) throw std::range_error("the text holds a character that cannot be written in " + encoding);
  return std::move(*bytes);
}

}  // namespace pgncheck
