#include "lexer/input/codec.h"

#include <bzlib.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <limits>

#include "lexer/input/input.h"
#include "lexer/input/little_endian.h"

namespace pgncheck::input {
namespace {

using namespace std::string_view_literals;

[[noreturn]] void throw_out_of_memory() { throw ReadError("there is not enough memory to decompress it"); }

// zlib and libbz2 count in unsigned int.
unsigned clamped_size(std::size_t size) {
  return static_cast<unsigned>(std::min<std::size_t>(size, std::numeric_limits<unsigned>::max()));
}

bool starts_signature(std::string_view head, std::string_view signature) {
  return head.starts_with(signature) || (!head.empty() && signature.starts_with(head));
}

bool starts_skippable_frame(std::string_view head) {
  return !head.empty() && (head[0] & 0xF0) == 0x50 && starts_signature(head.substr(1), "\x2A\x4D\x18");
}

class ZstdCodec final : public Codec {
 public:
  ZstdCodec() {
    if (!context_) throw_out_of_memory();
    ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  }

  std::string name() const override { return "zstd"; }

  void begin_member(std::string_view head, std::uint64_t offset) override {
    has_data_frame_ |= !starts_skippable_frame(head);
    // pzstd, which Lichess uses, announces the size of each frame in a skippable one before it.
    if (head.size() >= head_size && head.starts_with("\x50\x2A\x4D\x18\x04\0\0\0"sv)) {
      announces_sizes_ |= offset > 0 && offset == announced_end_;
      announced_end_ = offset + head_size + little_endian(head.substr(8, 4));
    }
  }

  // A call that fails forgets the output that it made. So one call only decodes, and another only hands over.
  Step step(std::string_view input, std::span<char> output) override {
    Step handed_over = call(input.substr(0, 0), output);
    if (handed_over.produced > 0 || handed_over.member_ended || !handed_over.fault.empty()) return handed_over;
    return call(input, output.first(0));
  }

  bool may_end_at(std::uint64_t offset) const override {
    return has_data_frame_ && !(announces_sizes_ && offset < announced_end_);
  }

 private:
  Step call(std::string_view input, std::span<char> output) {
    ZSTD_inBuffer from = {input.data(), input.size(), 0};
    ZSTD_outBuffer to = {output.data(), output.size(), 0};
    const std::size_t status = ZSTD_decompressStream(context_.get(), &to, &from);
    if (ZSTD_getErrorCode(status) == ZSTD_error_memory_allocation) throw_out_of_memory();
    if (ZSTD_isError(status)) return {.fault = ZSTD_getErrorName(status)};
    return {.consumed = from.pos, .produced = to.pos, .member_ended = status == 0};
  }

  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
  bool has_data_frame_ = false;
  bool announces_sizes_ = false;
  std::uint64_t announced_end_ = 0;
};

class GzipCodec final : public Codec {
 public:
  GzipCodec() {
    constexpr int with_gzip_header = 16;
    if (inflateInit2(&stream_, MAX_WBITS + with_gzip_header) != Z_OK) throw_out_of_memory();
  }
  ~GzipCodec() override { inflateEnd(&stream_); }

  std::string name() const override { return "gzip"; }

  void begin_member(std::string_view /*head*/, std::uint64_t /*offset*/) override { inflateReset(&stream_); }

  Step step(std::string_view input, std::span<char> output) override {
    stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream_.avail_in = clamped_size(input.size());
    stream_.next_out = reinterpret_cast<Bytef*>(output.data());
    stream_.avail_out = clamped_size(output.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw_out_of_memory();
    Step done = {.consumed = clamped_size(input.size()) - stream_.avail_in,
                 .produced = clamped_size(output.size()) - stream_.avail_out,
                 .member_ended = status == Z_STREAM_END};
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
      done.fault = stream_.msg ? stream_.msg : zError(status);
    }
    return done;
  }

 private:
  z_stream stream_ = {};
};

class Bzip2Codec final : public Codec {
 public:
  ~Bzip2Codec() override { BZ2_bzDecompressEnd(&stream_); }

  std::string name() const override { return "bzip2"; }

  void begin_member(std::string_view /*head*/, std::uint64_t /*offset*/) override {
    BZ2_bzDecompressEnd(&stream_);
    if (BZ2_bzDecompressInit(&stream_, 0, 0) != BZ_OK) throw_out_of_memory();
  }

  Step step(std::string_view input, std::span<char> output) override {
    stream_.next_in = const_cast<char*>(input.data());  // libbz2 only reads it
    stream_.avail_in = clamped_size(input.size());
    stream_.next_out = output.data();
    stream_.avail_out = clamped_size(output.size());
    const int status = BZ2_bzDecompress(&stream_);
    if (status == BZ_MEM_ERROR) throw_out_of_memory();
    return {.consumed = clamped_size(input.size()) - stream_.avail_in,
            .produced = clamped_size(output.size()) - stream_.avail_out,
            .member_ended = status == BZ_STREAM_END,
            .fault = status == BZ_OK || status == BZ_STREAM_END ? "" : "a block fails its integrity check"};
  }

 private:
  bz_stream stream_ = {};
};

}  // namespace

std::string_view compression_of(std::string_view head) {
  if (starts_signature(head, "\x1F\x8B")) return "gzip";
  if (head.size() < 2) return {};  // the other signatures start with a printable character
  if (starts_signature(head, "\x28\xB5\x2F\xFD") || starts_skippable_frame(head)) return "zstd";
  if (starts_signature(head, "BZh") && (head.size() < 4 || (head[3] >= '1' && head[3] <= '9'))) return "bzip2";
  // A member, the end of an empty archive, or a mark that a splitting writer leaves.
  for (const std::string_view signature : {"PK\3\4", "PK\5\6", "PK\7\10", "PK00PK\3\4"}) {
    if (starts_signature(head, signature)) return "zip";
  }
  return {};
}

std::unique_ptr<Codec> codec_for(std::string_view head) {
  const std::string_view name = compression_of(head);
  if (name == "zstd") return std::make_unique<ZstdCodec>();
  if (name == "gzip") return std::make_unique<GzipCodec>();
  if (name == "bzip2") return std::make_unique<Bzip2Codec>();
  return nullptr;
}

}  // namespace pgncheck::input
