#include "app/engine/files/replacement.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <random>
#include <utility>

#include "app/engine/files/messages.h"
#include "lexer/input/file_source.h"

namespace pgncheck {
namespace {

constexpr std::size_t replacement_buffer = 64 * 1024;

std::filesystem::path behind_links(std::filesystem::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int count = 0; count < most_links && std::filesystem::is_symlink(path, error); ++count)
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  return path.has_parent_path() ? path : "." / path;
}

std::filesystem::path spare_name_beside(const std::filesystem::path& path) {
  std::random_device random;
  return path.parent_path() / fmt::format(".pgncheck-{:08x}{:08x}.tmp", random(), random());
}

// A new file in `folder` that has no name, so that nothing is left of it if the program is killed. Its descriptor, or
// -1 where there is no such thing.
int open_unnamed_file([[maybe_unused]] const std::filesystem::path& folder, [[maybe_unused]] mode_t mode) {
#ifdef __linux__
  if (::access("/proc/self/fd", X_OK) == 0) return ::open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode);
#endif
  return -1;
}

void sync(const std::filesystem::path& path) {
  if (const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
    ::fsync(descriptor);
    ::close(descriptor);
  }
}

std::filesystem::file_time_type last_change(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::last_write_time(path, error);
}

}  // namespace

Replacement::Replacement(std::string name)
    : name_(std::move(name)), target_(behind_links(name_)), last_change_(last_change(target_)) {
  struct stat status {};
  if (::stat(name_.c_str(), &status) == 0) {
    original_ = status;
    is_stream_ = !S_ISREG(status.st_mode);
  } else {
    require(errno == ENOENT);
  }
}

Replacement::~Replacement() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void Replacement::write(std::string_view bytes) {
  pending_ += bytes;
  if (pending_.size() >= replacement_buffer) flush();
}

void Replacement::finish() {
  flush();
  pending_.shrink_to_fit();
  if (!is_stream_) {
    if (original_) {
      // A rename needs no leave to write to the file, and root needs none at all.
      if ((original_->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || ::access(target_.c_str(), W_OK) != 0)
        fail(msg::is_read_only());
      // Only root may give a file away, but a member of its group can keep that.
      if (::fchown(descriptor_, original_->st_uid, original_->st_gid) != 0)
        std::ignore = ::fchown(descriptor_, static_cast<uid_t>(-1), original_->st_gid);
      require(::fchmod(descriptor_, original_->st_mode & 07777) == 0);
    }
    require(::fsync(descriptor_) == 0);
    if (temporary_.empty()) name_contents();
  }
  require(::close(std::exchange(descriptor_, -1)) == 0);
}

void Replacement::commit() {
  if (is_stream_) return;
  struct stat status {};
  const bool exists = ::stat(target_.c_str(), &status) == 0;
  if (exists != original_.has_value() ||
      (exists && (status.st_ino != original_->st_ino || status.st_size != original_->st_size ||
                  last_change(target_) != last_change_)))
    fail(msg::changed_meanwhile());
  require(::rename(temporary_.c_str(), target_.c_str()) == 0);
  temporary_.clear();
  // So that after a power cut no later replacement has happened without this one.
  sync(target_.parent_path());
}

void Replacement::open_contents() {
  const mode_t mode = original_ ? 0600 : 0666;
  if (is_stream_) {
    descriptor_ = ::open(name_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    return require(descriptor_ >= 0);
  }
  descriptor_ = open_unnamed_file(target_.parent_path(), mode);
  if (descriptor_ >= 0) return;
  const std::filesystem::path spare = spare_name_beside(target_);
  descriptor_ = ::open(spare.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  require(descriptor_ >= 0);
  temporary_ = spare;
}

void Replacement::name_contents() {
  const std::filesystem::path spare = spare_name_beside(target_);
  const std::string contents = "/proc/self/fd/" + std::to_string(descriptor_);
  require(::linkat(AT_FDCWD, contents.c_str(), AT_FDCWD, spare.c_str(), AT_SYMLINK_FOLLOW) == 0);
  temporary_ = spare;
}

void Replacement::flush() {
  if (descriptor_ < 0) open_contents();
  if (const int error = input::write_bytes(descriptor_, pending_)) fail(system_reason(error));
  pending_.clear();
}

void Replacement::fail(const Message& reason) const { throw WriteError(msg::cannot_write(printable(name_), reason)); }

void Replacement::require(bool succeeded) const {
  if (!succeeded) fail(system_reason(errno));
}

}  // namespace pgncheck
