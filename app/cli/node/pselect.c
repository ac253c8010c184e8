#include <sys/select.h>

// emscripten's own always fails. The program waits only for an answer on standard input, and the read that follows
// waits as well.
int pselect(int count, fd_set* input, fd_set* output, fd_set* errors, const struct timespec* time,
            const sigset_t* held) {
  return 1;
}
