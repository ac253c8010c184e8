#include "app/teach/rules/operations.h"

#include <algorithm>
#include <charconv>
#include <limits>

#include "app/teach/rules/messages.h"
#include "diagnostics/failure.h"

namespace pgncheck::rules {
namespace {

Datum arithmetic(Operation operation, std::int64_t left, std::int64_t right) {
  std::int64_t result = 0;
  bool overflows = false;
  switch (operation) {
    case Operation::add: overflows = __builtin_add_overflow(left, right, &result); break;
    case Operation::subtract: overflows = __builtin_sub_overflow(left, right, &result); break;
    case Operation::multiply: overflows = __builtin_mul_overflow(left, right, &result); break;
    default:
      if (right == 0) throw Failure(msg::division_by_zero());
      if (operation == Operation::remainder) return Datum::of_number(right == -1 ? 0 : left % right);
      overflows = right == -1 && left == std::numeric_limits<std::int64_t>::min();
      result = overflows ? 0 : left / right;
  }
  if (overflows) throw Failure(msg::overflow());
  return Datum::of_number(result);
}

Datum added(Store& store, const Datum& left, const Datum& right) {
  if (left.kind == Datum::Kind::number) return arithmetic(Operation::add, left.number, right.number);
  return store.joined(left, right);
}

bool are_equal(Store& store, const Datum& left, const Datum& right) {
  if (left.kind != right.kind || left.number != right.number || left.length() != right.length()) return false;
  if (left.rope == right.rope) return true;
  if (left.kind == Datum::Kind::text) return store.text_of(left) == store.text_of(right);
  return std::ranges::equal(store.items_of(left), store.items_of(right),
                            [&](const Datum& one, const Datum& other) { return are_equal(store, one, other); });
}

bool is_less(Store& store, const Datum& left, const Datum& right) {
  return left.kind == Datum::Kind::text ? store.text_of(left) < store.text_of(right) : left.number < right.number;
}

bool contains(Store& store, const Datum& whole, const Datum& part) {
  if (whole.kind == Datum::Kind::text) return store.text_of(whole).find(store.text_of(part)) != std::string::npos;
  return std::ranges::any_of(store.items_of(whole), [&](const Datum& item) { return are_equal(store, item, part); });
}

std::string as_text(Store& store, const Datum& value) {
  if (value.kind == Datum::Kind::text) return store.text_of(value);
  std::string text = shown(value);
  store.charge(text.size());
  return text;
}

Datum leading_number(const std::string& text) {
  std::int64_t number = 0;
  const std::errc error = std::from_chars(text.data(), text.data() + text.size(), number).ec;
  if (error == std::errc::result_out_of_range) throw Failure(msg::overflow());
  if (error != std::errc()) throw Failure(msg::not_a_number(Span::of(text)));
  return Datum::of_number(number);
}

Datum joined_items(Store& store, const Datum& list, const Datum& separator) {
  std::string text;
  const std::vector<Datum> items = store.items_of(list);
  for (const Datum& item : items) {
    if (&item != items.data()) text += store.text_of(separator);
    text += as_text(store, item);
  }
  return store.text(std::move(text));
}

Datum item_of(Store& store, const Datum& list, std::int64_t number) {
  if (number < 1 || static_cast<std::uint64_t>(number) > list.length())
    throw Failure(msg::no_such_item(list.length(), number));
  return store.item_at(list, number - 1);
}

// None of the operands is none.
Datum apply_to_values(Store& store, Operation operation, const Datum& left, const Datum& right, Type result) {
  switch (operation) {
    case Operation::add: return added(store, left, right);
    case Operation::subtract:
    case Operation::multiply:
    case Operation::divide:
    case Operation::remainder: return arithmetic(operation, left.number, right.number);
    case Operation::negate: return arithmetic(Operation::subtract, 0, left.number);
    case Operation::abs: return left.number < 0 ? arithmetic(Operation::subtract, 0, left.number) : left;
    case Operation::less: return Datum::of_truth(is_less(store, left, right));
    case Operation::at_most: return Datum::of_truth(!is_less(store, right, left));
    case Operation::greater: return Datum::of_truth(is_less(store, right, left));
    case Operation::at_least: return Datum::of_truth(!is_less(store, left, right));
    case Operation::invert: return Datum::of_truth(left.number == 0);
    case Operation::length: return Datum::of_number(static_cast<std::int64_t>(left.length()));
    case Operation::number: return leading_number(store.text_of(left));
    case Operation::contains: return Datum::of_truth(contains(store, left, right));
    case Operation::starts_with: return Datum::of_truth(store.text_of(left).starts_with(store.text_of(right)));
    case Operation::ends_with: return Datum::of_truth(store.text_of(left).ends_with(store.text_of(right)));
    case Operation::join: return joined_items(store, left, right);
    case Operation::lower: return store.text(case_folded(store.text_of(left)));
    case Operation::at: return item_of(store, left, right.number);
    case Operation::first: return left.length() == 0 ? Datum() : store.item_at(left, 0);
    case Operation::last: return left.length() == 0 ? Datum() : store.item_at(left, left.length() - 1);
    default: return folded(store, operation, store.items_of(left), result);
  }
}

}  // namespace

bool truth_of(const Datum& value) {
  if (value.is_none()) throw Failure(msg::needs_value());
  return value.number != 0;
}

Datum apply(Store& store, Operation operation, std::span<const Datum> operands, Type result) {
  const Datum& left = operands.front();
  const Datum& right = operands.back();
  if (operation == Operation::equal || operation == Operation::unequal)
    return Datum::of_truth(are_equal(store, left, right) == (operation == Operation::equal));
  if (operation == Operation::text) return left.kind == Datum::Kind::text ? left : store.text(as_text(store, left));
  if (operation == Operation::number && left.is_none()) return left;
  if (left.is_none() || right.is_none()) throw Failure(msg::needs_value());
  return apply_to_values(store, operation, left, right, result);
}

Datum folded(Store& store, Operation operation, std::vector<Datum> values, Type result) {
  if (operation == Operation::list) return store.list(std::move(values));
  if (operation == Operation::first || operation == Operation::last)
    return values.empty() ? Datum() : operation == Operation::first ? values.front() : values.back();
  std::erase_if(values, [](const Datum& value) { return value.is_none(); });
  const std::int64_t truths = std::ranges::count(values, 1, &Datum::number);
  switch (operation) {
    case Operation::max: return values.empty() ? Datum() : *std::ranges::max_element(values, {}, &Datum::number);
    case Operation::min: return values.empty() ? Datum() : *std::ranges::min_element(values, {}, &Datum::number);
    case Operation::all: return Datum::of_truth(truths == std::ssize(values));
    case Operation::any: return Datum::of_truth(truths > 0);
    case Operation::count: return Datum::of_number(truths);
    default: {
      Datum sum = values.empty() ? Datum::empty(result) : Datum{values.front().kind};
      for (const Datum& value : values) sum = added(store, sum, value);
      return sum;
    }
  }
}

}  // namespace pgncheck::rules
