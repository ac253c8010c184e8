// Apache Arrow's C stream interface, through which pandas, Polars and DuckDB take columns without a copy. Its
// specification fixes the layout of these structures.

#include <bit>

#include "app/bindings/python/bindings.h"

namespace pgncheck::python {
namespace {

struct ArrowSchema {
  const char* format;
  const char* name;
  const char* metadata;
  std::int64_t flags;
  std::int64_t child_count;
  ArrowSchema** children;
  ArrowSchema* dictionary;
  void (*release)(ArrowSchema*);
  void* owned;
};

struct ArrowArray {
  std::int64_t length;
  std::int64_t null_count;
  std::int64_t offset;
  std::int64_t buffer_count;
  std::int64_t child_count;
  const void** buffers;
  ArrowArray** children;
  ArrowArray* dictionary;
  void (*release)(ArrowArray*);
  void* owned;
};

struct ArrowStream {
  int (*get_schema)(ArrowStream*, ArrowSchema*);
  int (*get_next)(ArrowStream*, ArrowArray*);
  const char* (*get_last_error)(ArrowStream*);
  void (*release)(ArrowStream*);
  void* owned;
};

using SharedColumns = std::shared_ptr<const Columns>;

// What a schema, an array or a stream owns. A consumer may move a child out, and release it later.
template <class Part>
struct Owned {
  SharedColumns table;
  std::array<const void*, 3> buffers{};
  std::vector<Part> children;
  std::vector<Part*> pointers;
  bool has_ended = false;

  static Owned& of(Part* part) { return *static_cast<Owned*>(part->owned); }

  static void release(Part* part) {
    for (Part& child : of(part).children) {
      if (child.release != nullptr) child.release(&child);
    }
    delete &of(part);
    part->release = nullptr;
  }
};

template <class Part>
Part owning(Part part, const SharedColumns& table) {
  part.owned = new Owned<Part>{table};
  part.release = Owned<Part>::release;
  return part;
}

template <class Part>
void add_children(Part& parent, Part (*make)(const SharedColumns&, const Column&)) {
  Owned<Part>& owned = Owned<Part>::of(&parent);
  for (const Column& column : owned.table->columns) owned.children.push_back(make(owned.table, column));
  for (Part& child : owned.children) owned.pointers.push_back(&child);
  parent.child_count = std::ssize(owned.children);
  parent.children = owned.pointers.data();
}

ArrowSchema schema_of(const SharedColumns& table, const Column& column) {
  constexpr const char* formats[] = {"U", "l", "b", "g"};  // by CellKind
  constexpr std::int64_t may_be_null = 2;
  return owning(
      ArrowSchema{.format = formats[static_cast<int>(column.kind)], .name = column.name.c_str(), .flags = may_be_null},
      table);
}

ArrowArray array_with(const SharedColumns& table, std::initializer_list<const void*> buffers) {
  ArrowArray array =
      owning(ArrowArray{.length = static_cast<std::int64_t>(table->rows), .buffer_count = std::ssize(buffers)}, table);
  array.buffers = Owned<ArrowArray>::of(&array).buffers.data();
  std::copy(buffers.begin(), buffers.end(), array.buffers);
  return array;
}

ArrowArray array_of(const SharedColumns& table, const Column& column) {
  const std::array<const void*, 4> values = {column.numbers.data(), column.numbers.data(), column.truths.data(),
                                             column.reals.data()};  // by CellKind
  const void* const cells = values[static_cast<std::size_t>(column.kind)];
  ArrowArray array = column.kind == CellKind::text
                         ? array_with(table, {column.present.data(), cells, column.bytes.data()})
                         : array_with(table, {column.present.data(), cells});
  array.null_count = array.length;
  for (const std::uint8_t bits : column.present) array.null_count -= std::popcount(bits);
  return array;
}

int get_schema(ArrowStream* stream, ArrowSchema* schema) noexcept {
  *schema = owning(ArrowSchema{.format = "+s", .name = ""}, Owned<ArrowStream>::of(stream).table);
  add_children(*schema, schema_of);
  return 0;
}

int get_next(ArrowStream* stream, ArrowArray* batch) noexcept {
  Owned<ArrowStream>& owned = Owned<ArrowStream>::of(stream);
  *batch = {};
  if (std::exchange(owned.has_ended, true) || owned.table->rows == 0) return 0;
  *batch = array_with(owned.table, {nullptr});
  add_children(*batch, array_of);
  return 0;
}

}  // namespace

nb::capsule arrow_stream_of(const std::shared_ptr<const Columns>& table) {
  const ArrowStream made{get_schema, get_next, [](ArrowStream* /*stream*/) -> const char* { return nullptr; }};
  return {new ArrowStream(owning(made, table)), "arrow_array_stream", [](void* pointer) noexcept {
            const std::unique_ptr<ArrowStream> stream(static_cast<ArrowStream*>(pointer));
            if (stream->release != nullptr) stream->release(stream.get());
          }};
}

}  // namespace pgncheck::python
