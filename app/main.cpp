#include <csignal>

#include "app/command_line.h"

int main(int argc, char** argv) {
  // Passing a limit on file size is then a failed write, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  return static_cast<int>(pgncheck::run_program({argv + 1, argv + argc}));
}
