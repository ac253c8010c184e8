#include "lexer/input/decompressor.h"

#include <climits>
#include <utility>

#include "lexer/input/codec.h"
#include "lexer/input/messages.h"

namespace pgncheck::input {
namespace {

class Decompressor final : public ByteSource {
 public:
  Decompressor(std::shared_ptr<Lookahead> compressed, std::string_view format, std::unique_ptr<Codec> codec)
      : compressed_(std::move(compressed)), format_(format), codec_(std::move(codec)) {}

  std::size_t read(char* into, std::size_t capacity) override {
    while (inside_member_ || begin_member()) {
      if (is_corrupt_) throw DamagedInput(msg::archive_corrupt(format_));
      const std::string_view bytes = compressed_->peek(1);
      const Codec::Step step = codec_->step(bytes, {into, std::min<std::size_t>(capacity, UINT_MAX)});
      compressed_->skip(step.consumed);
      inside_member_ = !step.member_ended;
      is_corrupt_ = step.is_corrupt;
      if (step.produced > 0) return step.produced;
      if (bytes.empty() && inside_member_ && !is_corrupt_) fail_at_end();
    }
    return 0;
  }

  void interrupt() override { compressed_->interrupt(); }

 private:
  // False at the proper end of the file.
  bool begin_member() {
    const std::uint64_t end = compressed_->offset();
    // Writers that work in blocks pad these two with zeros.
    while ((format_ == "gzip" || format_ == "xz") && compressed_->peek(1).starts_with('\0')) compressed_->skip(1);
    const std::string_view head = compressed_->peek(signature_size);
    inside_member_ = format_of(head) == format_;
    if (inside_member_) {
      codec_->begin_member(head);
      return true;
    }
    if (!head.empty() && compressed_->offset() + head.size() > end + 1)
      throw DamagedInput(msg::data_after_compressed(format_, end));
    if (!head.empty() || !codec_->may_end()) fail_at_end();
    compressed_->throw_if_failed();
    return false;
  }

  [[noreturn]] void fail_at_end() const {
    compressed_->throw_if_failed();
    throw DamagedInput(msg::archive_cut_short(compressed_->fetched(), format_));
  }

  std::shared_ptr<Lookahead> compressed_;
  std::string format_;
  std::unique_ptr<Codec> codec_;
  bool inside_member_ = false;
  bool is_corrupt_ = false;
};

}  // namespace

// A download is sometimes compressed twice. The limit is for a file that unpacks to itself.
std::shared_ptr<Lookahead> without_compression(std::shared_ptr<Lookahead> bytes) {
  constexpr int most_layers = 4;
  for (int layer = 0; layer < most_layers; ++layer) {
    const std::string_view format = format_of(bytes->peek(signature_size));
    std::unique_ptr<Codec> codec = codec_for(format);
    if (!codec) break;
    bytes = std::make_shared<Lookahead>(std::make_shared<Decompressor>(bytes, format, std::move(codec)));
  }
  return bytes;
}

}  // namespace pgncheck::input
