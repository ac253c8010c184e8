#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "app/engine/tabulate/columns.h"

namespace pgncheck::python {

namespace nb = nanobind;

// Game, and all that it holds.
void bind_values(nb::module_& module);

// The table as one batch. Each part that is handed out keeps it alive until that part is released.
nb::capsule arrow_stream_of(const std::shared_ptr<const Columns>& table);

}  // namespace pgncheck::python
