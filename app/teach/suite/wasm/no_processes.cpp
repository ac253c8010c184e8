// Stands in for process.cpp and keeper.cpp in WebAssembly, which can start no program.

#include "app/teach/suite/messages.h"
#include "app/teach/suite/process.h"
#include "diagnostics/failure.h"

namespace pgncheck::suite {

Processes::~Processes() = default;

// NOLINTBEGIN(readability-convert-member-functions-to-static)
void Processes::start(std::size_t /*id*/, const std::vector<std::string>& /*arguments*/) {
  throw Failure(msg::no_processes_here());
}

std::pair<std::size_t, Run> Processes::next() { throw Failure(msg::no_processes_here()); }
// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace pgncheck::suite
