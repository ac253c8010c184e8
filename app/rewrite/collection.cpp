#include "app/rewrite/collection.h"

#include <fmt/format.h>

#include <utility>

#include "app/shell/console.h"
#include "lexer/input/input.h"

namespace pgncheck {

void Collection::begin_document(std::string encoding) {
  document_encoding_ = std::move(encoding);
  document_has_mark_ = false;
  starts_document_ = is_interrupted_ = true;
}

void Collection::pass(std::string_view text) {
  if (std::exchange(starts_document_, false)) document_has_mark_ = text.starts_with(utf8_byte_order_mark);
  is_interrupted_ = true;
}

Collection::Added Collection::add(const Section& section, std::string_view text) {
  if (starts_document_) {
    pass(text);
    if (document_has_mark_) text.remove_prefix(utf8_byte_order_mark.size());
  }
  if (encoding_ && is_interrupted_ && !previous_.empty() && std::all_of(text.begin(), text.end(), is_blank)) return {};
  std::string all;
  Added added;
  if (!encoding_) {
    encoding_ = document_encoding_;
    if (document_has_mark_) all = utf8_byte_order_mark;
  } else if (is_interrupted_ && !previous_.empty()) {
    added.addition = separator_before(section, text);
    all = gap_after(previous_) + added.addition;
    count_lines(all);
    added.addition.erase(added.addition.find_last_not_of('\n') + 1);
  }
  const bool starts_line = previous_.empty() || is_interrupted_ || is_line_break(previous_.back());
  added.origin = {line_, starts_line ? 1 : section.origin.column};
  count_lines(text);
  all += text;
  previous_ = text;
  is_interrupted_ = false;
  try {
    added.bytes = encoding_->empty() ? std::move(all) : encode(to_utf8(all), *encoding_);
  } catch (const std::range_error& error) {
    throw WriteError(error.what());
  }
  return added;
}

// An empty line is enough, unless the game before breaks off and would take this one's start for its own.
std::string Collection::separator_before(const Section& section, std::string_view text) const {
  if (section.game == nullptr) return "";
  const std::string head = previous_ + gap_after(previous_);
  const std::string tag = fmt::format("[SourceLine \"{}\"]\n", section.origin.line);
  const auto starts_game = [&](const std::string& ending, const std::string& opening) {
    const Text joined(head + ending + opening + std::string(text));
    const char* const start = joined.skip_blanks(joined.begin() + head.size() + ending.size());
    Batch batch;
    parse(joined, {.begin = joined.start(), .stop = start}, {.reading = reading_, .keep_lists = false}, batch);
    return batch.end == start && batch.games.size() <= 1;
  };
  for (const std::string ending : {"", "*\n\n", "} *\n\n", ") *\n\n"}) {
    for (const std::string& opening : {std::string(), tag}) {
      if (starts_game(ending, opening)) return ending + opening;
    }
  }
  return "";
}

void Collection::count_lines(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at)
    line_ += text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n") ? 1 : 0;
}

}  // namespace pgncheck
