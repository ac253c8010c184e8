#include "parser/checks/fen_tag.h"

#include <charconv>

#include "diagnostics/messages.h"
#include "parser/chess/fen.h"

namespace pgncheck {
namespace {

bool is_whole_number(std::string_view text) { return std::all_of(text.begin(), text.end(), is_digit); }

bool is_sound(std::string_view fen) { return !chess::read_fen(fen, chess::Variant::chess960).error; }

std::string with_slashes(std::string_view fen) {
  std::string mended;
  for (std::size_t at = 0; at < fen.size(); ++at) {
    mended += fen[at] == '\\' ? '/' : fen[at];
    if (fen.substr(at, 2) == "\\\\") ++at;
  }
  return mended;
}

// The line may have been broken between two fields, or inside one.
std::string on_one_line(std::string_view fen) {
  const std::size_t end = fen.find_first_of("\r\n");
  if (end == std::string_view::npos) return std::string(fen);
  const std::string head(Span{fen.data(), Text::trim_blanks(fen.data(), fen.data() + end)}.text());
  const std::string tail(fen.substr(std::min(fen.find_first_not_of(" \t\r\n", end), fen.size())));
  const bool is_between_fields =
      !head.empty() && !tail.empty() && (is_sound(head + ' ' + tail) || !is_sound(head + tail));
  return is_between_fields ? head + ' ' + tail : head + tail;
}

}  // namespace

std::string mended_fen(std::string_view fen) { return on_one_line(with_slashes(fen)); }

std::vector<std::string_view> fen_fields(std::string_view fen) {
  std::vector<std::string_view> fields;
  for (std::size_t at = 0; fields.size() < 8 && (at = fen.find_first_not_of(" \t", at)) != std::string_view::npos;) {
    fields.push_back(fen.substr(at, fen.find_first_of(" \t", at) - at));
    at += fields.back().size();
  }
  return fields;
}

FenTag::FenTag(Context& context, Span value) : value_(value), text_(value.text()) {
  const std::size_t odd = text_.find_first_of("\\\r\n");
  const bool is_quoted = value.begin[-1] == '"' && *value.end == '"' && text_.find('"') == std::string::npos;
  if (odd == std::string::npos || !is_quoted || context.is_simple) return;
  const Span place{value.begin + odd, value.begin + odd + 1};
  text_ = mended_fen(text_);
  Diagnostic made = value.text().find_first_of("\r\n") == std::string_view::npos
                        ? diagnose(Code::tag_escape, place, msg::fen_backslash())
                        : diagnose(Code::tag_quotes, Span::at(place.begin), msg::fen_line_break());
  context.faults.report(made.fix(value, text_, certain_if(is_sound(text_))));
}

Ply FenTag::first_move(Context& context) const {
  const std::vector<std::string_view> fields = fen_fields(text_);
  const auto last_number = std::find_if(fields.rbegin(), fields.rend(), is_whole_number);
  const bool has_number = fields.size() >= 6 && fields.rend() - last_number >= 6;
  const char side = fields.size() >= 2 && fields[1].size() == 1 ? static_cast<char>(fields[1][0] | 0x20) : '\0';
  const bool has_side = side == 'w' || side == 'b';
  context.header.fen = value_;
  context.header.fen_gives_side = has_side;
  context.header.fen_gives_ply = has_number && has_side;
  if (!has_side && !context.options.legal) context.faults.report(Code::unreadable_fen, value_, msg::fen_without_side());
  std::uint32_t number = has_number ? Ply::largest_number : 1;
  if (has_number) std::from_chars(last_number->data(), last_number->data() + last_number->size(), number);
  return {std::clamp(number, 1U, Ply::largest_number), side == 'b' ? Side::black : Side::white};
}

chess::Position FenTag::position(chess::Variant variant) const {
  if (is_empty()) return chess::start_of(variant);
  const chess::FenReading read = chess::read_fen(text_, variant);
  return read.error ? chess::start_of(variant) : read.position;
}

std::optional<chess::Position> FenTag::set_up(Context& context, std::optional<chess::Variant> variant) const {
  Faults& faults = context.faults;
  const bool is_as_written = text_ == value_.text();
  const auto place_of = [&](const chess::FenFault& fault) {
    return is_as_written ? Span::of(value_.text().substr(fault.offset, fault.length)) : value_;
  };
  chess::FenReading read = chess::read_fen(text_, variant.value_or(chess::Variant::standard));
  if (read.error) {
    if (is_as_written) faults.report(Code::invalid_fen, place_of(*read.error), read.error->message);
    return std::nullopt;
  }
  if (read.fits_chess960 && !variant) {
    faults.report(Code::fen_rights, place_of(*read.castling), msg::fen_fits_chess960());
    read = chess::read_fen(text_, chess::Variant::chess960);
  }
  for (const std::optional<chess::FenFault>& fault : {read.castling, read.en_passant}) {
    if (!fault) continue;
    Diagnostic made = diagnose(Code::fen_rights, place_of(*fault), fault->message);
    // If the rights fit Chess960, it may be the Variant tag that is wrong.
    if (is_as_written) made.fix(place_of(*fault), fault->replacement, certain_if(!read.fits_chess960));
    faults.report(std::move(made));
  }
  return read.position;
}

}  // namespace pgncheck
