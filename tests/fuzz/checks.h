#pragma once

#include <string_view>

namespace pgncheck::test {

// Takes any bytes through the scanner, the parser, the renderers, fix and fmt, with the options that the last byte
// chooses. Throws std::logic_error if a promise is broken.
void check_promises(std::string_view bytes);

}  // namespace pgncheck::test
