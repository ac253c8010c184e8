#include "app/bindings/js/file_bytes.h"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "app/editor/edits.h"
#include "diagnostics/messages.h"
#include "diagnostics/unicode.h"
#include "lexer/input/encoding.h"
#include "lexer/input/input.h"
#include "lexer/input/messages.h"

namespace pgncheck::js {
namespace {

struct DecodedFile {
  std::string text;
  std::string encoding;
  std::shared_ptr<OriginalBytes> original;  // none for UTF-8
  std::string damage;
};

DecodedFile decoded_file(std::string_view bytes, const InputOptions& options) {
  Input input(memory_source(std::string(bytes)), options);
  const Document document = input.next().value();
  if (!document.not_text.empty()) throw ReadError(msg::not_pgn(document.not_text));
  DecodedFile file{.encoding = document.encoding, .original = document.original};
  std::string block(std::size_t{1} << 16, '\0');
  try {
    while (const std::size_t size = document.text->read(block.data(), block.size())) file.text.append(block, 0, size);
  } catch (const DamagedInput& damage) {
    file.damage = damage.what();
  }
  return file;
}

// Takes so many of the editor's units from the front of UTF-8.
std::string_view take_units(std::string_view& text, std::size_t units) {
  std::size_t size = 0;
  for (std::size_t taken = 0; taken < units && size < text.size();) {
    const int bytes =
        text.substr(size, 2) == "\r\n" ? 2 : pgncheck::decode(&text[size], text.data() + text.size()).size;
    taken += bytes == 4 ? 2 : 1;
    size += bytes;
  }
  return std::exchange(text, text.substr(size)).substr(0, size);
}

std::size_t count_units(std::string_view text) {
  std::size_t units = 0;
  for (const unsigned char byte : text) units += byte >= 0xF0 ? 2 : (byte & 0xC0) != 0x80 ? 1 : 0;
  return units;
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string made;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r' && text[at] != '\n') {
      made += text[at];
    } else if (text.substr(at, 2) != "\r\n") {
      made += line_end;
    }
  }
  return made;
}

std::string exactly_encoded(std::string_view text, const std::string& encoding) {
  // WebAssembly's iconv only reads some encodings, and writes "*" for a character that an encoding lacks.
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  if (encoding.empty() || (is_ascii && !encoding.starts_with("UTF-"))) return std::string(text);
  std::string bytes = encode(text, encoding);
  if (bytes == text || input::decode_leniently(bytes, encoding) != text)
    throw Failure(msg::unwritable_character(encoding));
  return bytes;
}

// Goes through a file's text from its start, and writes the file anew.
class FileEditor {
 public:
  FileEditor(DecodedFile file, std::string line_end) : file_(std::move(file)), line_end_(std::move(line_end)) {}

  void turn_into(std::size_t units, std::string_view wanted) {
    std::string_view ahead = rest_;
    const std::string old = with_line_ends(take_units(ahead, units), "\n");
    if (old.empty()) return add(wanted);
    const char* at = old.data();
    for (const editor::Edit& edit : editor::edits_between(old, wanted)) {
      keep({at, edit.span.begin});
      bytes_of(take_units(rest_, count_units(edit.span.text())));
      add(edit.text);
      at = edit.span.end;
    }
    keep({at, old.data() + old.size()});
  }

  std::string finish() { return std::move(bytes_); }

 private:
  std::string bytes_of(std::string_view next) const {
    return file_.original ? file_.original->take(next) : std::string(next);
  }

  void keep(Span same) {
    const std::string_view text = take_units(rest_, count_units(same.text()));
    if (!text.empty()) append(text, bytes_of(text));
  }

  void add(std::string_view typed) {
    const std::string text = with_line_ends(typed, line_end_);
    if (!text.empty()) append(text, exactly_encoded(text, file_.encoding));
  }

  void append(std::string_view text, std::string_view bytes) {
    // Two line ends must not become one CRLF.
    if (ends_in_return_ && text.front() == '\n') bytes_ += exactly_encoded("\n", file_.encoding);
    ends_in_return_ = text.back() == '\r';
    bytes_ += bytes;
  }

  DecodedFile file_;
  std::string_view rest_ = file_.text;
  std::string line_end_;
  std::string bytes_;
  bool ends_in_return_ = false;
};

}  // namespace

Answer text_of_file(const Question& question) {
  DecodedFile file = decoded_file(question.text, {.encoding = question.details.value("encoding", "")});
  std::string text = to_utf8(file.text);
  const bool is_guessed = text != file.text;
  if (is_guessed) file.encoding = western_encoding;
  return {{{"encoding", file.encoding}, {"is_guessed", is_guessed}, {"damage", file.damage}}, std::move(text)};
}

Answer file_of_text(const Question& question) {
  const Json& details = question.details;
  const std::size_t original_size = details.at("original_size");
  const InputOptions options{.encoding = details.at("encoding").get<std::string>(), .keeps_bytes = true};
  FileEditor file(decoded_file(question.text.substr(0, original_size), options), details.at("line_end"));
  std::string_view text = question.text.substr(original_size);
  for (const Json& pair : details.at("pairs")) file.turn_into(pair.at(0), take_units(text, pair.at(1)));
  file.turn_into(SIZE_MAX, text);
  return {.text = file.finish()};
}

}  // namespace pgncheck::js
