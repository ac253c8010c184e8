// The compression libraries behind one interface.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace pgncheck::input {

// A compressed file is a row of members (zstd calls them frames), each with its own signature.
class Codec {
 public:
  struct Step {
    std::size_t consumed = 0;
    std::size_t produced = 0;
    bool member_ended = false;
    std::string fault;  // why the data is corrupt, if it is
  };

  // Enough of a member's start for `begin_member` and `codec_for`.
  static constexpr std::size_t head_size = 12;

  Codec() = default;
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  virtual ~Codec() = default;

  virtual std::string name() const = 0;
  virtual void begin_member(std::string_view head, std::uint64_t offset) = 0;
  // Produces nothing from empty `input` only if nothing is left to produce.
  virtual Step step(std::string_view input, std::span<char> output) = 0;
  // Whether the file can be whole if it ends between two members, at `offset`.
  virtual bool may_end_at(std::uint64_t /*offset*/) const { return true; }
};

// "zstd", "gzip", "bzip2", "zip" or empty. Bytes that end inside a signature count as that format.
std::string_view compression_of(std::string_view head);

// Null unless `head` starts zstd, gzip or bzip2.
std::unique_ptr<Codec> codec_for(std::string_view head);

}  // namespace pgncheck::input
