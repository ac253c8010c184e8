// Whether a document is something else than PGN, going by its first bytes.
#pragma once

#include <string>
#include <string_view>

#include "diagnostics/message.h"

namespace pgncheck::input {

// Where the first tag pair or first move is, or npos.
std::size_t find_game(std::string_view text);

// As libmagic names it: "text/html".
std::string media_type(std::string_view bytes);

// "binary data" or "of type text/html", say. Empty if the text may be PGN.
Message foreign_kind(std::string_view text);

}  // namespace pgncheck::input
