#pragma once

#include <atomic>
#include <cstdint>
#include <limits>

namespace pgncheck {

// Lets threads through one at a time, in the order of their numbers.
class Turnstile {
 public:
  // False once it is broken.
  bool wait_for(std::uint64_t number) const {
    for (std::uint64_t seen = current_.load(); seen < number; seen = current_.load()) current_.wait(seen);
    return current_.load() == number;
  }

  bool is_turn_of(std::uint64_t number) const { return current_ == number; }

  void pass() {
    ++current_;
    current_.notify_all();
  }

  // Turns every thread away, for good.
  void break_off() {
    current_ = std::numeric_limits<std::uint64_t>::max() / 2;
    current_.notify_all();
  }

 private:
  std::atomic<std::uint64_t> current_ = 0;
};

}  // namespace pgncheck
