#include "app/engine/tabulate/json_values.h"

#include <fmt/format.h>

#include "diagnostics/catalogue.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

Json edit_json(const Fix& fix, Locator& locator) {
  Json edit = Json::object();
  add_range(edit, fix.span, locator);
  edit["text"] = fix.text;
  return edit;
}

template <class Counts>
Json by_piece(const Counts& counts) {
  Json object = Json::object();
  for (std::size_t step = 1; step <= counts.size(); ++step) {
    const auto piece = static_cast<Piece>(step % counts.size());
    object[std::string(piece == Piece::none ? "unknown" : piece_name(piece))] = counts[chess::index(piece)];
  }
  return object;
}

}  // namespace

std::string json_text(const Json& value) {
  std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  if (text.find('\x7F') == std::string::npos && text.find('\xC2') == std::string::npos) return text;
  std::string escaped;
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    const Character character = decode(at, end);
    const bool is_control = character.code >= 0x7F && character.code < 0xA0;
    escaped +=
        is_control ? fmt::format("\\u{:04x}", static_cast<unsigned>(character.code)) : std::string(at, character.size);
    at += character.size;
  }
  return escaped;
}

std::string json_string(std::string_view bytes) { return json_text(to_utf8(bytes)); }

void add_range(Json& object, Span span, Locator& locator) {
  const Location begin = locator.locate(span.begin);
  const Location end = locator.locate(span.end);
  object["line"] = begin.line;
  object["column"] = begin.column;
  object["end_line"] = end.line;
  object["end_column"] = end.column;
}

Json repair_json(const Message& message, std::span<const Fix> edits, Locator& locator) {
  Json list = Json::array();
  for (const Fix& edit : edits) list.push_back(edit_json(edit, locator));
  return {{"message", message.text()}, {"edits", std::move(list)}};
}

Json diagnostic_json(const Finding& finding, const std::string& file) {
  const Diagnostic& diagnostic = finding.diagnostic;
  Json object = {{"file", file},
                 {"game", finding.game ? Json(*finding.game) : Json()},
                 {"severity", severity_name(diagnostic.severity)},
                 {"name", entry(diagnostic.code).name},
                 {"message", diagnostic.message.text()}};
  add_range(object, diagnostic.span, finding.locator);
  object["notes"] = Json::array();
  for (const Note& note : diagnostic.notes) {
    const Location where = finding.locator.locate(note.span.begin);
    object["notes"].push_back({{"message", note.message.text()}, {"line", where.line}, {"column", where.column}});
    if (!note.figure.empty()) object["notes"].back()["figure"] = note.figure;
  }
  object["fixes"] = Json::array();
  // A script that reads an error of the replay need not ask whether it has the key.
  if (diagnostic.code == Code::illegal_move || diagnostic.code == Code::ambiguous_move)
    object["repairs"] = Json::array();
  for (const Fix& fix : diagnostic.fixes)
    object["fixes"].emplace_back(edit_json(fix, finding.locator))["certain"] = fix.certain;
  for (const Repair& repair : diagnostic.repairs)
    object["repairs"].push_back(repair_json(repair.message, repair.edits, finding.locator));
  return object;
}

Json statistics_json(const Statistics& statistics) {
  std::array<Json, 7> victims;
  std::ranges::transform(statistics.who_takes_whom, victims.begin(), by_piece<Statistics::ByPiece>);
  Json squares = Json::object();
  for (chess::Square square = 0; square < statistics.by_square.size(); ++square)
    squares[std::string(square_text(square))] = statistics.by_square[square];
  Json numbers = Json::array();
  for (const auto& [number, count] : statistics.by_number) numbers.push_back({{"number", number}, {"captures", count}});
  return {{"played", sum_of(statistics.played())},
          {"mentioned", sum_of(statistics.in_variations) + sum_of(statistics.in_comments)},
          {"by_piece",
           {{"mainline", by_piece(statistics.played())},
            {"variation", by_piece(statistics.in_variations)},
            {"comment", by_piece(statistics.in_comments)}}},
          {"who_takes_whom", by_piece(victims)},
          {"en_passant", statistics.en_passant},
          {"by_square", squares},
          {"by_number", numbers}};
}

Json language_json(std::initializer_list<std::string_view> sources) {
  Json translations = Json::object();
  for (const Translation& each : current_locale().messages) {
    const auto has_it = [&](std::string_view source) { return source.find(each.english) != std::string_view::npos; };
    if (!each.english.empty() && (sources.size() == 0 || std::ranges::any_of(sources, has_it)))
      translations[std::string(each.english)] = translated(each.english);
  }
  return {{"code", current_locale().code}, {"translations", std::move(translations)}};
}

Json summary_json(const Totals& totals) {
  Json winners = Json::object();
  for (const Winner winner : {Winner::white, Winner::black, Winner::draw, Winner::none}) {
    winners[std::string(winner_name(winner))] = totals.read.winners[static_cast<std::size_t>(winner)];
  }
  return {{"files", totals.files},      {"games", totals.read.games},
          {"plies", totals.read.plies}, {"captures", totals.read.captures},
          {"errors", totals.errors},    {"warnings", totals.warnings},
          {"winners", winners}};
}

}  // namespace pgncheck
