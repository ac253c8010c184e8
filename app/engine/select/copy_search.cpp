#include "app/engine/select/copy_search.h"

#include "app/engine/copies/messages.h"
#include "app/engine/files/file_list.h"
#include "app/engine/files/messages.h"
#include "app/engine/tabulate/chosen.h"

namespace pgncheck {
namespace {

class FromTheStart : public ByteSource {
 public:
  explicit FromTheStart(std::shared_ptr<input::FileSource> file) : file_(std::move(file)) {}

  std::size_t read(char* into, std::size_t capacity) override {
    const std::size_t size = file_->read_at(offset_, capacity).copy(into, capacity);
    offset_ += size;
    return size;
  }

 private:
  std::shared_ptr<input::FileSource> file_;
  std::uint64_t offset_ = 0;
};

void require_unchanged(bool holds, const std::string& printable_name) {
  if (!holds) throw Failure(msg::changed_between_readings(printable_name));
}

}  // namespace

class CopySearch::Collector : public WindowHandler {
 public:
  explicit Collector(CopySearch& search) : search_(search) {}

  void prepare(const Window& window) override {
    games_.clear();
    if (window.is_passed_over) return;
    const std::vector<ChosenGame> chosen = chosen_games(window, search_.selection_);
    if (chosen.empty()) return;
    auto next = chosen.begin();
    Locator locator = window.locator();
    const auto record = [&](const Tree& tree) {
      if (next == chosen.end() || next->game.start != tree.game.start) return;
      games_.add(window.text, tree, next->game.valid,
                 {search_.documents_.size() - 1, next->index, locator.locate(tree.game.start).line});
      ++next;
    };
    const Reading& reading = search_.options_.reading;
    TreeBuilder builder(record, reading.language != &english || reading.finds_language);
    parse_again(window.text, window.batch.games, search_.options_, batch_, builder);
  }

  void emit(const Window& /*window*/) override { search_.copies_.add(games_); }

 private:
  CopySearch& search_;
  Batch batch_;
  RecordedGames games_;
};

CopySearch::CopySearch(const Sources& sources, const Selection& selection, Spool::Room room)
    : selection_(selection), sources_(sources), copies_(room) {
  for (const std::string& path : sources.paths) {
    if (!is_stream(path)) stamps_[path] = stamp_of(path);
    if (!is_stream(path) || streams_.contains(path)) continue;
    try {
      input::FileSource stream(path);
      (streams_[path] = input::FileSource::temporary())->append(stream);
    } catch (const ReadError& error) {
      throw ReadError(msg::cannot_read(printable(sources.options_of(path).name), error.message()));
    }
  }
  sources_.options_of = [this, &sources](const std::string& path) {
    ReadOptions options = sources.options_of(path);
    if (streams_.contains(path)) options.bytes = std::make_shared<FromTheStart>(streams_.at(path));
    return options;
  };
}

CopySearch::Stamp CopySearch::stamp_of(const std::string& path) {
  std::error_code error;
  return {std::filesystem::file_size(path, error), std::filesystem::last_write_time(path, error)};
}

std::unique_ptr<WindowHandler> CopySearch::make_window_handler() { return std::make_unique<Collector>(*this); }

void CopySearch::run(const std::function<void(std::size_t, std::size_t)>& tell) {
  for (const std::string& path : sources_.paths) {
    options_ = sources_.options_of(path).parse;
    options_.keep_lists = false;
    selection_.prepare(options_);
    read_files(sources_.only(path), *this);
  }
  selection_.forget_counts();
  copies_.compare([&](std::size_t done) { tell(done, copies_.games()); });
}

void CopySearch::begin_again(const std::string& name) {
  require_unchanged(documents_again_ < documents_.size(), printable(name));
}

std::optional<Copies::Original> CopySearch::next_original() {
  const Searched& document = documents_[documents_again_];
  require_unchanged(games_again_ < document.games_so_far, document.name);
  return copies_.original_of(games_again_++);
}

void CopySearch::end_again() {
  const Searched& document = documents_[documents_again_++];
  require_unchanged(games_again_ == document.games_so_far, document.name);
}

void CopySearch::require_unchanged_files() const {
  for (const auto& [path, stamp] : stamps_) require_unchanged(stamp_of(path) == stamp, printable(path));
}

Message CopySearch::explain(std::uint64_t index, const Copies::Original& original) const {
  const GamePlace place = copies_.place_of(original.ordinal);
  const std::string& name = documents_[place.document].name;
  return original.replaces ? msg::is_a_copy(index, name, place.line, place.index, original.merit)
                           : msg::is_the_same_game(index, name, place.line, place.index);
}

}  // namespace pgncheck
