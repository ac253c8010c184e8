#include "app/teach/rules/datum.h"

#include <utility>

#include "app/teach/rules/messages.h"
#include "diagnostics/failure.h"
#include "diagnostics/prose.h"

namespace pgncheck::rules {
namespace {

constexpr std::size_t most_items = 1'000'000;
constexpr std::size_t most_characters = 16'000'000;
// Work is counted in bytes that are made or read.
constexpr std::size_t item_weight = most_characters / most_items;

std::size_t weight_of(const Datum& value) { return value.rope != nullptr ? value.rope->weight : 0; }

// From left to right, until `visit` gives false. A rope may be as deep as it is long, so this does not recurse.
template <class Visit>
void for_each_piece(const Datum& value, Visit visit) {
  std::vector<const Rope*> waiting;
  if (value.rope != nullptr) waiting.push_back(value.rope);
  while (!waiting.empty()) {
    const Rope* piece = waiting.back();
    waiting.pop_back();
    for (; piece->left != nullptr; piece = piece->left) waiting.push_back(piece->right);
    if (!visit(*piece)) return;
  }
}

std::string shown_text(const Datum& value, std::size_t most) {
  std::string text;
  for_each_piece(value, [&](const Rope& piece) { return (text += piece.text).size() <= most; });
  const bool is_cut = text.size() > most;
  while (is_cut && most > 0 && (text[most] & 0xC0) == 0x80) --most;
  return '"' + printable(with_backslashes(text.substr(0, most), "\"\\")) + (is_cut ? "…\"" : "\"");
}

std::string shown_list(const Datum& value, std::size_t most) {
  std::string text;
  std::size_t count = 0;
  for_each_piece(value, [&](const Rope& piece) {
    for (auto item = piece.items.begin(); item != piece.items.end() && text.size() < most; ++item) {
      const std::string next = shown(*item, most - text.size());
      text += (count++ == 0 ? "" : ", ") + next;
    }
    return text.size() < most;
  });
  return "[" + text + (count < value.length() ? ", …]" : "]");
}

}  // namespace

Datum Datum::empty(Type type) {
  constexpr Kind kinds[] = {Kind::none, Kind::number, Kind::boolean, Kind::text};
  return {type.is_list() ? Kind::list : kinds[static_cast<int>(type.base)]};
}

std::size_t Datum::length() const { return rope != nullptr ? rope->length : 0; }

std::string Datum::text() const {
  std::string all;
  for_each_piece(*this, [&](const Rope& piece) {
    all += piece.text;
    return true;
  });
  return all;
}

std::vector<Datum> Datum::items() const {
  std::vector<Datum> all;
  for_each_piece(*this, [&](const Rope& piece) {
    all.insert(all.end(), piece.items.begin(), piece.items.end());
    return true;
  });
  return all;
}

std::string shown(const Datum& value, std::size_t most) {
  switch (value.kind) {
    case Datum::Kind::number: return std::to_string(value.number);
    case Datum::Kind::boolean: return value.number != 0 ? "true" : "false";
    case Datum::Kind::text: return shown_text(value, most);
    case Datum::Kind::list: return shown_list(value, most);
    default: return "none";
  }
}

void Store::allow_for(std::size_t nodes, std::size_t bytes) {
  allowance_ += std::uint64_t{2000} * nodes + std::uint64_t{50} * bytes;
}

void Store::charge(std::size_t work) {
  if (work > allowance_) throw Failure(msg::too_much_work());
  allowance_ -= work;
}

Datum Store::keep(Datum::Kind kind, Rope rope) {
  if (rope.weight > most_characters) throw Failure(msg::grows_too_large(most_items, most_characters));
  if (rope.length == 0) return {kind};
  charge(sizeof(Rope) + rope.text.size() + rope.items.size() * sizeof(Datum));
  return {.kind = kind, .rope = &ropes_.emplace_back(std::move(rope))};
}

Datum Store::text(std::string utf8) {
  Rope piece{.length = count_characters(utf8), .weight = utf8.size()};
  piece.text = std::move(utf8);
  return keep(Datum::Kind::text, std::move(piece));
}

Datum Store::list(std::vector<Datum> items) {
  std::size_t weight = 0;
  for (auto item = items.begin(); item != items.end() && weight <= most_characters; ++item)
    weight += item_weight + weight_of(*item);
  const std::size_t length = items.size();
  return keep(Datum::Kind::list, {.length = length, .weight = weight, .items = std::move(items)});
}

Datum Store::joined(const Datum& first, const Datum& second) {
  if (first.rope == nullptr || second.rope == nullptr) return first.rope == nullptr ? second : first;
  return keep(first.kind,
              {first.length() + second.length(), weight_of(first) + weight_of(second), first.rope, second.rope});
}

Datum Store::copy(const Datum& value) {
  allowance_ += std::uint64_t{sizeof(Rope)} + value.length() * sizeof(Datum) + weight_of(value);
  if (value.kind == Datum::Kind::text) return text(value.text());
  if (value.kind != Datum::Kind::list) return value;
  std::vector<Datum> items = value.items();
  for (Datum& item : items) item = copy(item);
  return list(std::move(items));
}

std::string Store::text_of(const Datum& value) {
  charge(weight_of(value));
  return value.text();
}

std::vector<Datum> Store::items_of(const Datum& value) {
  charge(value.length());
  return value.items();
}

Datum Store::item_at(const Datum& list, std::size_t index) {
  const Rope* piece = list.rope;
  for (; piece->left != nullptr; charge(1)) {
    const bool is_left = index < piece->left->length;
    if (!is_left) index -= piece->left->length;
    piece = is_left ? piece->left : piece->right;
  }
  return piece->items[index];
}

}  // namespace pgncheck::rules
