#include "lexer/input/archive_reader.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <cstring>
#include <utility>

#include "lexer/input/messages.h"
#include "lexer/input/zip_ending.h"

namespace pgncheck::input {
namespace {

// libarchive converts names to the thread's locale, and in the "C" locale loses any name with an accent.
int read_header(archive* from, archive_entry*& entry, std::string& name) {
  static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const std::unique_ptr<std::remove_pointer_t<locale_t>, decltype(&::uselocale)> before(::uselocale(utf8), ::uselocale);
  const int status = archive_read_next_header(from, &entry);
  const char* const path = status == ARCHIVE_EOF || status < ARCHIVE_WARN ? nullptr : archive_entry_pathname(entry);
  name = path != nullptr && *path != '\0' ? path : "member " + std::to_string(archive_file_count(from));
  return status;
}

bool is_passed_over(archive_entry* entry, const std::string& name) {
  const auto type = archive_entry_filetype(entry);
  return type == AE_IFLNK || (type != AE_IFREG && archive_entry_size(entry) == 0) ||
         ("/" + name).find("/__MACOSX/") != std::string::npos || name.substr(name.rfind('/') + 1).starts_with("._");
}

// libarchive has only English words for it.
Message reason_of(archive* failed) {
  const char* const words = archive_error_string(failed);
  const auto says = [&](const char* word) { return words != nullptr && std::strstr(words, word) != nullptr; };
  if (says("ncrypted")) return msg::is_encrypted();
  if (says("CRC")) return msg::wrong_checksum();
  return says("upported") ? msg::unsupported_method() : msg::cut_or_corrupt();
}

}  // namespace

ArchiveReader::ArchiveReader(std::string_view format, std::shared_ptr<FileSource> file, ByteSource& bytes)
    : format_(format), file_(std::move(file)), archive_(nullptr, archive_read_free) {
  if (!file_) {
    file_ = FileSource::temporary();
    try {
      file_->append(bytes);
    } catch (const std::runtime_error&) {
      fault_ = std::current_exception();
    }
  }
  end_ = file_->size();
  if (format == "7z") {
    open(archive_read_support_format_7zip);
  } else if (const std::optional<ZipEnding> ending = find_zip_ending(*file_)) {
    end_ = ending->end;
    if (ending->has_data_after) note_damage(msg::data_after_zip());
    listed_ = ending->members;
    if (end_ > ZipEnding::record_size) open(archive_read_support_format_zip_seekable);
  } else {
    note_damage(msg::zip_without_ending(end_));
    read_from_the_front();
  }
}

// That way a damaged zip still gives up all that it holds.
void ArchiveReader::read_from_the_front() {
  listed_.reset();
  position_ = 0;
  open(archive_read_support_format_zip_streamable);
}

void ArchiveReader::open(int (*support_format)(archive*)) {
  archive_.reset(archive_read_new());
  if (!archive_) throw std::bad_alloc();
  support_format(archive_.get());
  archive_read_set_seek_callback(archive_.get(), [](archive*, void* data, la_int64_t offset, int whence) {
    auto& self = *static_cast<ArchiveReader*>(data);
    self.position_ = offset + (whence == SEEK_END ? self.end_ : whence == SEEK_CUR ? self.position_ : 0);
    return static_cast<la_int64_t>(self.position_);
  });
  const auto supply = [](archive*, void* data, const void** bytes) -> la_ssize_t {
    auto& self = *static_cast<ArchiveReader*>(data);
    try {
      // Small, because libarchive drops what it has inflated from the slice in which it meets corrupt data.
      self.slice_ = self.file_->read_at(self.position_,
                                        std::min<std::uint64_t>(4096, self.end_ - std::min(self.end_, self.position_)));
    } catch (...) {
      self.fault_ = std::current_exception();
      return ARCHIVE_FATAL;
    }
    self.position_ += self.slice_.size();
    *bytes = self.slice_.data();
    return static_cast<la_ssize_t>(self.slice_.size());
  };
  if (archive_read_open(archive_.get(), this, nullptr, supply, nullptr) == ARCHIVE_OK) return;
  status_ = ARCHIVE_FATAL;
  fail();
}

std::optional<std::string> ArchiveReader::next_member() {
  unread_ = {};
  for (std::string name; archive_ && (status_ = read_header(archive_.get(), entry_, name)) != ARCHIVE_EOF;) {
    if (status_ < ARCHIVE_WARN && listed_ && found_ == 0) {
      note_damage(msg::unreadable_member_list());
      read_from_the_front();
      continue;
    }
    if (status_ < ARCHIVE_WARN) fail();
    // libarchive 3.6 fails to unpack an empty LZMA member.
    const bool is_empty_lzma = listed_ && status_ == ARCHIVE_OK && archive_entry_size(entry_) == 0 &&
                               std::string_view(archive_format_name(archive_.get())).ends_with("(lzma)");
    status_ = is_empty_lzma ? ARCHIVE_EOF : ARCHIVE_OK;
    ++found_;
    if (!is_passed_over(entry_, name)) return name;
  }
  // Without Zip64, some writers let the count stop at its limit, or wrap round.
  if (archive_ && listed_ && found_ != *listed_ && (found_ <= 0xFFFF || *listed_ > 0xFFFF))
    note_damage(msg::wrong_member_count(*listed_, found_));
  archive_.reset();
  if (fault_) std::rethrow_exception(std::exchange(fault_, nullptr));
  return std::nullopt;
}

std::size_t ArchiveReader::read(char* into, std::size_t capacity) {
  // The last block comes together with the news of a wrong checksum, and is still wanted.
  while (unread_.empty() && status_ != ARCHIVE_EOF) {
    if (archive_entry_is_encrypted(entry_) != 0) throw DamagedInput(msg::member_encrypted(format_));
    if (archive_entry_filetype(entry_) != AE_IFREG)  // libarchive would give it as empty
      throw DamagedInput(msg::member_not_plain(format_));
    if (status_ != ARCHIVE_OK) fail();
    const void* block = nullptr;
    std::size_t size = 0;
    la_int64_t offset = 0;
    status_ = archive_read_data_block(archive_.get(), &block, &size, &offset);
    if (block != nullptr) unread_ = {static_cast<const char*>(block), size};
  }
  const std::size_t count = unread_.copy(into, capacity);
  unread_.remove_prefix(count);
  return count;
}

void ArchiveReader::note_damage(Message how) {
  if (!fault_) fault_ = std::make_exception_ptr(DamagedInput(std::move(how)));
}

void ArchiveReader::fail() {
  const Message reason = reason_of(archive_.get());
  if (status_ != ARCHIVE_FATAL) throw DamagedInput(msg::cannot_unpack_member(format_, reason));
  note_damage(msg::cannot_unpack(format_, reason));
  archive_.reset();
  std::rethrow_exception(std::exchange(fault_, nullptr));
}

}  // namespace pgncheck::input
