#include "lexer/input/input.h"

#include <strings.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "lexer/input/archive_reader.h"
#include "lexer/input/codec.h"
#include "lexer/input/decompressor.h"
#include "lexer/input/encoding.h"
#include "lexer/input/messages.h"
#include "lexer/input/not_pgn.h"
#include "lexer/input/read_ahead.h"

namespace pgncheck {
namespace input {
namespace {

bool has_extension(const std::filesystem::path& name, std::initializer_list<const char*> extensions) {
  return std::ranges::any_of(extensions,
                             [&](const char* each) { return ::strcasecmp(name.extension().c_str(), each) == 0; });
}

bool is_named_as_compressed(const std::filesystem::path& name) {
  return has_extension(name, {".zst", ".gz", ".bz2", ".xz"});
}

// Fills in what its first bytes tell.
void identify(Document& document, Lookahead& bytes, const std::string& named_encoding) {
  constexpr std::size_t head_size = 8192;
  const std::string_view head = bytes.peek(head_size).substr(0, head_size);
  document.encoding = choose_encoding(head, named_encoding);
  document.has_byte_order_mark = marked_encoding(head).has_value();
  const std::string format(format_of(head));
  // A fault this early is the likely cause of whatever looks odd, and reading will report it.
  if (bytes.failed() && (format.empty() || document.member.empty())) return;
  const std::string text = document.encoding.empty() ? std::string(head) : decode_leniently(head, document.encoding);
  document.not_text = format.empty() ? foreign_kind(text) : msg::nested_archive(format);
  if (document.not_text.empty() && !document.member.empty() && !is_named_as_pgn(document.member) &&
      find_game(text) == std::string::npos) {
    document.not_text = msg::text_without_games();
  }
  if (!document.not_text.empty()) document.encoding.clear();
}

}  // namespace
}  // namespace input

class Input::Reader {
 public:
  Reader(std::shared_ptr<ByteSource> bytes, InputOptions options, std::string path)
      : file_(std::dynamic_pointer_cast<input::FileSource>(bytes)),
        raw_(std::make_shared<input::Lookahead>(std::move(bytes))),
        options_(std::move(options)),
        path_(std::move(path)) {
    if (file_ && !file_->can_seek()) file_.reset();
  }

  std::optional<Document> next() {
    if (!std::exchange(started_, true)) return first();
    if (member_) std::exchange(member_, nullptr)->pass_over();
    const std::optional<std::string> name = archive_ ? archive_->next_member() : std::nullopt;
    if (!name) return std::nullopt;
    member_ = input::without_compression(std::make_shared<input::Lookahead>(archive_));
    return open(member_, *name);
  }

  std::uint64_t bytes_read() const {
    return file_ ? std::min(raw_->fetched() + file_->bytes_read_at(), file_->size()) : raw_->fetched();
  }

 private:
  std::optional<Document> first() {
    if (!options_.encoding.empty() && !is_known_encoding(options_.encoding))
      throw ReadError(msg::no_such_encoding(excerpt(options_.encoding)));
    if (raw_->peek(1).empty()) {
      raw_->throw_if_failed();
      if (input::is_named_as_compressed(path_) || is_named_as_archive(path_))
        throw DamagedInput(msg::archive_is_empty_file());
    }
    compression_ = input::format_of(raw_->peek(input::signature_size));
    const std::shared_ptr<input::Lookahead> bytes = input::without_compression(raw_);
    const std::string_view format = input::format_of(bytes->peek(input::signature_size));
    if (format != "zip" && format != "7z") return open(bytes, "");

    archive_ = std::make_shared<input::ArchiveReader>(format, bytes == raw_ ? file_ : nullptr, *bytes);
    if (std::optional<Document> member = next()) return member;
    return Document{.text = memory_source(""), .compression = compression_, .not_text = msg::empty_archive(format)};
  }

  Document open(const std::shared_ptr<input::Lookahead>& bytes, const std::string& member) {
    Document document = {.member = member, .compression = compression_};
    input::identify(document, *bytes, options_.encoding);
    const bool reads_ahead =
        options_.decompress_ahead && !compression_.empty() && !archive_ && document.not_text.empty();
    document.text = std::make_unique<input::Lookahead>(reads_ahead ? input::read_ahead(bytes) : bytes);
    if (!document.encoding.empty()) input::decode(document, options_.keeps_bytes);
    return document;
  }

  std::shared_ptr<input::FileSource> file_;  // if it can seek
  const std::shared_ptr<input::Lookahead> raw_;
  const InputOptions options_;
  const std::string path_;
  bool started_ = false;
  std::string compression_;
  std::shared_ptr<input::ArchiveReader> archive_;
  std::shared_ptr<input::Lookahead> member_;
};

ByteSource::~ByteSource() = default;

Input::Input(const std::string& path, const InputOptions& options)
    : reader_(std::make_unique<Reader>(
          options.was_empty ? memory_source("") : std::make_unique<input::FileSource>(path), options, path)) {}

Input::Input(std::shared_ptr<ByteSource> bytes, InputOptions options)
    : reader_(std::make_unique<Reader>(std::move(bytes), std::move(options), "")) {}

Input::Input(Input&& other) noexcept = default;
Input& Input::operator=(Input&& other) noexcept = default;
Input::~Input() = default;

std::optional<Document> Input::next() { return reader_->next(); }
std::uint64_t Input::bytes_read() const { return reader_->bytes_read(); }

bool is_named_as_pgn(const std::filesystem::path& name) {
  return input::has_extension(input::is_named_as_compressed(name) ? name.stem() : name, {".pgn"});
}

bool is_named_as_archive(const std::filesystem::path& name) { return input::has_extension(name, {".zip", ".7z"}); }

}  // namespace pgncheck
