#include "lexer/input/read_ahead.h"

#include <array>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

namespace pgncheck::input {
namespace {

// A ring of chunks. Those from `emptied_` up to `filled_` belong to the reader, and the others to the thread.
class ReadAhead final : public ByteSource {
 public:
  explicit ReadAhead(std::shared_ptr<ByteSource> source)
      : source_(std::move(source)), thread_([this] { fill_chunks(); }) {}

  ~ReadAhead() override {
    {
      const std::lock_guard lock(mutex_);
      abandoned_ = true;
      if (!source_ended_) source_->interrupt();
    }
    changed_.notify_one();
    thread_.join();
  }

  std::size_t read(char* into, std::size_t capacity) override {
    while (unread_.empty()) {
      if (!take_chunk()) return 0;
    }
    const std::size_t count = unread_.copy(into, capacity);
    unread_.remove_prefix(count);
    return count;
  }

  void interrupt() override { source_->interrupt(); }

 private:
  static constexpr std::size_t chunk_size = std::size_t{512} << 10;

  struct Chunk {
    std::unique_ptr<char[]> bytes = std::make_unique_for_overwrite<char[]>(chunk_size);
    std::size_t size = 0;
  };

  bool take_chunk() {
    std::unique_lock lock(mutex_);
    emptied_ = taken_;
    changed_.notify_one();
    changed_.wait(lock, [this] { return taken_ < filled_ || source_ended_; });
    if (taken_ == filled_) {
      if (failure_) std::rethrow_exception(failure_);
      return false;
    }
    const Chunk& chunk = chunks_[taken_++ % chunks_.size()];
    unread_ = {chunk.bytes.get(), chunk.size};
    return true;
  }

  void fill_chunks() {
    std::unique_lock lock(mutex_);
    while (!source_ended_) {
      changed_.wait(lock, [this] { return filled_ - emptied_ < chunks_.size() || abandoned_; });
      if (abandoned_) return;
      Chunk& chunk = chunks_[filled_ % chunks_.size()];
      lock.unlock();
      fill(chunk);
      lock.lock();
      ++filled_;
      source_ended_ = chunk.size < chunk_size;
      changed_.notify_one();
    }
  }

  void fill(Chunk& chunk) {
    chunk.size = 0;
    try {
      while (chunk.size < chunk_size) {
        const std::size_t added = source_->read(chunk.bytes.get() + chunk.size, chunk_size - chunk.size);
        if (added == 0) return;
        chunk.size += added;
      }
    } catch (...) {
      failure_ = std::current_exception();
    }
  }

  std::shared_ptr<ByteSource> source_;
  std::array<Chunk, 8> chunks_;
  std::string_view unread_;
  std::size_t taken_ = 0;
  std::exception_ptr failure_;  // the reader looks only once `source_ended_` is set

  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t filled_ = 0;
  std::size_t emptied_ = 0;
  bool source_ended_ = false;
  bool abandoned_ = false;

  std::thread thread_;  // last, since it uses all of the above
};

}  // namespace

std::shared_ptr<ByteSource> read_ahead(const std::shared_ptr<ByteSource>& source) {
  try {
    return std::make_shared<ReadAhead>(source);
  } catch (const std::system_error&) {
    return source;  // no thread is to be had, which costs only speed
  }
}

}  // namespace pgncheck::input
