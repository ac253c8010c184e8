#include "app/bindings/include/pgncheck/api.h"

#include <istream>

#include "app/bindings/shared/collection.h"
#include "app/bindings/shared/game.h"
#include "app/bindings/shared/messages.h"
#include "app/bindings/shared/options.h"
#include "app/bindings/shared/rewrite.h"

namespace pgncheck::api {

class Reader::State : public GameQueue {
  using GameQueue::GameQueue;
};

namespace {

class StreamSource final : public ByteSource {
 public:
  explicit StreamSource(std::istream& stream) : stream_(stream) {}

  std::size_t read(char* into, std::size_t capacity) override {
    if (stream_.bad() || (stream_.fail() && !stream_.eof())) throw ReadError(msg::stream_has_failed());
    return stream_.rdbuf()->sgetn(into, static_cast<std::streamsize>(capacity));
  }

 private:
  std::istream& stream_;
};

void spell_options_as_cpp() {
  spell_options([](std::string_view name, std::string_view value) {
    return CallSyntax{".", " = ", "true"}.spell(name, value);
  });
}

Reader reader_of(const NamedSource& source, const Options& options) {
  spell_options_as_cpp();
  return Reader(std::make_unique<Reader::State>(source, options));
}

}  // namespace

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

std::vector<std::string> Reader::warnings() const { return state_->warnings(); }

std::vector<Game> parse(std::string_view text, const Options& options) {
  std::vector<Game> games;
  for (const Game& game : reader_of({"<text>", memory_source(std::string(text))}, options)) games.push_back(game);
  return games;
}

Reader read(const std::filesystem::path& path, const Options& options) { return reader_of({path.string()}, options); }

Reader read(std::istream& stream, const Options& options) {
  return reader_of({"<stream>", std::make_shared<StreamSource>(stream)}, options);
}

std::string fix(std::string_view text, const Options& options, const FixOptions& how) {
  spell_options_as_cpp();
  return fix_text(text, options, how).bytes;
}

std::string format(std::string_view text, const Options& options, const FormatOptions& how) {
  spell_options_as_cpp();
  return format_text(text, options, how).bytes;
}

Selected select(std::string_view text, const Options& options, const SelectOptions& how) {
  spell_options_as_cpp();
  return select_in_text(text, options, how);
}

Selected select_files(const std::vector<std::filesystem::path>& paths, const Options& options,
                      const SelectOptions& how) {
  spell_options_as_cpp();
  return select_in_files(paths, options, how);
}

std::string players(std::string_view text, const Options& options) {
  spell_options_as_cpp();
  return players_in_text(text, options).text;
}

}  // namespace pgncheck::api
