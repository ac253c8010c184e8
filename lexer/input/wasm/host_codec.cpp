// WebAssembly has no library for compression. This takes the place of codec.cpp, and asks the host.

#include <string>

#include "lexer/input/codec.h"
#include "lexer/input/input.h"
#include "lexer/input/messages.h"
#include "lexer/input/wasm/host.h"

namespace pgncheck::input {
namespace {

class HostCodec final : public Codec {
 public:
  explicit HostCodec(std::string_view format) : format_(format), member_(host_open_member(format_.c_str())) {
    if (member_ == 0) throw ReadError(msg::archives_are_native(format));
    if (member_ < 0) throw ReadError(msg::archive_needs_newer_node(format));
  }
  ~HostCodec() override { host_close(member_); }

  void begin_member(std::string_view head) override {
    host_close(member_);
    member_ = host_open_member(format_.c_str());
    frames_.add(head);
  }

  bool may_end() const override { return frames_.may_end(); }

  Step step(std::string_view input, std::span<char> output) override {
    HostBuffers used = {input.data(), input.size(), output.data(), output.size()};
    const int status = host_run(member_, &used);
    return {used.input_size, used.output_size, status > 0, status < 0};
  }

 private:
  std::string format_;
  int member_;
  ZstdFrames frames_;
};

}  // namespace

std::unique_ptr<Codec> codec_for(std::string_view format) {
  return format.empty() ? nullptr : std::make_unique<HostCodec>(format);
}

}  // namespace pgncheck::input
