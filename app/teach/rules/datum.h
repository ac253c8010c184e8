#pragma once

// The values of the rule language. Joining two texts or two lists copies neither, so a list that each turn adds to
// costs time in proportion to the game.

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "app/teach/rules/term.h"

namespace pgncheck::rules {

struct Rope;

struct Datum {
  enum class Kind : std::uint8_t { none, number, boolean, text, list };

  Kind kind = Kind::none;
  std::int64_t number = 0;     // also a truth
  const Rope* rope = nullptr;  // of a text or a list, unless that is empty

  static Datum of_number(std::int64_t value) { return {Kind::number, value}; }
  static Datum of_truth(bool truth) { return {Kind::boolean, truth ? 1 : 0}; }
  // 0, false, "" or [].
  static Datum empty(Type type);

  bool is_none() const { return kind == Kind::none; }
  // Characters or items.
  std::size_t length() const;
  std::string text() const;
  std::vector<Datum> items() const;
};

// A piece of a text or a list, or two ropes end to end.
struct Rope {
  std::size_t length = 0;
  std::size_t weight = 0;  // bytes and items, those of inner lists included
  const Rope* left = nullptr;
  const Rope* right = nullptr;
  std::string text;
  std::vector<Datum> items;
};

// As a rule would write it: 3, "e4", [true]. Printable, and cut short after about `most` bytes.
std::string shown(const Datum& value, std::size_t most = std::string::npos);

// Owns ropes, and keeps account of the work done on them. Its functions throw Failure at a limit.
class Store {
 public:
  // For a tree of this many nodes, read from this many bytes.
  void allow_for(std::size_t nodes, std::size_t bytes);
  void charge(std::size_t work);

  // `utf8` must be that.
  Datum text(std::string utf8);
  Datum list(std::vector<Datum> items);
  Datum joined(const Datum& first, const Datum& second);
  // A value of another store.
  Datum copy(const Datum& value);

  // These count as work.
  std::string text_of(const Datum& value);
  std::vector<Datum> items_of(const Datum& value);
  // From 0.
  Datum item_at(const Datum& list, std::size_t index);

 private:
  Datum keep(Datum::Kind kind, Rope rope);

  std::deque<Rope> ropes_;
  std::uint64_t allowance_ = 100'000'000;
};

}  // namespace pgncheck::rules
