// Conversion to UTF-8, through iconv.
#pragma once

#include "lexer/input/input.h"

namespace pgncheck::input {

// What its byte order mark says, if it has one. Empty for UTF-8.
std::optional<std::string_view> marked_encoding(std::string_view head);

// The encoding to convert from, with its byte order spelled out, or empty to leave the bytes alone. `named` is what the
// user asked for, if anything.
std::string choose_encoding(std::string_view head, const std::string& named);

// Converts the document's text from its encoding. Bytes that mean nothing in that become U+FFFD, and DamagedInput is
// thrown for them at the end.
void decode(Document& document, bool keeps_bytes);

// The same for a short piece, without the exception.
std::string decode_leniently(std::string_view bytes, const std::string& encoding);

}  // namespace pgncheck::input
