#include <sys/resource.h>

#include <csignal>

#include "app/cli/command_line.h"
#include "app/engine/read/thread.h"

int main(int argc, char** argv) try {
  // Passing a limit on file size is then a failed write, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  int status = 0;
  const auto run = [&] { status = static_cast<int>(pgncheck::run_program({argv + 1, argv + argc})); };
  if (rlimit stack{}; getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < pgncheck::parser_stack_size / 2) {
    const pgncheck::ParserThread with_more_stack(run);
    // Signals must reach the thread that waits for them.
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
  } else {
    run();
  }
  return status;
} catch (const std::system_error& error) {
  return static_cast<int>(pgncheck::give_up(error.what()));
}
