#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pgncheck::input {

// A streaming zip reader stops at the central directory, and searches past a member whose header is corrupt. So only
// the record at the very end can tell that the archive was whole and that no member was missed.
class ZipEnding {
 public:
  // To be given every byte of the archive, in order.
  void watch(std::string_view bytes);
  // Throws DamagedInput unless those bytes end as a zip of that many entries does.
  void check(std::uint64_t entries_read) const;
  // Whether a header starts at this offset, which must be among the bytes lately watched.
  bool header_at(std::uint64_t offset) const;

 private:
  bool record_fits(std::size_t at) const;

  std::string tail_;
  std::uint64_t tail_offset_ = 0;
};

}  // namespace pgncheck::input
