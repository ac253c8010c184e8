#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "app/bindings/python/live_game.h"
#include "app/engine/tabulate/columns.h"

namespace pgncheck::python {

namespace nb = nanobind;

// Each is a class of its own in Python.
struct LiveGame : GamePart {};
struct LiveMove : GamePart {};
struct LiveVariation : GamePart {};

// Diagnostics, captures and drawings, which never change.
void bind_values(nb::module_& module);
// Game, Move and Variation, and how they are edited.
void bind_games(nb::module_& module);
// The readers of games and of tables.
void bind_reading(nb::module_& module);

// The table as one batch. Each part that is handed out keeps it alive until that part is released.
nb::capsule arrow_stream_of(const std::shared_ptr<const Columns>& table);

inline std::string_view view_of(const nb::bytes& text) { return {text.c_str(), text.size()}; }
inline nb::bytes bytes_of(const std::string& text) { return nb::bytes(text.data(), text.size()); }

}  // namespace pgncheck::python
