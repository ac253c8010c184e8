#include "lexer/input/input.h"

#include <array>
#include <atomic>
#include <system_error>
#include <utility>

#include "lexer/input/ascii.h"
#include "lexer/input/decompressor.h"
#include "lexer/input/encoding.h"
#include "lexer/input/file_source.h"
#include "lexer/input/read_ahead.h"
#include "lexer/input/sniff.h"
#include "lexer/input/zip_reader.h"

namespace pgncheck {
namespace input {
namespace {

class CountingSource final : public ByteSource {
 public:
  explicit CountingSource(std::unique_ptr<ByteSource> source) : source_(std::move(source)) {}

  std::size_t read(char* into, std::size_t capacity) override {
    const std::size_t count = source_->read(into, capacity);
    total_.fetch_add(count, std::memory_order_relaxed);
    return count;
  }
  void interrupt() override { source_->interrupt(); }
  std::uint64_t total() const { return total_.load(std::memory_order_relaxed); }

 private:
  std::unique_ptr<ByteSource> source_;
  std::atomic<std::uint64_t> total_ = 0;
};

// A document's bytes. The Input keeps a share, to finish a member of a zip that its reader has left.
class Content {
 public:
  explicit Content(std::shared_ptr<ByteSource> source) : source_(std::move(source)) {}

  std::size_t read(char* into, std::size_t capacity) {
    if (failure_) std::rethrow_exception(failure_);
    if (!source_ || capacity == 0) return 0;
    try {
      const std::size_t count = source_->read(into, capacity);
      if (count == 0) source_.reset();
      return count;
    } catch (...) {
      failure_ = std::current_exception();
      source_.reset();
      throw;
    }
  }

  // Throws a fault that the reader has not come to.
  void pass_over() {
    if (!source_) return;
    std::array<char, 16384> unwanted;
    while (read(unwanted.data(), unwanted.size()) > 0) {
    }
    failure_ = std::make_exception_ptr(std::logic_error("a member of a zip was read after the next was asked for"));
  }

 private:
  std::shared_ptr<ByteSource> source_;
  std::exception_ptr failure_;
};

class ContentSource final : public ByteSource {
 public:
  explicit ContentSource(std::shared_ptr<Content> content) : content_(std::move(content)) {}

  std::size_t read(char* into, std::size_t capacity) override { return content_->read(into, capacity); }

 private:
  std::shared_ptr<Content> content_;
};

std::string_view head_of(Lookahead& bytes) { return bytes.peek(sniff_size).substr(0, sniff_size); }

// A download is sometimes compressed twice. The limit is for a file that unpacks to itself.
std::shared_ptr<Lookahead> without_compression(std::shared_ptr<Lookahead> bytes) {
  constexpr int most_layers = 4;
  for (int layer = 0; layer < most_layers; ++layer) {
    std::unique_ptr<Codec> codec = codec_for(head_of(*bytes));
    if (!codec) break;
    bytes = std::make_shared<Lookahead>(decompress(std::move(bytes), std::move(codec)));
  }
  return bytes;
}

// Fills in `encoding` and `not_text`.
void identify(Document& document, Lookahead& bytes, std::string_view name, const std::string& named_encoding) {
  const std::string_view head = head_of(bytes);
  document.not_text = kind_by_signature(head);
  if (!document.not_text.empty()) return;
  if (const std::string_view inner = compression_of(head); !inner.empty()) {
    if (!bytes.failed()) document.not_text = "a " + std::string(inner) + " archive inside another archive";
    return;
  }

  const std::string encoding = choose_encoding(head, named_encoding);
  const std::string text = encoding.empty() ? std::string(head) : decode_leniently(head, encoding);
  // A fault this early is the likely cause of whatever looks odd, and reading will report it.
  if (!bytes.failed()) {
    document.not_text = kind_by_text(text, name);
    const bool named_as_pgn = holds(ascii_lower(name.substr(name.rfind('/') + 1)) + '.', ".pgn.");
    if (document.not_text.empty() && !document.member.empty() && !named_as_pgn && !shows_a_game(text)) {
      document.not_text = "text without games";
    }
  }
  if (document.not_text.empty()) document.encoding = encoding;
}

}  // namespace
}  // namespace input

class Input::Reader {
 public:
  Reader(std::unique_ptr<ByteSource> bytes, InputOptions options, std::string path, std::optional<std::uint64_t> size)
      : raw_(std::make_shared<input::CountingSource>(std::move(bytes))),
        options_(std::move(options)),
        path_(std::move(path)),
        size_(size) {}

  std::optional<Document> next() {
    if (!std::exchange(started_, true)) return first();
    if (!zip_) return std::nullopt;
    if (content_) std::exchange(content_, nullptr)->pass_over();
    return next_member();
  }

  std::optional<std::uint64_t> size() const { return size_; }
  std::uint64_t bytes_read() const { return raw_->total(); }

 private:
  std::optional<Document> first() {
    if (!options_.encoding.empty() && !is_known_encoding(options_.encoding)) {
      throw ReadError("there is no encoding named " + options_.encoding);
    }
    auto bytes = std::make_shared<input::Lookahead>(raw_);
    if (input::head_of(*bytes).empty()) {
      bytes->throw_if_failed();
      if (input::has_extension(path_, {".zst", ".gz", ".bz2", ".zip"})) {
        throw DamagedInput("the archive is cut short: the file is empty");
      }
    }
    compression_ = input::compression_of(input::head_of(*bytes));
    bytes = input::without_compression(std::move(bytes));

    const std::string_view head = input::head_of(*bytes);
    if (input::compression_of(head) != "zip" || !input::kind_by_signature(head).empty()) return open(bytes, "");
    zip_ = std::make_shared<input::ZipReader>(std::move(bytes));
    if (std::optional<Document> member = next_member()) return member;
    return Document{.text = memory_source(""), .compression = compression_, .not_text = "an empty zip archive"};
  }

  std::optional<Document> next_member() {
    const std::optional<std::string> name = zip_->next_member();
    if (!name) return std::nullopt;
    return open(input::without_compression(std::make_shared<input::Lookahead>(zip_)), *name);
  }

  Document open(const std::shared_ptr<input::Lookahead>& bytes, const std::string& member) {
    Document document = {.member = member, .compression = compression_};
    input::identify(document, *bytes, member.empty() ? path_ : member, options_.encoding);
    const bool worth_a_thread = !compression_.empty() && document.not_text.empty() && !bytes->source_ended();
    auto content = std::make_shared<input::Content>(options_.decompress_ahead && worth_a_thread ? ahead(bytes) : bytes);
    if (zip_) content_ = content;
    document.text = std::make_unique<input::ContentSource>(std::move(content));
    if (!document.encoding.empty()) input::decode(document, options_.keeps_bytes);
    return document;
  }

  std::shared_ptr<ByteSource> ahead(const std::shared_ptr<ByteSource>& bytes) const {
    try {
      return input::read_ahead(bytes, raw_);
    } catch (const std::system_error&) {
      return bytes;  // no thread is to be had, which costs only speed
    }
  }

  const std::shared_ptr<input::CountingSource> raw_;
  const InputOptions options_;
  const std::string path_;
  const std::optional<std::uint64_t> size_;
  bool started_ = false;
  std::string compression_;
  std::shared_ptr<input::ZipReader> zip_;
  std::shared_ptr<input::Content> content_;
};

ByteSource::~ByteSource() = default;

Input::Input(const std::string& path, InputOptions options) {
  auto file = std::make_unique<input::FileSource>(path);
  const std::optional<std::uint64_t> file_size = file->size();
  reader_ = std::make_unique<Reader>(std::move(file), std::move(options), path, file_size);
}

Input::Input(std::unique_ptr<ByteSource> bytes, InputOptions options)
    : reader_(std::make_unique<Reader>(std::move(bytes), std::move(options), "", std::nullopt)) {}

Input::Input(Input&& other) noexcept = default;
Input& Input::operator=(Input&& other) noexcept = default;
Input::~Input() = default;

std::optional<Document> Input::next() { return reader_->next(); }
std::optional<std::uint64_t> Input::size() const { return reader_->size(); }
std::uint64_t Input::bytes_read() const { return reader_->bytes_read(); }

}  // namespace pgncheck
