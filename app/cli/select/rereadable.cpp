#include "app/cli/select/rereadable.h"

namespace pgncheck {
namespace {

class FromTheStart : public ByteSource {
 public:
  explicit FromTheStart(std::shared_ptr<input::FileSource> file) : file_(std::move(file)) {}

  std::size_t read(char* into, std::size_t capacity) override {
    const std::size_t size = file_->read_at(offset_, capacity).copy(into, capacity);
    offset_ += size;
    return size;
  }

 private:
  std::shared_ptr<input::FileSource> file_;
  std::uint64_t offset_ = 0;
};

}  // namespace

Rereadable::Rereadable(std::string path) : path_(std::move(path)), stamp_(stamp()) {
  std::error_code error;
  if (path_ != "-" && !std::filesystem::is_other(path_, error)) return;
  input::FileSource stream(path_);
  copy_ = input::FileSource::temporary();
  copy_->append(stream);
}

std::unique_ptr<ByteSource> Rereadable::open() const { return copy_ ? std::make_unique<FromTheStart>(copy_) : nullptr; }

Rereadable::Stamp Rereadable::stamp() const {
  std::error_code error;
  return {std::filesystem::file_size(path_, error), std::filesystem::last_write_time(path_, error)};
}

}  // namespace pgncheck
