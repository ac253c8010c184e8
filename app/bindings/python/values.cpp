#include "app/bindings/python/words.h"

namespace pgncheck::python {
namespace {

constexpr std::array pieces = {"pawn", "knight", "bishop", "rook", "queen", "king"};
constexpr std::array places = {"mainline", "variation", "comment"};
constexpr std::array severities = {"warning", "error"};

template <class Owner, class Value>
auto as_word(Value Owner::*field, const auto& words) {
  return [field, &words](const Owner& owner) { return word_in(words, owner.*field); };
}

template <class Owner>
auto or_none(std::string Owner::*field) {
  return [field](const Owner& owner) { return unless_empty(owner.*field); };
}

// An enumeration is pickled as its number.
template <class Value>
struct Pickled {
  using Type = std::conditional_t<std::is_enum_v<Value>, int, Value>;

  static Type of(const Value& value) { return static_cast<Type>(value); }
  static Value back(const Type& saved) { return static_cast<Value>(saved); }
};

template <class Value>
struct Pickled<std::optional<Value>> {
  using Type = std::optional<typename Pickled<Value>::Type>;

  static Type of(const std::optional<Value>& value) { return value ? Type(Pickled<Value>::of(*value)) : Type(); }
  static std::optional<Value> back(const Type& saved) {
    return saved ? std::optional(Pickled<Value>::back(*saved)) : std::nullopt;
  }
};

// Lets it be pickled and copied, as these fields.
template <class Owner, class... Values>
nb::class_<Owner> with_state(nb::class_<Owner> type, Values Owner::*... fields) {
  const auto state = [=](const Owner& owner) { return nb::make_tuple(Pickled<Values>::of(owner.*fields)...); };
  type.def("__getstate__", state);
  type.def("__setstate__", [=](Owner& owner, const nb::tuple& saved) {
    Owner made;
    std::size_t at = 0;
    ((made.*fields = Pickled<Values>::back(nb::cast<typename Pickled<Values>::Type>(saved[at++]))), ...);
    new (&owner) Owner(std::move(made));
  });
  return type;
}

template <class Value>
nb::class_<Value> with_place(nb::module_& module, const char* name) {
  return nb::class_<Value>(module, name).def_ro("line", &Value::line).def_ro("column", &Value::column);
}

void bind_diagnostics(nb::module_& module) {
  using api::Diagnostic;
  with_state(with_place<api::Note>(module, "Note"), &api::Note::message, &api::Note::line, &api::Note::column)
      .def_ro("message", &api::Note::message)
      .def("__repr__", shown_as("<Note {0.line}:{0.column}: {0.message}>"));
  with_state(with_place<api::Fix>(module, "Fix"), &api::Fix::line, &api::Fix::column, &api::Fix::end_line,
             &api::Fix::end_column, &api::Fix::text, &api::Fix::certain)
      .def_ro("end_line", &api::Fix::end_line)
      .def_ro("end_column", &api::Fix::end_column)
      .def_ro("text", &api::Fix::text)
      .def_ro("certain", &api::Fix::certain)
      .def("__repr__",
           shown_as("<Fix {0.line}:{0.column}-{0.end_line}:{0.end_column} {0.text!r}, certain={0.certain}>"));
  with_state(nb::class_<api::Repair>(module, "Repair"), &api::Repair::message, &api::Repair::edits)
      .def_ro("message", &api::Repair::message)
      .def_ro("edits", &api::Repair::edits)
      .def("__repr__", shown_as("<Repair {0.message}>"));
  with_state(with_place<Diagnostic>(module, "Diagnostic"), &Diagnostic::file, &Diagnostic::severity, &Diagnostic::name,
             &Diagnostic::message, &Diagnostic::line, &Diagnostic::column, &Diagnostic::end_line,
             &Diagnostic::end_column, &Diagnostic::notes, &Diagnostic::fixes, &Diagnostic::text, &Diagnostic::repairs)
      .def_ro("file", &Diagnostic::file)
      .def_prop_ro("severity", as_word(&Diagnostic::severity, severities))
      .def_ro("name", &Diagnostic::name)
      .def_ro("message", &Diagnostic::message)
      .def_ro("end_line", &Diagnostic::end_line)
      .def_ro("end_column", &Diagnostic::end_column)
      .def_ro("notes", &Diagnostic::notes)
      .def_ro("fixes", &Diagnostic::fixes)
      .def_ro("repairs", &Diagnostic::repairs)
      .def_ro("text", &Diagnostic::text)
      .def("__str__", shown_as("{0.text}"))
      .def("__repr__", shown_as("<Diagnostic {0.line}:{0.column}: {0.severity}: {0.message} [{0.name}]>"));
}

void bind_captures(nb::module_& module) {
  using api::Capture;
  with_state(with_place<Capture>(module, "Capture"), &Capture::move, &Capture::number, &Capture::side, &Capture::place,
             &Capture::piece, &Capture::from_square, &Capture::to_square, &Capture::captured, &Capture::en_passant,
             &Capture::line, &Capture::column)
      .def_ro("move", &Capture::move)
      .def_ro("number", &Capture::number)
      .def_prop_ro("side", as_word(&Capture::side, side_words))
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
}

void bind_drawings(nb::module_& module) {
  using api::Arrow;
  using api::MarkedSquare;
  with_state(nb::class_<Arrow>(module, "Arrow"), &Arrow::from_square, &Arrow::to_square, &Arrow::color)
      .def_ro("from_square", &Arrow::from_square)
      .def_ro("to_square", &Arrow::to_square)
      .def_prop_ro("color", or_none(&Arrow::color))
      .def("__repr__", shown_as("<Arrow {0.from_square}{0.to_square}, {0.color}>"));
  with_state(nb::class_<MarkedSquare>(module, "MarkedSquare"), &MarkedSquare::square, &MarkedSquare::color)
      .def_ro("square", &MarkedSquare::square)
      .def_prop_ro("color", or_none(&MarkedSquare::color))
      .def("__repr__", shown_as("<MarkedSquare {0.square}, {0.color}>"));
}

}  // namespace

void bind_values(nb::module_& module) {
  bind_diagnostics(module);
  bind_captures(module);
  bind_drawings(module);
}

}  // namespace pgncheck::python
