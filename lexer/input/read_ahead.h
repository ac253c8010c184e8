#pragma once

#include "lexer/input/input.h"

namespace pgncheck::input {

// Reads `source` on a thread of its own, up to 4 MiB ahead. If it is destroyed before the end, it interrupts `origin`,
// the file or pipe on which `source` may be waiting.
std::unique_ptr<ByteSource> read_ahead(std::shared_ptr<ByteSource> source, std::shared_ptr<ByteSource> origin);

}  // namespace pgncheck::input
