#include "app/bindings/include/pgncheck/api.h"
#include "app/bindings/python/bindings.h"

namespace pgncheck::python {
namespace {

// Python gets the words of the JSON report.
constexpr std::array sides = {"white", "black", "draw"};
constexpr std::array pieces = {"pawn", "knight", "bishop", "rook", "queen", "king"};
constexpr std::array places = {"mainline", "variation", "comment"};
constexpr std::array severities = {"warning", "error"};

template <class Enum>
const char* word_in(const auto& words, Enum value) {
  return words[static_cast<std::size_t>(value)];
}

template <class Enum>
std::optional<const char*> word_in(const auto& words, std::optional<Enum> value) {
  return value ? std::optional(word_in(words, *value)) : std::nullopt;
}

template <class Owner, class Value>
auto as_word(Value Owner::*field, const auto& words) {
  return [field, &words](const Owner& owner) { return word_in(words, owner.*field); };
}

std::optional<std::string_view> unless_empty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

template <class Owner>
auto or_none(std::string Owner::*field) {
  return [field](const Owner& owner) { return unless_empty(owner.*field); };
}

// A repr, from a format that names the object's own attributes.
auto shown_as(const char* format) {
  return [format](nb::handle self) { return nb::str(format).format(self); };
}

std::string numbered(std::uint32_t number, api::Side side, const std::string& move) {
  return std::to_string(number) + (side == api::Side::white ? ". " : "... ") + move;
}

template <class Value>
nb::class_<Value> with_place(nb::module_& module, const char* name) {
  return nb::class_<Value>(module, name).def_ro("line", &Value::line).def_ro("column", &Value::column);
}

void bind_diagnostics(nb::module_& module) {
  using api::Diagnostic;
  with_place<api::Note>(module, "Note")
      .def_ro("message", &api::Note::message)
      .def("__repr__", shown_as("<Note {0.line}:{0.column}: {0.message}>"));
  with_place<api::Fix>(module, "Fix")
      .def_ro("end_line", &api::Fix::end_line)
      .def_ro("end_column", &api::Fix::end_column)
      .def_ro("text", &api::Fix::text)
      .def_ro("certain", &api::Fix::certain)
      .def("__repr__",
           shown_as("<Fix {0.line}:{0.column}-{0.end_line}:{0.end_column} {0.text!r}, certain={0.certain}>"));
  with_place<Diagnostic>(module, "Diagnostic")
      .def_ro("file", &Diagnostic::file)
      .def_prop_ro("severity", as_word(&Diagnostic::severity, severities))
      .def_ro("name", &Diagnostic::name)
      .def_ro("message", &Diagnostic::message)
      .def_ro("end_line", &Diagnostic::end_line)
      .def_ro("end_column", &Diagnostic::end_column)
      .def_ro("notes", &Diagnostic::notes)
      .def_ro("fixes", &Diagnostic::fixes)
      .def_ro("text", &Diagnostic::text)
      .def("__str__", shown_as("{0.text}"))
      .def("__repr__", shown_as("<Diagnostic {0.line}:{0.column}: {0.severity}: {0.message} [{0.name}]>"));
}

void bind_moves(nb::module_& module) {
  using api::Capture;
  using api::Move;
  with_place<Capture>(module, "Capture")
      .def_ro("move", &Capture::move)
      .def_ro("number", &Capture::number)
      .def_prop_ro("side", as_word(&Capture::side, sides))
      .def_prop_ro("place", as_word(&Capture::place, places))
      .def_prop_ro("piece", as_word(&Capture::piece, pieces))
      .def_prop_ro("from_square", or_none(&Capture::from_square))
      .def_ro("to_square", &Capture::to_square)
      .def_prop_ro("captured", as_word(&Capture::captured, pieces))
      .def_ro("en_passant", &Capture::en_passant)
      .def("__str__",
           [](const Capture& capture) {
             return capture.number ? numbered(*capture.number, *capture.side, capture.move) : capture.move;
           })
      .def("__repr__", shown_as("<Capture {0}, in {0.place}>"));
  nb::class_<Move>(module, "Move")
      .def_ro("san", &Move::san)
      .def_ro("number", &Move::number)
      .def_prop_ro("side", as_word(&Move::side, sides))
      .def_prop_ro("uci", or_none(&Move::uci))
      .def_prop_ro("fen", or_none(&Move::fen))
      .def_ro("nags", &Move::nags)
      .def_ro("comments", &Move::comments)
      .def_ro("variations", &Move::variations)
      .def("__str__", [](const Move& move) { return numbered(move.number, move.side, move.san); })
      .def("__repr__", shown_as("<Move {0}>"));
  nb::class_<api::Variation>(module, "Variation")
      .def_ro("comments", &api::Variation::comments)
      .def_ro("moves", &api::Variation::moves)
      .def("__repr__", shown_as("<Variation {0.moves}>"));
}

nb::dict tags_of(const api::Game& game) {
  nb::dict tags;
  for (const auto& [name, value] : game.tags()) tags[nb::cast(name)] = value;
  return tags;
}

nb::str repr_of(const api::Game& game) {
  return nb::str("<Game {}: {!r} – {!r}, {}, {} plies{}>")
      .format(game.index(), game.tag("White").value_or("?"), game.tag("Black").value_or("?"),
              unless_empty(game.result()).value_or("no result"), game.moves().size(),
              game.valid() ? "" : ", has errors");
}

}  // namespace

void bind_values(nb::module_& module) {
  using api::Game;
  bind_diagnostics(module);
  bind_moves(module);
  nb::class_<Game>(module, "Game")
      .def_prop_ro("file", &Game::file)
      .def_prop_ro("index", &Game::index)
      .def_prop_ro("line", &Game::line)
      .def_prop_ro("text", &Game::text)
      .def_prop_ro("valid", &Game::valid)
      .def_prop_ro("diagnostics", &Game::diagnostics)
      .def_prop_ro("tags", tags_of)
      .def("tag", &Game::tag, nb::arg("name"))
      .def_prop_ro("result", [](const Game& game) { return unless_empty(game.result()); })
      .def_prop_ro("winner", [](const Game& game) { return word_in(sides, game.winner()); })
      .def_prop_ro("fen", [](const Game& game) { return unless_empty(game.fen()); })
      .def_prop_ro("comments", &Game::comments)
      .def_prop_ro("moves", &Game::moves)
      .def_prop_ro("capture_count", &Game::capture_count)
      .def_prop_ro("capture_text", &Game::capture_text)
      .def_prop_ro("captures", &Game::captures)
      .def("__str__", &Game::text)
      .def("__repr__", repr_of);
}

}  // namespace pgncheck::python
