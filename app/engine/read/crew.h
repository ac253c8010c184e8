#pragma once

#include <atomic>
#include <exception>
#include <list>

#include "app/engine/read/thread.h"

namespace pgncheck {

// Threads that all do the same work. The caller's own is one of them.
class Crew {
 public:
  // After a failure on one thread, `break_off` must make the work end on the others.
  Crew(std::function<void()> work, std::function<void()> break_off)
      : work_(std::move(work)), break_off_(std::move(break_off)) {}

  // Before `run`, or from the work while it is alone.
  void grow_to(std::size_t threads) {
    try {
      while (helpers_.size() + 1 < threads) helpers_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
      // The system allows no more threads. Fewer do the same work.
    }
  }

  // Throws the first failure, once all have ended.
  void run() {
    work();
    helpers_.clear();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void work() {
    try {
      work_();
    } catch (...) {
      if (!has_failed_.exchange(true)) failure_ = std::current_exception();
      break_off_();
    }
  }

  std::function<void()> work_;
  std::function<void()> break_off_;
  std::atomic<bool> has_failed_ = false;
  std::exception_ptr failure_;
  std::list<ParserThread> helpers_;
};

}  // namespace pgncheck
