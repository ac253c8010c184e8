#pragma once

#include <pthread.h>

#include <functional>
#include <system_error>

#include "diagnostics/message.h"

namespace pgncheck {

// Enough for the deepest nesting in any build. It is only reserved until it is used.
inline constexpr std::size_t parser_stack_size = std::size_t{8} << 20;

// A thread with such a stack, which std::thread cannot ask for: on macOS it has 512 KiB, and under musl 128.
class ParserThread {
 public:
  // Throws std::system_error.
  explicit ParserThread(std::function<void()> work) : work_(std::move(work)) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, parser_stack_size);
    const int error = pthread_create(&thread_, &attributes, run, this);
    pthread_attr_destroy(&attributes);
    if (error != 0) throw std::system_error(error, std::generic_category(), tr("cannot start a thread"));
  }
  ParserThread(const ParserThread&) = delete;
  ParserThread& operator=(const ParserThread&) = delete;
  ~ParserThread() { pthread_join(thread_, nullptr); }

 private:
  static void* run(void* self) {
    static_cast<ParserThread*>(self)->work_();
    return nullptr;
  }

  std::function<void()> work_;
  pthread_t thread_{};
};

}  // namespace pgncheck
