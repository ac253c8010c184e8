#include "app/engine/tabulate/spool.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace pgncheck {
namespace {

constexpr std::size_t spooled_in_memory = 1 << 20;

int open_temporary_file() {
  const char* const chosen = std::getenv("TMPDIR");
  const std::string folder = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string path = folder + "/pgncheck-XXXXXX";
  const int file = ::mkstemp(path.data());
  if (file < 0)
    throw WriteError(
        fmt::format("cannot make a temporary file in {}: {}", folder, std::generic_category().message(errno)));
  ::unlink(path.c_str());
  return file;
}

}  // namespace

Spool::~Spool() {
  if (file_ >= 0) ::close(file_);
}

void Spool::add(std::string_view text) {
  recent_ += text;
  if (recent_.size() < spooled_in_memory) return;
  if (file_ < 0) file_ = open_temporary_file();
  write_all(file_, recent_, "a temporary file");
  size_in_file_ += recent_.size();
  recent_.clear();
}

std::string Spool::read(std::uint64_t offset, std::size_t count) const {
  if (offset >= size_in_file_) return recent_.substr(offset - size_in_file_, count);
  std::string bytes(count, '\0');
  if (::pread(file_, bytes.data(), count, static_cast<off_t>(offset)) != static_cast<ssize_t>(count))
    throw WriteError(fmt::format("cannot read a temporary file back: {}", std::generic_category().message(errno)));
  return bytes;
}

void Spool::write_to(Console& console) const {
  for (std::uint64_t offset = 0; offset < size_in_file_; offset += spooled_in_memory)
    console.out(read(offset, std::min<std::uint64_t>(spooled_in_memory, size_in_file_ - offset)));
  console.out(recent_);
}

}  // namespace pgncheck
