#pragma once

#include "lexer/input/codec.h"
#include "lexer/input/lookahead.h"

namespace pgncheck::input {

// The contents of all members of a compressed file, joined.
std::unique_ptr<ByteSource> decompress(std::shared_ptr<Lookahead> compressed, std::unique_ptr<Codec> codec);

}  // namespace pgncheck::input
