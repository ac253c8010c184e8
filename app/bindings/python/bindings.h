#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

namespace pgncheck::python {

namespace nb = nanobind;

// Game, and all that it holds.
void bind_values(nb::module_& module);

}  // namespace pgncheck::python
