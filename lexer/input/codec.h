// The compression libraries behind one interface. libarchive's own filters (3.6) are as fast, but let damage pass: they
// ignore gzip's checksum, and end without an error at a gzip or bzip2 member whose first bytes are cut or corrupt.
#pragma once

#include <memory>
#include <span>
#include <string_view>

namespace pgncheck::input {

// A compressed file is a row of members (zstd calls them frames), each with its own signature.
class Codec {
 public:
  struct Step {
    std::size_t consumed = 0;
    std::size_t produced = 0;
    bool member_ended = false;
    bool is_corrupt = false;
  };

  Codec() = default;
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  virtual ~Codec() = default;

  virtual void begin_member(std::string_view head) = 0;
  // Produces nothing from empty `input` only if nothing is left to produce. Both sizes fit an unsigned int.
  virtual Step step(std::string_view input, std::span<char> output) = 0;
  // Whether the file can be whole if no member follows.
  virtual bool may_end() const { return true; }
};

// Enough of a file or a member for `format_of` and `begin_member`.
inline constexpr std::size_t signature_size = 8;

// "zstd", "gzip", "bzip2", "xz", "zip", "7z" or empty. Bytes that end inside a signature count as that format.
std::string_view format_of(std::string_view head);

// Whether a file of zstd is whole after these frames. Some hold no data, and pzstd, which Lichess uses, announces each
// frame in such a one before it.
class ZstdFrames {
 public:
  void add(std::string_view head);
  bool may_end() const { return has_data_ && !(is_announcement_ && announcements_ > 1); }

 private:
  bool has_data_ = false;
  bool is_announcement_ = false;
  std::size_t announcements_ = 0;
};

// Null for an archive, or no format.
std::unique_ptr<Codec> codec_for(std::string_view format);

}  // namespace pgncheck::input
