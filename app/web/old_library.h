#pragma once

// What the libc++ 13 of Debian's emscripten lacks of C++20. Only that build includes this, before each source file.

#include <algorithm>
#include <functional>
#include <memory>

namespace std {

template <class To, class From>
constexpr To bit_cast(const From& from) {
  return __builtin_bit_cast(To, from);
}

template <class Array>
unique_ptr<Array> make_unique_for_overwrite(size_t size) {
  return unique_ptr<Array>(new remove_extent_t<Array>[size]);
}

// As much of each algorithm as pgncheck calls.
namespace ranges {

#define OVER_A_RANGE(name) \
  constexpr auto name(auto&& all, auto... more) { return std::name(std::begin(all), std::end(all), more...); }
// clang-format off
OVER_A_RANGE(all_of) OVER_A_RANGE(any_of) OVER_A_RANGE(none_of) OVER_A_RANGE(count) OVER_A_RANGE(count_if)
OVER_A_RANGE(find) OVER_A_RANGE(find_if) OVER_A_RANGE(copy_if) OVER_A_RANGE(replace) OVER_A_RANGE(sort)
OVER_A_RANGE(binary_search) OVER_A_RANGE(transform)
#undef OVER_A_RANGE

constexpr auto max(const auto& all) { return *std::max_element(all.begin(), all.end()); }
// clang-format on

bool equal(const auto& one, const auto& other, auto test) {
  return std::equal(one.begin(), one.end(), other.begin(), other.end(), test);
}

auto transform(auto&& one, auto&& other, auto out, auto combine) {
  return std::transform(one.begin(), one.end(), other.begin(), out, combine);
}

auto find(auto&& all, const auto& value, auto key) {
  return ranges::find_if(all, [&](const auto& each) { return std::invoke(key, each) == value; });
}

void sort(auto&& all, std::less<> less, auto key) {
  ranges::sort(
      all, [&](const auto& one, const auto& other) { return less(std::invoke(key, one), std::invoke(key, other)); });
}

auto lower_bound(auto&& all, const auto& value, std::less<> less, auto key) {
  return std::partition_point(all.begin(), all.end(), [&](const auto& each) { return less(key(each), value); });
}

auto upper_bound(auto&& all, const auto& value, std::less<> less, auto key) {
  return std::partition_point(all.begin(), all.end(), [&](const auto& each) { return !less(value, key(each)); });
}

}  // namespace ranges

}  // namespace std
