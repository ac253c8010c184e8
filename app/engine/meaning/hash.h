#pragma once

#include <cstdint>
#include <string_view>

#include "lexer/bytes.h"

namespace pgncheck {

// 64 bits on every system, which std::hash does not give.
using Hash = std::uint64_t;

constexpr Hash hash_with(Hash hash, std::uint64_t more) {
  hash = (hash + more + 0x632BE59BD9B4E019) * 0x9E3779B97F4A7C15;
  hash = (hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93;
  return hash ^ (hash >> 32);
}

inline Hash hash_of(std::string_view bytes) {
  Hash hash = bytes.size();
  for (; bytes.size() >= sizeof(Hash); bytes.remove_prefix(sizeof(Hash)))
    hash = hash_with(hash, load<Hash>(bytes.data()));
  Hash rest = 0;
  for (const char byte : bytes) rest = rest << 8 | byte_at(&byte);
  return hash_with(hash, rest);
}

}  // namespace pgncheck
