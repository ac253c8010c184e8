#include "tests/lexer/input/support.h"

#include <archive.h>
#include <archive_entry.h>
#include <bzlib.h>
#include <gtest/gtest.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

#include <random>

namespace pgncheck::input_test {
namespace {

class Trickle final : public ByteSource {
 public:
  Trickle(std::string bytes, std::size_t piece) : source_(memory_source(std::move(bytes))), piece_(piece) {}

  std::size_t read(char* into, std::size_t capacity) override {
    return source_->read(into, std::min(capacity, piece_));
  }

 private:
  std::unique_ptr<ByteSource> source_;
  std::size_t piece_;
};

std::string archive_of(int format, const std::vector<Member>& members, const std::string& options) {
  std::string bytes;
  archive* writer = archive_write_new();
  archive_write_set_format(writer, format);
  archive_write_set_bytes_per_block(writer, 0);
  archive_write_set_passphrase(writer, "en passant");
  EXPECT_EQ(archive_write_set_options(writer, options.c_str()), ARCHIVE_OK);
  const auto append = [](archive*, void* output, const void* block, std::size_t size) {
    static_cast<std::string*>(output)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_open(writer, &bytes, nullptr, append, nullptr);
  for (const Member& member : members) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, member.name.c_str());
    archive_entry_set_mode(entry, (member.name.ends_with('/') ? AE_IFDIR : AE_IFREG) | 0644);
    if (!member.link.empty()) {
      archive_entry_set_filetype(entry, AE_IFLNK);
      archive_entry_set_symlink(entry, member.link.c_str());
    }
    archive_entry_set_size(entry, static_cast<la_int64_t>(member.text.size()));
    EXPECT_EQ(archive_write_header(writer, entry), ARCHIVE_OK);
    archive_write_data(writer, member.text.data(), member.text.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return bytes;
}

}  // namespace

Reading read_all(Input& input, std::size_t capacity) {
  Reading reading;
  std::string buffer(capacity, '\0');
  while (true) {
    try {
      const std::optional<Document> document = input.next();
      if (!document) return reading;
      reading.documents.push_back(
          {document->member, document->compression, document->encoding, document->not_text.text()});
      if (!document->not_text.empty()) continue;
      while (const std::size_t count = document->text->read(buffer.data(), capacity)) {
        reading.documents.back().text.append(buffer, 0, count);
        reading.text.append(buffer, 0, count);
      }
    } catch (const DamagedInput& damage) {
      reading.damage.emplace_back(damage.what());
    }
  }
}

Reading read_bytes(std::string bytes, InputOptions options, std::size_t piece) {
  Input input(std::make_unique<Trickle>(std::move(bytes), piece), std::move(options));
  return read_all(input, piece);
}

std::string sample_games(std::size_t size, unsigned seed) {
  std::mt19937 random(seed);
  const auto square = [&] {
    return std::string{static_cast<char>('a' + random() % 8), static_cast<char>('1' + random() % 8), ' '};
  };
  std::string text;
  while (text.size() < size) {
    text += "[Round \"" + std::to_string(random()) + "\"]\n\n";
    for (int number = 1; number <= 12; ++number) text += std::to_string(number) + ". " + square() + square();
    text += "1-0\n\n";
  }
  return text;
}

std::string random_bytes(std::size_t size, unsigned seed) {
  std::mt19937 random(seed);
  std::string bytes(size, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random());
  return bytes;
}

std::string zstd_of(const std::string& text) {
  std::string bytes(ZSTD_compressBound(text.size()), '\0');
  ZSTD_CCtx* context = ZSTD_createCCtx();
  ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
  bytes.resize(ZSTD_compress2(context, bytes.data(), bytes.size(), text.data(), text.size()));
  ZSTD_freeCCtx(context);
  return bytes;
}

std::string gzip_of(const std::string& text) {
  z_stream stream = {};
  deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
  std::string bytes(deflateBound(&stream, text.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(text.data());
  stream.avail_in = static_cast<unsigned>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<unsigned>(bytes.size());
  EXPECT_EQ(deflate(&stream, Z_FINISH), Z_STREAM_END);
  bytes.resize(stream.total_out);
  deflateEnd(&stream);
  return bytes;
}

std::string bzip2_of(const std::string& text) {
  auto size = static_cast<unsigned>(text.size() * 2 + 600);
  std::string bytes(size, '\0');
  EXPECT_EQ(BZ2_bzBuffToBuffCompress(bytes.data(), &size, const_cast<char*>(text.data()),
                                     static_cast<unsigned>(text.size()), 1, 0, 0),
            BZ_OK);
  bytes.resize(size);
  return bytes;
}

std::string xz_of(const std::string& text) {
  std::string bytes(lzma_stream_buffer_bound(text.size()), '\0');
  std::size_t size = 0;
  EXPECT_EQ(lzma_easy_buffer_encode(0, LZMA_CHECK_CRC64, nullptr, reinterpret_cast<const uint8_t*>(text.data()),
                                    text.size(), reinterpret_cast<uint8_t*>(bytes.data()), &size, bytes.size()),
            LZMA_OK);
  bytes.resize(size);
  return bytes;
}

std::string seven_zip_of(const std::vector<Member>& members) { return archive_of(ARCHIVE_FORMAT_7ZIP, members, ""); }

std::string zip_of(const std::vector<Member>& members, const std::string& options) {
  return archive_of(ARCHIVE_FORMAT_ZIP, members, options);
}

std::string tar_of(const std::vector<Member>& members) { return archive_of(ARCHIVE_FORMAT_TAR_USTAR, members, ""); }

}  // namespace pgncheck::input_test
