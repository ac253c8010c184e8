// musl's iconv lacks many encodings, and only reads others. The linker's --wrap sends each call here, and the host
// converts those.

#include <iconv.h>
#include <strings.h>

#include <cerrno>
#include <cstdint>

#include "lexer/input/wasm/host.h"

iconv_t musl_open(const char* to, const char* from) asm("__real_iconv_open");
std::size_t musl_convert(iconv_t own, char** input, std::size_t* input_left, char** output,
                         std::size_t* output_left) asm("__real_iconv");
int musl_close(iconv_t own) asm("__real_iconv_close");

iconv_t open_either(const char* to, const char* from) asm("__wrap_iconv_open");
std::size_t convert_with_either(iconv_t handle, char** input, std::size_t* input_left, char** output,
                                std::size_t* output_left) asm("__wrap_iconv");
int close_either(iconv_t handle) asm("__wrap_iconv_close");

namespace {

struct EitherConverter {
  int of_host;
  iconv_t of_musl;  // if the other is 0
};

bool is_open(iconv_t own) { return reinterpret_cast<std::intptr_t>(own) != -1; }

bool musl_converts(const char* source, const char* target) {
  // musl takes this for Shift JIS, which lacks hundreds of its characters.
  if (::strcasecmp(source, "cp932") == 0) return false;
  iconv_t own = musl_open(target, source);
  return is_open(own) && musl_close(own) == 0;
}

}  // namespace

iconv_t open_either(const char* to, const char* from) {
  // One table must serve both ways, or a character that was read might not be written.
  const int of_host = musl_converts(from, to) && musl_converts(to, from) ? 0 : host_open_converter(from, to);
  if (of_host > 0) return new EitherConverter{of_host, nullptr};
  iconv_t own = musl_open(to, from);
  return is_open(own) ? new EitherConverter{0, own} : own;
}

std::size_t convert_with_either(iconv_t handle, char** input, std::size_t* input_left, char** output,
                                std::size_t* output_left) {
  auto& [of_host, of_musl] = *static_cast<EitherConverter*>(handle);
  if (of_host == 0) return musl_convert(of_musl, input, input_left, output, output_left);
  if (input == nullptr) return 0;
  HostBuffers used = {*input, *input_left, *output, *output_left};
  errno = host_run(of_host, &used);
  *input += used.input_size;
  *input_left -= used.input_size;
  *output += used.output_size;
  *output_left -= used.output_size;
  return errno == 0 ? 0 : SIZE_MAX;
}

int close_either(iconv_t handle) {
  auto [of_host, of_musl] = *static_cast<EitherConverter*>(handle);
  delete static_cast<EitherConverter*>(handle);
  if (of_host == 0) return musl_close(of_musl);
  host_close(of_host);
  return 0;
}
