// What WebAssembly asks of the program that runs it. host.js passes each call on, to app/cli/node.
#pragma once

#include <cstddef>

// Each is in bytes, and a call leaves in it how many it has used.
struct HostBuffers {
  const char* input;
  std::size_t input_size;
  char* output;
  std::size_t output_size;
};

extern "C" {

bool host_is_windows();

// Each gives a stream; or 0 if there is no such thing, and -1 if a newer host would have it.
int host_open_converter(const char* from, const char* to);
int host_open_member(const char* format);
// For a converter it gives 0 or a value of errno, as iconv does. For a member 0 if it goes on, 1 at its end and -1 if
// it is corrupt.
int host_run(int stream, HostBuffers* buffers);
void host_close(int stream);
}
