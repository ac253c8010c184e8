#pragma once

#include <cstdint>
#include <iterator>
#include <random>

namespace pgncheck::suite {

// The standard fixes the numbers of its engines, but not what its distributions make of them. Nor does it fix the order
// in which arguments are evaluated, so no expression may throw the dice twice.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }
  bool chance(unsigned percent) { return below(100) < percent; }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(std::size(items))];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace pgncheck::suite
