#include "diagnostics/flood.h"

namespace pgncheck {
namespace {

// A number takes seven bits of each byte, and a place is its distance from that of the diagnostic.
struct Packer {
  std::deque<unsigned char>& bytes;
  const char* place;

  void number(std::uint64_t value) const {
    for (; value >= 0x80; value >>= 7) bytes.push_back(static_cast<unsigned char>(value | 0x80));
    bytes.push_back(static_cast<unsigned char>(value));
  }

  void text(const std::string& value) const {
    number(value.size());
    bytes.insert(bytes.end(), value.begin(), value.end());
  }

  void span(Span value) const {
    number(value.begin < place ? 2 * (place - value.begin) - 1 : 2 * (value.begin - place));
    number(value.size());
  }

  void message(const Message& value) const {
    number(reinterpret_cast<std::uintptr_t>(value.id()));
    number(value.arguments().size());
    for (const Message::Argument& argument : value.arguments()) {
      number(argument.index());
      if (const auto* const count = std::get_if<std::int64_t>(&argument)) number(*count);
      if (const auto* const words = std::get_if<std::string>(&argument)) text(*words);
      if (const auto* const inner = std::get_if<Message>(&argument)) message(*inner);
    }
  }
};

struct Unpacker {
  std::deque<unsigned char>::const_iterator next;
  const char* place;

  std::uint64_t number() {
    const std::uint64_t low = *next++;
    return low < 0x80 ? low : (low & 0x7F) | number() << 7;
  }

  std::string text() {
    const auto size = static_cast<std::ptrdiff_t>(number());
    next += size;
    return {next - size, next};
  }

  Span span() {
    const std::uint64_t distance = number();
    const char* const begin = distance % 2 == 1 ? place - (distance + 1) / 2 : place + distance / 2;
    return {begin, begin + number()};
  }

  Message message() {
    const auto* const id = reinterpret_cast<const Template*>(number());  // NOLINT(performance-no-int-to-ptr)
    std::vector<Message::Argument> arguments(static_cast<std::size_t>(number()));
    for (Message::Argument& argument : arguments) {
      const std::uint64_t kind = number();
      if (kind == 0) argument = static_cast<std::int64_t>(number());
      if (kind == 1) argument = text();
      if (kind == 2) argument = message();
    }
    return id == nullptr ? Message() : Message(*id, std::move(arguments));
  }

  Diagnostic diagnostic() {
    Diagnostic made{.code = static_cast<Code>(number()),
                    .severity = static_cast<Severity>(number()),
                    .outside_game = number() != 0,
                    .span = span(),
                    .message = message()};
    for (std::uint64_t count = number(); count > 0; --count) made.notes.push_back({span(), message(), text()});
    for (std::uint64_t count = number(); count > 0; --count) made.fixes.push_back({span(), text(), number() != 0});
    return made;
  }
};

}  // namespace

void Flood::add(const Diagnostic& diagnostic) {
  index_.push_back({diagnostic.span.begin, bytes_.size()});
  const Packer pack{bytes_, diagnostic.span.begin};
  pack.number(static_cast<std::uint64_t>(diagnostic.code));
  pack.number(static_cast<std::uint64_t>(diagnostic.severity));
  pack.number(diagnostic.outside_game ? 1 : 0);
  pack.span(diagnostic.span);
  pack.message(diagnostic.message);
  pack.number(diagnostic.notes.size());
  for (const auto& [span, message, figure] : diagnostic.notes) {
    pack.span(span);
    pack.message(message);
    pack.text(figure);
  }
  pack.number(diagnostic.fixes.size());
  for (const auto& [span, text, certain] : diagnostic.fixes) {
    pack.span(span);
    pack.text(text);
    pack.number(certain ? 1 : 0);
  }
}

void Flood::sort() {
  if (!std::ranges::is_sorted(index_, {}, &Packed::place)) std::ranges::stable_sort(index_, {}, &Packed::place);
}

void Flood::merge(std::span<const Diagnostic> others, const std::function<void(const Diagnostic&)>& take) const {
  auto other = others.begin();
  for (const auto& [place, offset] : index_) {
    while (other != others.end() && other->span.begin <= place) take(*other++);
    take(Unpacker{bytes_.begin() + static_cast<std::ptrdiff_t>(offset), place}.diagnostic());
  }
  while (other != others.end()) take(*other++);
}

}  // namespace pgncheck
