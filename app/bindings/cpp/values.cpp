#include "app/bindings/cpp/values.h"

#include "diagnostics/catalogue.h"
#include "diagnostics/render.h"

namespace pgncheck {
namespace {

std::optional<api::Piece> public_piece(Piece piece) {
  return piece == Piece::none ? std::nullopt : std::optional(static_cast<api::Piece>(chess::index(piece) - 1));
}

template <class Value>
void set_range(Value& value, Span span, Locator& locator) {
  const Location begin = locator.locate(span.begin);
  const Location end = locator.locate(span.end);
  std::tie(value.line, value.column, value.end_line, value.end_column) =
      std::tie(begin.line, begin.column, end.line, end.column);
}

}  // namespace

api::Diagnostic public_diagnostic(const Diagnostic& diagnostic, const std::string& file, Locator& locator) {
  api::Diagnostic made{
      .file = file,
      .severity = diagnostic.severity == Severity::error ? api::Severity::error : api::Severity::warning,
      .name = std::string(entry(diagnostic.code).name),
      .message = diagnostic.message.text()};
  set_range(made, diagnostic.span, locator);
  for (const Note& note : diagnostic.notes) {
    const Location where = locator.locate(note.span.begin);
    made.notes.push_back({note.message.text(), where.line, where.column});
  }
  for (const Fix& fix : diagnostic.fixes) {
    made.fixes.push_back({.text = to_utf8(fix.text), .certain = fix.certain});
    set_range(made.fixes.back(), fix.span, locator);
  }
  render(made.text, diagnostic, printable(file), locator, {});
  made.text.pop_back();
  return made;
}

api::Capture public_capture(const Capture& capture, Locator& locator) {
  std::array<char, room_for_capture> move;
  const Location where = locator.locate(capture.move.begin);
  const CaptureFacts& facts = capture.facts;
  api::Capture made{.move = {move.data(), write_capture_move(move.data(), capture)},
                    .place = capture.place.comment != nullptr ? api::Place::comment
                             : capture.place.depth > 0        ? api::Place::variation
                                                              : api::Place::mainline,
                    .piece = public_piece(facts.piece),
                    .from_square = std::string(square_text(facts.from)),
                    .to_square = std::string(square_text(facts.to)),
                    .captured = public_piece(facts.captured),
                    .en_passant = facts.en_passant,
                    .line = where.line,
                    .column = where.column};
  if (capture.ply) {
    made.number = capture.ply->number();
    made.side = static_cast<api::Side>(capture.ply->side());
  }
  return made;
}

}  // namespace pgncheck
