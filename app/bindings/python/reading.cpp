#include "app/bindings/python/bindings.h"
#include "app/bindings/python/gil.h"
#include "app/bindings/shared/game.h"
#include "app/bindings/shared/messages.h"

namespace pgncheck::python {
namespace {

using Paths = std::vector<std::filesystem::path>;

// A reader of paths and of Python's file objects. Each call lends it a function `read(source, size)` for those, so it
// holds no Python object, which the garbage collector could not see.
class LentReading {
 public:
  LentReading() = default;
  LentReading(const LentReading&) = delete;
  LentReading& operator=(const LentReading&) = delete;

  std::vector<NamedSource> sources(const Paths& names, const std::vector<bool>& are_files) {
    std::vector<NamedSource> all;
    for (std::size_t at = 0; at < names.size(); ++at)
      all.push_back({names[at].string(), are_files.at(at) ? std::make_shared<FileObject>(*this, at) : nullptr});
    return all;
  }

  void require_idle() const {
    if (read_.is_valid()) throw nb::value_error("this reader is in use by another thread");
  }

  auto work(nb::handle read, const auto& step) {
    require_idle();
    read_ = read;
    const auto finish = [](nb::handle* lent) { *lent = {}; };
    const std::unique_ptr<nb::handle, decltype(finish)> with_the_gil_again(&read_, finish);
    return without_gil(step);
  }

 private:
  class FileObject final : public ByteSource {
   public:
    FileObject(const LentReading& reading, std::size_t index) : reading_(reading), index_(index) {}

    std::size_t read(char* into, std::size_t capacity) override {
      if (taken_ == block_.size()) {
        const WithGilAgain held;
        block_ = view_of(nb::cast<nb::bytes>(call_python(reading_.read_, index_, capacity)));
        taken_ = 0;
      }
      const std::size_t count = block_.copy(into, capacity, taken_);
      taken_ += count;
      return count;
    }

   private:
    const LentReading& reading_;
    std::size_t index_;
    std::string block_;
    std::size_t taken_ = 0;
  };

  nb::handle read_;
};

class GameReader {
 public:
  GameReader(const Paths& names, const std::vector<bool>& are_files, const api::Options& options, bool unique)
      : queue_(reading_.sources(names, are_files), options, {.unique = unique, .pause = hear_signals}) {}

  std::optional<LiveGame> next(nb::handle read) {
    reading_.require_idle();
    const auto read_more = [&] {
      while (!queue_.has_game() && queue_.read_more()) hear_signals();
    };
    if (!queue_.has_game()) reading_.work(read, read_more);
    return queue_.has_game() ? std::optional(LiveGame{GamePart(queue_.take_game())}) : std::nullopt;
  }

  std::vector<std::string> warnings(bool is_at_end) const {
    reading_.require_idle();
    return queue_.warnings(is_at_end);
  }

 private:
  LentReading reading_;
  GameQueue queue_;
};

struct SharedTable {
  std::shared_ptr<Columns> table;

  std::vector<std::string> names() const {
    std::vector<std::string> all;
    for (const Column& column : table->columns) all.push_back(column.name);
    return all;
  }

  nb::list cells(std::size_t index) const {
    const Column& column = table->columns.at(index);
    nb::list all;
    for (std::size_t row = 0; row < table->rows; ++row)
      all.append(column.is_null(row) ? nb::none() : cell(column, row));
    return all;
  }

  static nb::object cell(const Column& column, std::size_t row) {
    if (column.kind == CellKind::text) return nb::cast(column.text(row));
    if (column.kind == CellKind::real) return nb::cast(column.reals[row]);
    return column.kind == CellKind::number ? nb::cast(column.numbers[row]) : nb::cast(Column::bit(column.truths, row));
  }
};

// Gives a table whole, or in batches. It holds one window and the rows of one batch.
class TableReader {
 public:
  TableReader(const Paths& names, const std::vector<bool>& are_files, const api::Options& options, bool unique,
              int rows, const std::optional<std::vector<std::string>>& tags)
      : windows_(reading_.sources(names, are_files), options, {.unique = unique, .pause = hear_signals}),
        wanted_{Rows(rows), tags.value_or(default_tags(Rows(rows)))} {
    windows_.options().parse.finds_repairs = false;
  }

  SharedTable whole(nb::handle read) {
    return reading_.work(read, [&] {
      fill(SIZE_MAX);
      return take(false);
    });
  }

  // It ends with the game that brings it to `size` rows. The rows before a file that cannot be read come first.
  std::optional<SharedTable> batch(nb::handle read, std::size_t size) {
    return reading_.work(read, [&]() -> std::optional<SharedTable> {
      if (trouble_) throw api::Error(*std::exchange(trouble_, std::nullopt));
      try {
        fill(size);
      } catch (const api::Error& error) {
        if (table_->rows == 0) throw;
        trouble_ = error.what();
      }
      return table_->rows == 0 ? std::nullopt : std::optional(take(true));
    });
  }

  std::vector<std::string> warnings(bool is_at_end) const {
    reading_.require_idle();
    std::vector<std::string> all = windows_.warnings(is_at_end);
    if (faulty_games_ > 0 && (wanted_.rows == Rows::captures || wanted_.rows == Rows::moves))
      all.push_back(msg::table_has_faulty_games(faulty_games_).text());
    if (unread_ratings_ > 0) all.push_back(msg::ratings_are_null(unread_ratings_).text());
    return all;
  }

 private:
  void fill(std::size_t size) {
    if (!table_) table_ = std::make_shared<Columns>(wanted_);
    while (table_->rows < size) {
      if (taken_ < chosen_.size()) {
        const ChosenGame& chosen = chosen_[taken_++];
        faulty_games_ += chosen.game.valid ? 0 : 1;
        table_->add(windows_.file(), *window_, chosen, *locator_);
        continue;
      }
      hear_signals();
      if (window_ = windows_.next_games(); window_ == nullptr) return;
      chosen_ = windows_.choose(*window_);
      taken_ = 0;
      locator_.emplace(window_->locator());
    }
  }

  SharedTable take(bool is_batch) {
    unread_ratings_ += table_->finish(is_batch);
    return {std::exchange(table_, nullptr)};
  }

  LentReading reading_;
  ChosenWindows windows_;
  Table wanted_;
  const Window* window_ = nullptr;
  std::optional<Locator> locator_;
  std::vector<ChosenGame> chosen_;
  std::size_t taken_ = 0;
  std::shared_ptr<Columns> table_;
  std::optional<std::string> trouble_;
  std::uint64_t faulty_games_ = 0;
  std::uint64_t unread_ratings_ = 0;
};

}  // namespace

void bind_reading(nb::module_& module) {
  using api::Options;
  using Kinds = const std::vector<bool>&;
  nb::class_<GameReader>(module, "Games")
      .def(nb::init<const Paths&, Kinds, const Options&, bool>())
      .def("next", &GameReader::next)
      .def("warnings", &GameReader::warnings);
  nb::class_<SharedTable>(module, "Columns")
      .def("names", &SharedTable::names)
      .def("cells", &SharedTable::cells)
      .def("stream", [](const SharedTable& shared) { return arrow_stream_of(shared.table); })
      .def("rows", [](const SharedTable& shared) { return shared.table->rows; });
  nb::class_<TableReader>(module, "Tables")
      .def(nb::init<const Paths&, Kinds, const Options&, bool, int, const std::optional<std::vector<std::string>>&>(),
           nb::arg("names"), nb::arg("are_files"), nb::arg("options"), nb::arg("unique"), nb::arg("rows"),
           nb::arg("tags").none())
      .def("whole", &TableReader::whole)
      .def("batch", &TableReader::batch)
      .def("warnings", &TableReader::warnings);
}

}  // namespace pgncheck::python
