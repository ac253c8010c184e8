#include "lexer/input/decompressor.h"

#include <utility>

#include "lexer/input/damage.h"

namespace pgncheck::input {
namespace {

class Decompressor final : public ByteSource {
 public:
  Decompressor(std::shared_ptr<Lookahead> compressed, std::unique_ptr<Codec> codec)
      : compressed_(std::move(compressed)), codec_(std::move(codec)) {}

  std::size_t read(char* into, std::size_t capacity) override {
    while (capacity > 0 && (inside_member_ || begin_member())) {
      if (!fault_.empty()) throw_corrupt(codec_->name(), fault_);
      const std::string_view bytes = compressed_->peek(1);
      Codec::Step step = codec_->step(bytes, {into, capacity});
      compressed_->skip(step.consumed);
      inside_member_ = !step.member_ended;
      fault_ = std::move(step.fault);
      if (step.produced > 0) return step.produced;
      if (bytes.empty() && inside_member_ && fault_.empty()) fail_at_end();
    }
    return 0;
  }

 private:
  // False at the proper end of the file.
  bool begin_member() {
    const std::uint64_t offset = compressed_->offset();
    const std::string_view head = compressed_->peek(Codec::head_size);
    if (compression_of(head) == codec_->name()) {
      codec_->begin_member(head, offset);
      inside_member_ = true;
      return true;
    }
    // Writers that work in blocks pad gzip with zeros.
    const bool at_end = head.empty() || (codec_->name() == "gzip" && compressed_->only_padding_follows());
    if (!at_end && head.size() > 1) throw_trailing_bytes(codec_->name(), offset);
    if (!at_end || !codec_->may_end_at(offset)) fail_at_end();
    compressed_->throw_if_failed();
    return false;
  }

  [[noreturn]] void fail_at_end() const {
    compressed_->throw_if_failed();
    throw_cut_short(codec_->name(), compressed_->offset() + compressed_->buffered());
  }

  std::shared_ptr<Lookahead> compressed_;
  std::unique_ptr<Codec> codec_;
  bool inside_member_ = false;
  std::string fault_;
};

}  // namespace

std::unique_ptr<ByteSource> decompress(std::shared_ptr<Lookahead> compressed, std::unique_ptr<Codec> codec) {
  return std::make_unique<Decompressor>(std::move(compressed), std::move(codec));
}

}  // namespace pgncheck::input
