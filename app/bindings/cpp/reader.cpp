#include "app/bindings/cpp/reader.h"

#include <istream>

#include "app/bindings/cpp/game.h"

namespace pgncheck::api {
namespace {

class StreamSource final : public ByteSource {
 public:
  explicit StreamSource(std::istream& stream) : stream_(stream) {}

  std::size_t read(char* into, std::size_t capacity) override {
    if (stream_.bad() || (stream_.fail() && !stream_.eof())) throw ReadError(system_reason(EIO));
    return stream_.rdbuf()->sgetn(into, static_cast<std::streamsize>(capacity));
  }

 private:
  std::istream& stream_;
};

template <class... Arguments>
Reader reader_of(Arguments&&... arguments) {
  return Reader(std::make_unique<Reader::State>(std::make_unique<WindowStream>(std::forward<Arguments>(arguments)...)));
}

}  // namespace

Reader::State::State(std::unique_ptr<WindowStream> windows)
    : windows_(std::move(windows)), in_full_(windows_->parse_options()) {
  windows_->parse_options().keep_lists = windows_->parse_options().finds_repairs = false;
}

bool Reader::State::read_more() {
  const Window* const window = windows_->next();
  if (window == nullptr || window->batch.games.empty()) return window != nullptr;
  Batch again;
  const Batch& batch = window->is_passed_over ? window->batch : again;
  std::vector<PublicLine> lines(window->batch.games.size());
  std::size_t count = 0;
  TreeBuilder builder([&](const Tree& tree) { lines.at(count++) = public_main_line(tree); });
  if (!window->is_passed_over) window->parse_again(in_full_, again, builder);
  Locator locator = window->locator();
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!windows_->takes(batch, batch.games.at(at))) continue;
    games_.push_back(public_game(batch, batch.games[at], std::move(lines[at]), windows_->file(),
                                 window->games_before + at + 1, locator));
  }
  return true;
}

Game Reader::State::take_game() {
  Game game = std::move(games_.front());
  games_.pop_front();
  return game;
}

Reader::Reader(std::unique_ptr<State> state) : state_(std::move(state)) {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

std::optional<Game> Reader::next() {
  while (!state_->has_game()) {
    if (!state_->read_more()) return std::nullopt;
  }
  return state_->take_game();
}

std::vector<std::string> Reader::warnings() const { return state_->windows().warnings(); }

std::vector<Game> parse(std::string_view text, const Options& options) {
  std::vector<Game> games;
  for (const Game& game : reader_of(memory_source(std::string(text)), "<text>", options)) games.push_back(game);
  return games;
}

Reader read(const std::filesystem::path& path, const Options& options) { return reader_of(path, options); }

Reader read(std::istream& stream, const Options& options) {
  return reader_of(std::make_unique<StreamSource>(stream), "<stream>", options);
}

}  // namespace pgncheck::api
