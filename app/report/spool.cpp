#include "app/report/spool.h"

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
  recent_.clear();
}

void Spool::write_to(Console& console) {
  if (file_ >= 0) {
    std::string block(spooled_in_memory, '\0');
    for (off_t offset = 0;;) {
      const ssize_t size = ::pread(file_, block.data(), block.size(), offset);
      if (size < 0)
        throw WriteError(fmt::format("cannot read a temporary file back: {}", std::generic_category().message(errno)));
      if (size == 0) break;
      console.out({block.data(), static_cast<std::size_t>(size)});
      offset += size;
    }
  }
  console.out(recent_);
}

}  // namespace pgncheck
