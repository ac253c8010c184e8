#pragma once

#include "app/cli/shell/settings.h"
#include "app/teach/trace/recorder.h"
#include "lexer/input/input.h"

namespace pgncheck {

struct Traced {
  std::uint64_t games = 0;  // that were met
  std::string trouble;      // why the input was not read to its end
};

// Gives the recorder the one document of `input`, or only its game number `game`.
Traced trace_input(Input& input, const Settings& settings, std::optional<unsigned> game, Recorder& recorder);

}  // namespace pgncheck
