#pragma once

// Apache Arrow's C stream interface, through which pandas, Polars and DuckDB take columns without a copy. Its
// specification fixes the layout of these structures.

#include "app/engine/tabulate/columns.h"

namespace pgncheck::python {

struct ArrowSchema;
struct ArrowArray;

struct ArrowStream {
  int (*get_schema)(ArrowStream*, ArrowSchema*);
  int (*get_next)(ArrowStream*, ArrowArray*);
  const char* (*get_last_error)(ArrowStream*);
  void (*release)(ArrowStream*);
  void* owned;
};

// One batch. Each part that is handed out keeps the table alive until it is released.
ArrowStream arrow_stream_of(const std::shared_ptr<const Columns>& table);

}  // namespace pgncheck::python
