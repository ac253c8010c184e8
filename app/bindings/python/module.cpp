// pgncheck._native. The package's __init__.py gives it Python's habits.

#include "app/bindings/python/bindings.h"
#include "app/bindings/python/gil.h"
#include "app/bindings/shared/collection.h"
#include "app/bindings/shared/game_output.h"
#include "app/bindings/shared/options.h"
#include "app/bindings/shared/rewrite.h"

namespace pgncheck::python {
namespace {

nb::tuple tuple_of(const RewrittenText& made) { return nb::make_tuple(bytes_of(made.bytes), made.warnings); }

nb::tuple tuple_of(const api::Selected& chosen) {
  nb::dict parts;
  for (const auto& [path, text] : chosen.parts) parts[bytes_of(path)] = bytes_of(text);
  return nb::make_tuple(bytes_of(chosen.text), parts, chosen.read, chosen.kept, chosen.notes, chosen.errors,
                        chosen.warnings);
}

void bind_writing(nb::module_& module) {
  using api::Options;
  using Names = std::vector<std::string>;
  using Path = std::filesystem::path;
  nb::class_<api::FormatOptions>(module, "FormatOptions")
      .def(nb::init<unsigned, bool, Names, Names, std::string, Names, Path, std::vector<Path>>());
  nb::class_<api::SelectOptions>(module, "SelectOptions")
      .def(nb::init<bool, bool, bool, Names, std::string, bool, Path, Path>());
  module.def("fix", [](const nb::bytes& text, const Options& options, bool unsafe, bool salvage) {
    return tuple_of(without_gil([&, view = view_of(text)] {
      return fix_text(view, options, {unsafe, salvage}, hear_signals);
    }));
  });
  module.def("format", [](const nb::bytes& text, const Options& options, const api::FormatOptions& how) {
    return tuple_of(without_gil([&, view = view_of(text)] { return format_text(view, options, how, hear_signals); }));
  });
  module.def("select", [](const nb::bytes& text, const Options& options, const api::SelectOptions& how) {
    return tuple_of(
        without_gil([&, view = view_of(text)] { return select_in_text(view, options, how, hear_signals); }));
  });
  module.def("select_files", [](const std::vector<Path>& paths, const Options& options, const api::SelectOptions& how) {
    return tuple_of(without_gil([&] { return select_in_files(paths, options, how, hear_signals); }));
  });
  module.def("players", [](const nb::bytes& text, const Options& options) {
    return tuple_of(without_gil([&, view = view_of(text)] { return players_in_text(view, options); }));
  });
}

void bind_output(nb::module_& module) {
  using Path = const std::optional<std::filesystem::path>&;
  nb::class_<GameOutput>(module, "Output")
      .def(
          "__init__",
          [](GameOutput* output, Path path, const std::string& encoding) { new (output) GameOutput(path, {encoding}); },
          nb::arg("path").none(), nb::arg("encoding"))
      .def("add", [](GameOutput& output, LiveGame& part) { return bytes_of(output.add(part.game())); })
      .def("finish", [](GameOutput& output) { without_gil([&] { output.finish(); }); });
}

void bind_options(nb::module_& module) {
  using Names = std::vector<std::string>;
  nb::class_<api::Options>(module, "Options")
      .def(nb::init<bool, bool, std::string, std::string, std::string, Names, Names, bool, std::string, Names>());
}

}  // namespace
}  // namespace pgncheck::python

NB_MODULE(_native, module) {  // NOLINT: the names are nanobind's
  const nanobind::exception<pgncheck::api::Error> error(module, "Error", PyExc_OSError);
  pgncheck::spell_options([](std::string_view name, std::string_view value) {
    return pgncheck::CallSyntax{"", "=", "True"}.spell(name, value);
  });
  // Python frees nothing that a daemon thread holds at exit, and that is no fault.
  nanobind::set_leak_warnings(false);
  pgncheck::python::wait_for_work_at_exit();
  module.attr("version") = PGNCHECK_VERSION;
  pgncheck::python::bind_options(module);
  pgncheck::python::bind_values(module);
  pgncheck::python::bind_games(module);
  pgncheck::python::bind_reading(module);
  pgncheck::python::bind_output(module);
  pgncheck::python::bind_writing(module);
}
