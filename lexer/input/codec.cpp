#include "lexer/input/codec.h"

#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>

#include "lexer/input/input.h"
#include "lexer/input/messages.h"

namespace pgncheck::input {
namespace {

void need_memory(bool got_it) {
  if (!got_it) throw ReadError(msg::no_memory_to_unpack());
}

class ZstdCodec final : public Codec {
 public:
  ZstdCodec() {
    need_memory(context_ != nullptr);
    ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  }

  void begin_member(std::string_view head) override { frames_.add(head); }
  bool may_end() const override { return frames_.may_end(); }

  // A call that fails forgets the output that it made. So one call only decodes, and another only hands over.
  Step step(std::string_view input, std::span<char> output) override {
    Step handed_over = call(input.substr(0, 0), output);
    if (handed_over.produced > 0 || handed_over.member_ended || handed_over.is_corrupt) return handed_over;
    return call(input, output.first(0));
  }

 private:
  Step call(std::string_view input, std::span<char> output) {
    ZSTD_inBuffer from = {input.data(), input.size(), 0};
    ZSTD_outBuffer to = {output.data(), output.size(), 0};
    const std::size_t status = ZSTD_decompressStream(context_.get(), &to, &from);
    need_memory(ZSTD_getErrorCode(status) != ZSTD_error_memory_allocation);
    if (ZSTD_isError(status)) return {.is_corrupt = true};
    return {.consumed = from.pos, .produced = to.pos, .member_ended = status == 0};
  }

  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
  ZstdFrames frames_;
};

// zlib, libbz2 and liblzma have streams of one shape, and differ in the names of their calls and statuses.
template <typename Stream, auto Begin, auto Run, auto End, int Fine, int Starved, int Ended, int NoMemory>
class StreamCodec final : public Codec {
 public:
  ~StreamCodec() override { End(&stream_); }

  void begin_member(std::string_view /*head*/) override {
    End(&stream_);
    need_memory(Begin(&stream_) == Fine);
  }

  Step step(std::string_view input, std::span<char> output) override {
    stream_.next_in = reinterpret_cast<decltype(stream_.next_in)>(const_cast<char*>(input.data()));  // only read
    stream_.avail_in = static_cast<unsigned>(input.size());
    stream_.next_out = reinterpret_cast<decltype(stream_.next_out)>(output.data());
    stream_.avail_out = static_cast<unsigned>(output.size());
    const int status = Run(&stream_);
    need_memory(status != NoMemory);
    const bool is_sound = std::ranges::count(std::array{Fine, Starved, Ended}, status) > 0;
    return {.consumed = input.size() - stream_.avail_in,
            .produced = output.size() - stream_.avail_out,
            .member_ended = status == Ended,
            .is_corrupt = !is_sound};
  }

 private:
  Stream stream_ = {};
};

int begin_gzip(z_stream* stream) { return inflateInit2(stream, MAX_WBITS + 16); }  // 16 asks for gzip's header
int run_gzip(z_stream* stream) { return inflate(stream, Z_NO_FLUSH); }
int begin_bzip2(bz_stream* stream) { return BZ2_bzDecompressInit(stream, 0, 0); }
int begin_xz(lzma_stream* stream) { return lzma_stream_decoder(stream, UINT64_MAX, 0); }
int run_xz(lzma_stream* stream) { return lzma_code(stream, LZMA_RUN); }

using GzipCodec = StreamCodec<z_stream, begin_gzip, run_gzip, inflateEnd, Z_OK, Z_BUF_ERROR, Z_STREAM_END, Z_MEM_ERROR>;
using Bzip2Codec = StreamCodec<bz_stream, begin_bzip2, BZ2_bzDecompress, BZ2_bzDecompressEnd, BZ_OK, BZ_OK,
                               BZ_STREAM_END, BZ_MEM_ERROR>;
using XzCodec =
    StreamCodec<lzma_stream, begin_xz, run_xz, lzma_end, LZMA_OK, LZMA_BUF_ERROR, LZMA_STREAM_END, LZMA_MEM_ERROR>;

}  // namespace

std::unique_ptr<Codec> codec_for(std::string_view format) {
  if (format == "zstd") return std::make_unique<ZstdCodec>();
  if (format == "gzip") return std::make_unique<GzipCodec>();
  if (format == "bzip2") return std::make_unique<Bzip2Codec>();
  if (format == "xz") return std::make_unique<XzCodec>();
  return nullptr;
}

}  // namespace pgncheck::input
