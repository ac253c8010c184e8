#include "lexer/input/file_source.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace pgncheck::input {
namespace {

[[noreturn]] void throw_system_refusal(int error) { throw ReadError(std::generic_category().message(error)); }

int open_for_reading(const std::string& path) {
  return path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

}  // namespace

FileSource::FileSource(const std::string& path) : descriptor_(open_for_reading(path)) {
  struct stat status = {};
  if (descriptor_ < 0 || ::fstat(descriptor_, &status) != 0) {
    open_error_ = errno;
  } else if (S_ISREG(status.st_mode)) {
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

std::size_t FileSource::read(char* into, std::size_t capacity) {
  if (open_error_ != 0) throw_system_refusal(open_error_);
  while (true) {
    if (!size_) wait_for_bytes();
    const ssize_t count = ::read(descriptor_, into, capacity);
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
