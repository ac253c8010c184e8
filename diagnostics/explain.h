#pragma once

#include <string>

#include "diagnostics/catalogue.h"

namespace pgncheck {

// What `pgncheck explain NAME` prints.
std::string explanation(const Entry& about);

// What `pgncheck explain` prints: every name with its summary.
std::string catalogue_index();

// The whole of docs/diagnostics.md.
std::string catalogue_markdown();

}  // namespace pgncheck
