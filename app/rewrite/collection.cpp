#include "app/rewrite/collection.h"

#include <fmt/format.h>

#include "app/pipeline/groups.h"
#include "app/shell/console.h"
#include "lexer/input/input.h"

namespace pgncheck {

void Collection::begin_document(std::string encoding) {
  document_encoding_ = std::move(encoding);
  document_has_mark_ = false;
  is_interrupted_ = encoding_.has_value();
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
  if (is_interrupted_ || section.may_run_on || tail_is_spliced_) {
    added.addition = separator_before(section);
    before += added.addition;
    added.addition = added.addition.substr(std::min(added.addition.find_first_not_of("\r\n"), added.addition.size()));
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

// An empty line is enough, unless the game before breaks off and would take this one's start for its own, or this one
// is too slight to pass for a game. Then this one gets tags, or the one before an ending that is still an error.
std::string Collection::separator_before(const Section& section) const {
  const auto is_apart = [&](const std::string& ending, const std::string& opening) {
    const Text joined(tail_ + ending + opening + section.text);
    const char* const start = joined.skip_blanks(joined.begin() + tail_.size() + ending.size());
    const std::vector<Game> games = parse(joined, {.reading = reading_, .keep_lists = false}).games;
    return games.size() == games_in_tail_ + 1 && (games.back().span.begin == start || games_in_tail_ == 0) &&
           std::all_of(games.begin(), games.end(),
                       [&](const Game& game) { return game.valid || has_faulty_games_ || section.is_faulty; });
  };
  std::string gap = gap_after(tail_);
  if (section.game == nullptr) return gap;
  // Before tags, such a one would pass for a title.
  const bool is_slight = section.is_faulty && section.game->tags.begin == section.game->tags.end &&
                         section.may_run_on && !section.source.text().starts_with("1.");
  if (!is_slight && !is_interrupted_ && is_apart("", "")) return "";
  const std::string tag = fmt::format("[SourceLine \"{}\"]\n", section.origin.line);
  std::string roster;
  for (const std::string_view name : seven_tag_roster) roster += fmt::format("[{} \"?\"]\n", name);
  for (const std::string ending : {"", "breaks off *\n\n"}) {
    for (const std::string& opening : {std::string(), tag, roster}) {
      if (!(is_slight && opening.empty()) && is_apart(gap + ending, opening)) return gap.append(ending).append(opening);
    }
  }
  return gap;
}

void Collection::remember(const Section& section, const std::string& separator) {
  constexpr std::size_t longest_tail = 16 * 1024;
  const bool grows = tail_has_fault_ && tail_.size() < longest_tail && leaves_bracket_open(tail_);
  if (!grows) tail_.clear();
  tail_.append(grows ? separator : "").append(section.text);
  games_in_tail_ = (grows ? games_in_tail_ : 0) + (section.game != nullptr ? 1 : 0);
  has_faulty_games_ |= section.is_faulty;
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
