#pragma once

// What operators and functions do with values. Each throws Failure where it has no result.

#include <span>

#include "app/teach/rules/datum.h"

namespace pgncheck::rules {

Datum apply(Store& store, Operation operation, std::span<const Datum> operands, Type result);

// sum, max and the like. A value that is none is left out, except by list, first and last.
Datum folded(Store& store, Operation operation, std::vector<Datum> values, Type result);

bool truth_of(const Datum& value);

}  // namespace pgncheck::rules
