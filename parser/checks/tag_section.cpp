#include "parser/checks/tag_section.h"

#include <fmt/format.h>

#include <unordered_map>
#include <utility>

#include "lexer/spellings.h"
#include "parser/board.h"
#include "parser/chess/fen.h"

namespace pgncheck {
namespace {

std::string_view name_of_tag_at(const Text& text, const char* open) {
  const char* const name = text.skip_blanks(open + 1);
  return Span{name, text.next(Mark::name_end, name)}.text();
}

bool same_letter(char one, char other) { return (one | 0x20) == (other | 0x20); }

bool names_any(std::string_view variant, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
    return std::search(variant.begin(), variant.end(), word.begin(), word.end(), same_letter) != variant.end();
  });
}

std::vector<std::string_view> fields_of(std::string_view text) {
  std::vector<std::string_view> fields;
  for (std::size_t at = 0; fields.size() < 8 && (at = text.find_first_not_of(" \t", at)) != std::string_view::npos;) {
    fields.push_back(text.substr(at, text.find_first_of(" \t", at) - at));
    at += fields.back().size();
  }
  return fields;
}

bool is_whole_number(std::string_view text) { return std::all_of(text.begin(), text.end(), is_digit); }

Span place_of(const chess::FenFault& fault, Span fen) {
  return {fen.begin + fault.offset, fen.begin + fault.offset + fault.length};
}

}  // namespace

template <class Comparison>
[[gnu::always_inline]] inline const Tag* TagSection::find(std::string_view name, Comparison is_same) const {
  std::uint64_t bytes = 0;
  name.copy(reinterpret_cast<char*>(&bytes), sizeof bytes);
  const std::uint32_t serial = last_serial_[name_slot(bytes, name.size())];
  if (serial < first_serial_) return nullptr;
  for (std::size_t index = first_ + (serial - first_serial_) + 1; index-- > first_;) {
    const std::string_view written = tags_[index].name.text();
    if (std::equal(name.begin(), name.end(), written.begin(), written.end(), is_same)) return &tags_[index];
  }
  return nullptr;
}

bool TagSection::repeats_after_gap() const {
  const Text& text = context_.text;
  const char* const at = context_.token().span.begin;
  if (context_.is_simple || text.line_breaks_before(at) < 2) return false;
  const std::span<const Tag> first_tags =
      std::span(tags_).subspan(first_, std::min<std::size_t>(tags_.size() - first_, 32));
  const std::string_view name = name_of_tag_at(text, at);
  if (!starts_whole_tag(text, at) || find_tag(first_tags, name) == nullptr) return false;
  const char* const below = text.skip_blanks(text.line_end(at));
  return name == "Event" ||
         (starts_whole_tag(text, below) && find_tag(first_tags, name_of_tag_at(text, below)) != nullptr);
}

void TagSection::check_repeats() {
  const std::span<const Tag> tags = std::span(tags_).subspan(first_);
  std::unordered_map<std::string_view, const Tag*> last_of_many;
  for (std::size_t index = 0; index < tags.size(); ++index) {
    const Tag& tag = tags[index];
    const Tag* const earlier = tags.size() <= 32 ? find_tag(tags.first(index), tag.name.text())
                                                 : std::exchange(last_of_many[tag.name.text()], &tag);
    context_.game.repeats_tags |= earlier != nullptr;
    if (earlier == nullptr || tag.name.empty()) continue;
    Diagnostic& made = context_.reporter.report(
        Code::duplicate_tag, tag.name,
        fmt::format("the tag '{}' is repeated; this later value is kept", excerpt(tag.name.text())));
    made.note(earlier->name, "the earlier one is here");
    if (earlier->value.text() != tag.value.text()) continue;
    const char* const previous_end = tags[index - 1].whole.end;
    const bool is_certain = context_.text.skip_blanks(previous_end) == tag.whole.begin &&
                            starts_whole_tag(context_.text, tag.whole.begin) &&
                            starts_whole_tag(context_.text, earlier->whole.begin);
    made.fix({previous_end, tag.whole.end}, "", is_certain ? Certainty::certain : Certainty::likely);
  }
}

void TagSection::choose_reading() {
  Reading reading = context_.scanner.reading();
  if (variant_ != nullptr) {
    reading.drops = names_any(variant_->value.text(), {"house", "placement", "loop", "chessgi", "drop", "zh"});
    reading.king_promotion = names_any(variant_->value.text(), {"anti", "giveaway", "suicide", "losing"});
  }
  reading.double_forfeit = context_.token().text() == "0-0" || (result_ != nullptr && result_->value.text() == "0-0");
  if (reading == context_.scanner.reading()) return;
  context_.scanner.set_reading(reading);
  if (!context_.breaks_off()) context_.scanner.next_from(context_.token().span.begin);
}

// The numbering needs two fields of the FEN, whatever its board and its variant.
Ply TagSection::first_move(Span fen) {
  const std::vector<std::string_view> fields = fields_of(fen.text());
  if (fields.empty()) return {};
  context_.game.has_fen = true;
  const auto last_number = std::find_if(fields.rbegin(), fields.rend(), is_whole_number);
  const bool has_number = fields.size() >= 6 && fields.rend() - last_number >= 6;
  const bool has_side = fields.size() >= 2 && fields[1].size() == 1 && names_any(fields[1], {"w", "b"});
  context_.game.numbering_is_open = !has_number || !has_side;
  if (!has_side && !context_.options.legal)
    context_.reporter.report(Code::unreadable_fen, fen, "this FEN does not say whose move it is");
  const std::uint32_t number = has_number ? read_number(context_.text, last_number->data()).value : 1;
  return {std::max(number, 1U), has_side && names_any(fields[1], {"b"}) ? Side::black : Side::white};
}

Ply TagSection::close() {
  context_.game.movetext = context_.token().span.begin;
  context_.brackets.look_from(context_.game.movetext);
  result_ = find("Result", std::equal_to());
  variant_ = find("Variant", std::equal_to());
  fen_ = find("FEN", same_letter);
  if (may_repeat_) check_repeats();
  if (context_.is_simple) return {};
  choose_reading();
  return fen_ == nullptr ? Ply{} : first_move(fen_->value);
}

Board* TagSection::set_up(Board& board) {
  if (!context_.options.legal) return nullptr;
  Reporter& reporter = context_.reporter;
  const chess::Variant variant =
      variant_ == nullptr ? chess::Variant::standard : chess::classify_variant(variant_->value.text());
  if (variant == chess::Variant::unsupported) {
    reporter.report(Code::unsupported_variant, variant_->value,
                    fmt::format("the variant '{}' is not replayed", excerpt(variant_->value.text())));
    return nullptr;
  }
  if (fen_ != nullptr && !fields_of(fen_->value.text()).empty()) {
    const Span fen = fen_->value;
    chess::FenReading read = chess::read_fen(fen.text(), variant);
    if (read.error) {
      reporter.report(Code::invalid_fen, place_of(*read.error, fen), read.error->message);
      return nullptr;
    }
    if (read.fits_chess960) {
      reporter.report(
          Code::fen_rights, place_of(*read.castling, fen),
          "these castling rights fit only Chess960, so the game is replayed as that; add [Variant \"Chess960\"]");
      read = chess::read_fen(fen.text(), chess::Variant::chess960);
    }
    for (const std::optional<chess::FenFault>& fault : {read.castling, read.en_passant}) {
      if (fault)
        reporter.report(Code::fen_rights, place_of(*fault, fen), fault->message)
            .fix(place_of(*fault, fen), fault->replacement, Certainty::certain);
    }
    board = Board(read.position);
  }
  context_.game.is_replayed = true;
  return &board;
}

}  // namespace pgncheck
