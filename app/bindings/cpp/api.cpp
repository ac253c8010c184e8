#include "app/bindings/include/pgncheck/api.h"

#include <istream>
#include <ostream>

#include "app/bindings/shared/collection.h"
#include "app/bindings/shared/game.h"
#include "app/bindings/shared/game_output.h"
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
  return Reader(std::make_unique<Reader::State>(std::vector{source}, options));
}

std::string bytes_of(RewrittenText made, std::vector<std::string>* warnings) {
  if (warnings != nullptr) warnings->insert(warnings->end(), made.warnings.begin(), made.warnings.end());
  return std::move(made.bytes);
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

struct Writer::State {
  GameOutput output;
  std::ostream* stream = nullptr;
  bool is_finished = false;

  void require_open() const {
    if (is_finished) throw Error(msg::writer_is_finished().text());
    if (stream != nullptr && stream->fail()) throw Error(msg::stream_has_failed().text());
  }
};

Writer::Writer(const std::filesystem::path& path, const WriteOptions& how) {
  spell_options_as_cpp();
  state_ = std::make_unique<State>(State{GameOutput(path, how)});
}

Writer::Writer(std::ostream& stream, const WriteOptions& how) {
  spell_options_as_cpp();
  state_ = std::make_unique<State>(State{GameOutput(std::nullopt, how), &stream});
}

Writer::Writer(Writer&& other) noexcept = default;
Writer& Writer::operator=(Writer&& other) noexcept = default;
Writer::~Writer() = default;

void Writer::write(const Game& game) {
  state_->require_open();
  const std::string bytes = state_->output.add(game);
  if (state_->stream != nullptr) state_->stream->write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  state_->require_open();
}

void Writer::finish() {
  if (state_->stream != nullptr) state_->stream->flush();
  state_->require_open();
  state_->is_finished = true;
  state_->output.finish();
}

std::string fix(std::string_view text, const Options& options, const FixOptions& how,
                std::vector<std::string>* warnings) {
  spell_options_as_cpp();
  return bytes_of(fix_text(text, options, how), warnings);
}

std::string format(std::string_view text, const Options& options, const FormatOptions& how,
                   std::vector<std::string>* warnings) {
  spell_options_as_cpp();
  return bytes_of(format_text(text, options, how), warnings);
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
