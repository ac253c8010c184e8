#include "lexer/input/file_source.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "lexer/input/messages.h"

namespace pgncheck::input {
namespace {

[[noreturn]] void throw_system_refusal(int error) { throw ReadError(system_reason(error)); }

int open_for_reading(const std::string& path) {
  return path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

}  // namespace

int write_bytes(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd writable{.fd = descriptor, .events = POLLOUT};
      ::poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

FileSource::FileSource(const std::string& path) : FileSource(open_for_reading(path)) {}

FileSource::FileSource(int descriptor) : descriptor_(descriptor) {
  struct stat status = {};
  if (descriptor_ < 0 || ::fstat(descriptor_, &status) != 0) {
    open_error_ = errno;
  } else if (S_ISREG(status.st_mode)) {
    can_seek_ = ::lseek(descriptor_, 0, SEEK_CUR) == 0;  // standard input may be partly read
    size_ = status.st_size;
  } else if (S_ISFIFO(status.st_mode)) {
#ifdef F_SETPIPE_SZ
    // Lets the writer work on while we check a piece. A refusal costs only speed.
    ::fcntl(descriptor_, F_SETPIPE_SZ, 1 << 20);
#endif
  }
}

FileSource::~FileSource() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::shared_ptr<FileSource> FileSource::temporary() {
  const char* const chosen = std::getenv("TMPDIR");
  const std::string folder = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string path = folder + "/pgncheck-XXXXXX";
  const int descriptor = ::mkstemp(path.data());
  if (const int error = errno; descriptor < 0)
    throw ReadError(msg::cannot_make_temporary(printable(folder), system_reason(error)));
  ::unlink(path.c_str());
  return std::make_shared<FileSource>(descriptor);
}

void FileSource::append(std::string_view bytes) {
  if (const int error = write_bytes(descriptor_, bytes))
    throw ReadError(msg::cannot_write_temporary(system_reason(error)));
  size_ += bytes.size();
}

void FileSource::append(ByteSource& bytes) {
  std::string block(std::size_t{128} << 10, '\0');
  while (const std::size_t count = bytes.read(block.data(), block.size())) append({block.data(), count});
}

std::string FileSource::read_at(std::uint64_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  const ssize_t got = count == 0 ? 0 : ::pread(descriptor_, bytes.data(), count, static_cast<off_t>(offset));
  if (got < 0) throw_system_refusal(errno);
  bytes.resize(got);
  bytes_read_at_ += got;
  return bytes;
}

std::size_t FileSource::read(char* into, std::size_t capacity) {
  if (open_error_ != 0) throw_system_refusal(open_error_);
  // What is added meanwhile may be our own output, come back through a pipe. Some files of /proc give no size.
  if (can_seek_ && size_ > 0) capacity = std::min<std::uint64_t>(capacity, size_ - position_);
  while (true) {
    if (!can_seek_) wait_for_bytes();
    const ssize_t count = ::read(descriptor_, into, capacity);
    position_ += std::max<ssize_t>(count, 0);
    if (count >= 0) return count;
    if (errno != EINTR && errno != EAGAIN) throw_system_refusal(errno);
  }
}

// Waiting here and not in read(2) lets an interrupt through, and copes with a pipe that was left non-blocking.
void FileSource::wait_for_bytes() const {
  constexpr int milliseconds_between_looks = 100;
  pollfd request = {.fd = descriptor_, .events = POLLIN};
  while (!interrupted_) {
    const int ready = ::poll(&request, 1, milliseconds_between_looks);
    if (ready > 0 || (ready < 0 && errno != EINTR)) return;
  }
  throw_system_refusal(ECANCELED);
}

}  // namespace pgncheck::input

// The system's own words are in English, unless its user has installed and chosen a locale.
pgncheck::Message pgncheck::system_reason(int error) {
  static constexpr std::pair<int, Template> common[] = {
      {ENOENT, {translatable("No such file or directory")}},
      {EACCES, {translatable("Permission denied")}},
      {EPERM, {translatable("Operation not permitted")}},
      {EISDIR, {translatable("Is a directory")}},
      {ENOTDIR, {translatable("Not a directory")}},
      {ENOSPC, {translatable("No space left on device")}},
      {EDQUOT, {translatable("Disk quota exceeded")}},
      {EFBIG, {translatable("File too large")}},
      {EROFS, {translatable("Read-only file system")}},
      {EIO, {translatable("Input/output error")}},
      {EMFILE, {translatable("Too many open files")}},
      {ELOOP, {translatable("Too many levels of symbolic links")}},
      {ENAMETOOLONG, {translatable("File name too long")}},
      {EBADF, {translatable("Bad file descriptor")}},
  };
  for (const auto& [number, words] : common) {
    if (number == error) return {words, {}};
  }
  return msg::system_says(std::generic_category().message(error));
}
