// pgncheck._native. The package's __init__.py gives it Python's habits.

#include <nanobind/stl/filesystem.h>

#include "app/bindings/python/bindings.h"
#include "app/bindings/shared/collection.h"
#include "app/bindings/shared/game.h"
#include "app/bindings/shared/options.h"
#include "app/bindings/shared/rewrite.h"

namespace pgncheck::python {
namespace {

// Work is done without the GIL, and stops here between windows so that Ctrl-C is heard.
void hear_signals() {
  const nb::gil_scoped_acquire held;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

// Takes bytes from a function like a binary file's `read`.
class CallableSource final : public ByteSource {
 public:
  explicit CallableSource(nb::callable read) : read_(std::move(read)) {}
  ~CallableSource() override {
    const nb::gil_scoped_acquire held;
    read_.reset();
  }

  std::size_t read(char* into, std::size_t capacity) override {
    if (taken_ == block_.size()) {
      const nb::gil_scoped_acquire held;
      const auto bytes = nb::cast<nb::bytes>(read_(capacity));
      block_.assign(bytes.c_str(), bytes.size());
      taken_ = 0;
    }
    const std::size_t count = block_.copy(into, capacity, taken_);
    taken_ += count;
    return count;
  }

 private:
  nb::callable read_;
  std::string block_;
  std::size_t taken_ = 0;
};

// Without `read`, `name` is a path.
NamedSource source_of(const std::filesystem::path& name, const std::optional<nb::callable>& read) {
  return {name.string(), read ? std::make_shared<CallableSource>(*read) : nullptr};
}

class GameIterator {
 public:
  GameIterator(const std::filesystem::path& name, const std::optional<nb::callable>& read, const api::Options& options)
      : queue_(source_of(name, read), options) {}

  api::Game next() {
    while (!queue().has_game()) {
      if (!read_more()) throw nb::stop_iteration();
      hear_signals();
    }
    return queue_.take_game();
  }

  GameQueue& queue() {
    if (is_reading_) throw nb::value_error("this reader is in use by another thread");
    return queue_;
  }

 private:
  bool read_more() {
    is_reading_ = true;
    const auto finish = [](bool* is_reading) { *is_reading = false; };
    const std::unique_ptr<bool, decltype(finish)> with_the_gil_again(&is_reading_, finish);
    const nb::gil_scoped_release released;
    return queue_.read_more();
  }

  GameQueue queue_;
  bool is_reading_ = false;
};

struct SharedTable {
  std::shared_ptr<Columns> table;
  std::uint64_t faulty_games = 0;
  std::vector<std::string> warnings;

  SharedTable(const std::filesystem::path& name, const std::optional<nb::callable>& read, const api::Options& options,
              int rows, const std::optional<std::vector<std::string>>& tags)
      : table(std::make_shared<Columns>(Table{Rows(rows), tags.value_or(default_tags(Rows(rows)))})) {
    ChosenWindows windows(source_of(name, read), options);
    windows.options().parse.finds_repairs = false;
    const nb::gil_scoped_release released;
    for (const Window* window = nullptr; (window = windows.next_games()) != nullptr; hear_signals()) {
      Locator locator = window->locator();
      for (const ChosenGame& chosen : chosen_games(*window, windows.selection())) {
        faulty_games += chosen.game.valid ? 0 : 1;
        table->add(windows.file(), *window, chosen, locator);
      }
    }
    table->finish();
    warnings = windows.warnings();
  }

  std::vector<std::string> names() const {
    std::vector<std::string> all;
    for (const Column& column : table->columns) all.push_back(column.name);
    return all;
  }

  nb::list cells(std::size_t index) const {
    const Column& column = table->columns.at(index);
    nb::list all;
    for (std::size_t row = 0; row < table->rows; ++row) {
      all.append(column.is_null(row)               ? nb::none()
                 : column.kind == CellKind::text   ? nb::cast(column.text(row))
                 : column.kind == CellKind::number ? nb::cast(column.numbers[row])
                                                   : nb::cast(Column::bit(column.truths, row)));
    }
    return all;
  }
};

auto without_gil(const auto& work) {
  const nb::gil_scoped_release released;
  return work();
}

std::string_view view_of(const nb::bytes& text) { return {text.c_str(), text.size()}; }
nb::bytes bytes_of(const std::string& text) { return nb::bytes(text.data(), text.size()); }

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
    return bytes_of(without_gil([&, view = view_of(text)] {
                      return fix_text(view, options, {unsafe, salvage}, hear_signals);
                    }).bytes);
  });
  module.def("format", [](const nb::bytes& text, const Options& options, const api::FormatOptions& how) {
    const RewrittenText made =
        without_gil([&, view = view_of(text)] { return format_text(view, options, how, hear_signals); });
    return nb::make_tuple(bytes_of(made.bytes), made.warnings);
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

void bind_functions(nb::module_& module) {
  using api::Options;
  using Path = const std::filesystem::path&;
  using Read = const std::optional<nb::callable>&;
  using Names = std::vector<std::string>;
  module.attr("version") = PGNCHECK_VERSION;
  nb::class_<Options>(module, "Options")
      .def(nb::init<bool, bool, std::string, std::string, std::string, Names, Names>());
  nb::class_<GameIterator>(module, "Games")
      .def(nb::init<Path, Read, const Options&>(), nb::arg("name"), nb::arg("read").none(), nb::arg("options"))
      .def("__iter__", [](nb::handle self) { return self; })
      .def("__next__", &GameIterator::next)
      .def("warnings", [](GameIterator& games) { return games.queue().warnings(); });
  nb::class_<SharedTable>(module, "Columns")
      .def(nb::init<Path, Read, const Options&, int, const std::optional<Names>&>(), nb::arg("name"),
           nb::arg("read").none(), nb::arg("options"), nb::arg("rows"), nb::arg("tags").none())
      .def("names", &SharedTable::names)
      .def("cells", &SharedTable::cells)
      .def("stream", [](const SharedTable& shared) { return arrow_stream_of(shared.table); })
      .def("rows", [](const SharedTable& shared) { return shared.table->rows; })
      .def("faulty_games", [](const SharedTable& shared) { return shared.faulty_games; })
      .def("warnings", [](const SharedTable& shared) { return shared.warnings; });
}

}  // namespace
}  // namespace pgncheck::python

NB_MODULE(_native, module) {  // NOLINT: the names are nanobind's
  const nanobind::exception<pgncheck::api::Error> error(module, "Error", PyExc_OSError);
  pgncheck::spell_options([](std::string_view name, std::string_view value) {
    return pgncheck::CallSyntax{"", "=", "True"}.spell(name, value);
  });
  pgncheck::python::bind_values(module);
  pgncheck::python::bind_functions(module);
  pgncheck::python::bind_writing(module);
}
