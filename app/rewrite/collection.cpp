#include "app/rewrite/collection.h"

#include <fmt/format.h>

#include "app/pipeline/groups.h"
#include "app/shell/console.h"
#include "lexer/input/input.h"

namespace pgncheck {

void Collection::begin_document(std::string encoding) {
  document_encoding_ = std::move(encoding);
  document_has_mark_ = false;
  is_interrupted_ = true;
}

void Collection::pass(const Section& section) {
  document_has_mark_ |= section.text == utf8_byte_order_mark;
  is_interrupted_ = true;
}

Collection::Added Collection::add(const Section& section, const std::optional<std::string>& bytes) {
  const std::string& text = section.text;
  const bool is_blank_text = text == utf8_byte_order_mark || std::all_of(text.begin(), text.end(), is_blank);
  if (text.empty() || (is_blank_text && is_interrupted_ && encoding_)) return {};
  std::string before = !encoding_ && document_has_mark_ ? std::string(utf8_byte_order_mark) : "";
  if (!encoding_) encoding_ = document_encoding_;
  Added added;
  if (!tail_.empty() && (is_interrupted_ || section.may_run_on || tail_is_spliced_)) {
    added.addition = separator_before(section);
    if (is_interrupted_ || section.may_run_on || !added.addition.empty()) before = gap_after(tail_) + added.addition;
    added.addition.erase(added.addition.find_last_not_of('\n') + 1);
  }
  count_lines(before);
  added.origin = {end_.line, end_.column > 1 ? section.origin.column : 1};
  count_lines(text);
  if (!is_blank_text) remember(section, before);
  is_interrupted_ = false;
  added.bytes = encoded(before) + (bytes && *encoding_ == document_encoding_ ? *bytes : encoded(text));
  return added;
}

// An empty line is enough, unless the game before breaks off and would take this one's start for its own. Then that
// game gets an ending which is still an error.
std::string Collection::separator_before(const Section& section) const {
  if (section.game == nullptr) return "";
  const std::string head = tail_ + gap_after(tail_);
  const std::string tag = fmt::format("[SourceLine \"{}\"]\n", section.origin.line);
  const auto starts_game = [&](const std::string& ending, const std::string& opening) {
    const Text joined(head + ending + opening + section.text);
    const char* const start = joined.skip_blanks(joined.begin() + head.size() + ending.size());
    Batch batch;
    parse(joined, {.begin = joined.start(), .stop = start}, {.reading = reading_, .keep_lists = false}, batch);
    return batch.end == start && batch.games.size() <= std::max<std::size_t>(games_in_tail_, 1);
  };
  for (const std::string ending : {"", "breaks off *\n\n", "} breaks off *\n\n", ") breaks off *\n\n"}) {
    for (const std::string& opening : {std::string(), tag}) {
      if (starts_game(ending, opening)) return ending + opening;
    }
  }
  return "";
}

void Collection::remember(const Section& section, const std::string& separator) {
  constexpr std::size_t longest_tail = 16 * 1024;
  const bool grows = tail_has_fault_ && tail_.size() < longest_tail && leaves_bracket_open(tail_);
  if (!grows) tail_.clear();
  tail_.append(grows ? separator : "").append(section.text);
  games_in_tail_ = grows ? games_in_tail_ + 1 : 1;
  tail_is_spliced_ = grows && (tail_is_spliced_ || is_interrupted_ || section.may_run_on);
  tail_has_fault_ =
      grows || section.game == nullptr || section.game->diagnostics.begin != section.game->diagnostics.end;
}

std::string Collection::encoded(std::string_view text) const {
  try {
    return encoding_->empty() || text.empty() ? std::string(text) : encode(to_utf8(text), *encoding_);
  } catch (const std::range_error& error) {
    throw WriteError(fmt::format("cannot join these files, since {}", error.what()));
  }
}

void Collection::count_lines(std::string_view text) {
  if (!counts_lines_ || text.empty() || text == utf8_byte_order_mark) return;
  for (std::size_t at = 0; at < text.size(); ++at)
    end_.line += text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n") ? 1 : 0;
  end_.column = is_line_break(text.back()) ? 1 : 2;
}

}  // namespace pgncheck
