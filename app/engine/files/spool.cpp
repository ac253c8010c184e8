#include "app/engine/files/spool.h"

#include "app/engine/files/messages.h"

namespace pgncheck {
namespace {

constexpr std::size_t spooled_in_memory = 1 << 20;

}  // namespace

void Spool::add(std::string_view text) {
  recent_ += text;
  if (recent_.size() < spooled_in_memory || room_ == Room::memory) return;
  try {
    if (!file_) file_ = input::FileSource::temporary();
    file_->append(recent_);
  } catch (const ReadError& error) {
    throw WriteError(error.message());
  }
  recent_.clear();
}

std::string Spool::read(std::uint64_t offset, std::size_t count) const {
  if (offset >= size_in_file()) return recent_.substr(offset - size_in_file(), count);
  try {
    return file_->read_at(offset, count);
  } catch (const ReadError& error) {
    throw WriteError(msg::cannot_read_temporary(error.message()));
  }
}

void Spool::write_to(const Sink& out) const {
  for (std::uint64_t offset = 0; offset < size_in_file(); offset += spooled_in_memory)
    out(read(offset, spooled_in_memory));
  out(recent_);
}

}  // namespace pgncheck
