// Conversion to UTF-8, through iconv.
#pragma once

#include "lexer/input/input.h"

namespace pgncheck::input {

// Converts the document's text from its encoding. Bytes that mean nothing in that become U+FFFD, and DamagedInput is
// thrown for them at the end.
void decode(Document& document, bool keeps_bytes);

// The same for a short piece, without the exception.
std::string decode_leniently(std::string_view bytes, const std::string& encoding);

bool is_utf8(std::string_view bytes);

}  // namespace pgncheck::input
