// Conversion to UTF-8, through iconv.
#pragma once

#include "lexer/input/input.h"

namespace pgncheck::input {

// Bytes that mean nothing in `encoding` become U+FFFD, and DamagedInput is thrown for them at the end.
std::unique_ptr<ByteSource> decode(std::unique_ptr<ByteSource> source, const std::string& encoding);

// The same for a short piece, without the exception.
std::string decode_leniently(std::string_view bytes, const std::string& encoding);

bool is_utf8(std::string_view bytes);

}  // namespace pgncheck::input
