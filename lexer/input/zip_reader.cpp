#include "lexer/input/zip_reader.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <new>
#include <utility>

#include "lexer/input/ascii.h"
#include "lexer/input/damage.h"
#include "lexer/input/encoding.h"

namespace pgncheck::input {
namespace {

// libarchive converts names to the thread's locale, and in the "C" locale loses any name with an accent.
class Utf8LocaleScope {
 public:
  Utf8LocaleScope() {
    static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = ::uselocale(utf8);
  }
  Utf8LocaleScope(const Utf8LocaleScope&) = delete;
  Utf8LocaleScope& operator=(const Utf8LocaleScope&) = delete;
  ~Utf8LocaleScope() { ::uselocale(previous_); }

 private:
  locale_t previous_;
};

std::string member_name(archive_entry* entry, std::uint64_t number) {
  const char* name = archive_entry_pathname(entry);
  if (name == nullptr || *name == '\0') return "member " + std::to_string(number);
  // The format's own default is the code page of DOS.
  return is_utf8(name) ? name : decode_leniently(name, "CP437");
}

bool is_resource_fork(const std::string& name) {
  return holds("/" + name, "/__MACOSX/") || name.substr(name.rfind('/') + 1).starts_with("._");
}

}  // namespace

ZipReader::ZipReader(std::shared_ptr<Lookahead> bytes)
    : bytes_(std::move(bytes)), archive_(archive_read_new(), archive_read_free) {
  if (!archive_) throw std::bad_alloc();
  archive_read_support_format_zip_streamable(archive_.get());
}

std::optional<std::string> ZipReader::next_member() {
  const Utf8LocaleScope locale;
  while (archive_entry* entry = next_entry()) {
    std::string name = member_name(entry, ++entries_);
    if (archive_entry_filetype(entry) != AE_IFREG || is_resource_fork(name)) continue;
    unread_ = {};
    member_size_ = 0;
    encrypted_ = archive_entry_is_encrypted(entry) != 0;
    member_status_ = encrypted_ ? ARCHIVE_FAILED : ARCHIVE_OK;
    return name;
  }
  return std::nullopt;
}

archive_entry* ZipReader::next_entry() {
  if (finished_) return nullptr;
  if (!std::exchange(opened_, true)) {
    const auto supply = [](archive*, void* self, const void** bytes) {
      const std::string_view slice = static_cast<ZipReader*>(self)->next_slice();
      *bytes = slice.data();
      return static_cast<la_ssize_t>(slice.size());
    };
    if (archive_read_open(archive_.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) fail(ARCHIVE_FATAL);
  }
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(archive_.get(), &entry);
  if (const auto end = std::exchange(empty_member_end_, std::nullopt); end && !ending_.header_at(*end)) {
    data_was_lost_ = true;
  }
  if (status == ARCHIVE_OK || status == ARCHIVE_WARN) return entry;
  // An archive with no members is shorter than the header that libarchive looks for.
  if (status != ARCHIVE_EOF && !starved_) fail(ARCHIVE_FATAL);

  finished_ = true;
  while (!starved_) next_slice();
  bytes_->throw_if_failed();
  ending_.check(entries_);
  if (data_was_lost_) throw_corrupt("zip", "a member is marked as empty but is not");
  return nullptr;
}

// Slices are small because libarchive drops what it has inflated from the one in which it meets corrupt data.
std::string_view ZipReader::next_slice() noexcept {
  const std::string_view slice = bytes_->peek(1).substr(0, 4096);
  bytes_->skip(slice.size());
  ending_.watch(slice);
  starved_ = slice.empty();
  return slice;
}

std::size_t ZipReader::read(char* into, std::size_t capacity) {
  while (unread_.empty()) {
    if (member_status_ == ARCHIVE_EOF) return 0;
    if (encrypted_)
      throw DamagedInput("this member of the zip archive is encrypted; unpack it with its password first");
    if (member_status_ != ARCHIVE_OK) fail(member_status_);
    read_block();
  }
  const std::size_t count = unread_.copy(into, capacity);
  unread_.remove_prefix(count);
  return count;
}

// The last block comes together with the news of a wrong checksum, and is still wanted.
void ZipReader::read_block() {
  const void* block = nullptr;
  std::size_t size = 0;
  la_int64_t offset = 0;
  member_status_ = archive_read_data_block(archive_.get(), &block, &size, &offset);
  if (block != nullptr) unread_ = {static_cast<const char*>(block), size};
  member_size_ += unread_.size();
  if (member_status_ == ARCHIVE_EOF && member_size_ == 0) empty_member_end_ = archive_filter_bytes(archive_.get(), 0);
}

void ZipReader::fail(int status) {
  finished_ = status == ARCHIVE_FATAL;
  if (finished_ && starved_) {
    bytes_->throw_if_failed();
    throw_cut_short("zip", bytes_->offset());
  }
  const char* message = archive_error_string(archive_.get());
  const std::string_view lines = message ? message : "it cannot be read";
  const std::string reason(lines.substr(0, lines.find('\n')));
  if (reason.starts_with("Unsupported")) {
    throw DamagedInput("this member of the zip archive must be unpacked first: " + reason);
  }
  throw_corrupt("zip", holds(reason, "bad CRC") ? "this member does not match its checksum" : reason);
}

}  // namespace pgncheck::input
