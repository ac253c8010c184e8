#include "lexer/input/zip_ending.h"

#include "lexer/input/damage.h"
#include "lexer/input/little_endian.h"

namespace pgncheck::input {
namespace {

// The "end of central directory" record. Zip64 puts a locator before it, and may fill its fields with ones.
class ZipEndRecord {
 public:
  static constexpr std::string_view signature = "PK\5\6";
  static constexpr std::size_t fixed_size = 22;
  static constexpr std::string_view locator_signature = "PK\6\7";
  static constexpr std::size_t locator_size = 20;
  static constexpr std::uint64_t too_many_entries = 0xFFFF;

  explicit ZipEndRecord(std::string_view bytes) : bytes_(bytes) {}

  std::uint64_t entries() const { return field(10, 2); }
  std::uint64_t directory_end() const { return field(16, 4) + field(12, 4); }
  std::uint64_t size() const { return fixed_size + field(20, 2); }

 private:
  std::uint64_t field(std::size_t at, std::size_t size) const { return little_endian(bytes_.substr(at, size)); }

  std::string_view bytes_;
};

}  // namespace

void ZipEnding::watch(std::string_view bytes) {
  // Room for the longest archive comment, and as much again of padding.
  constexpr std::size_t kept = std::size_t{128} << 10;
  tail_ += bytes;
  if (tail_.size() < 4 * kept) return;
  tail_offset_ += tail_.size() - kept;
  tail_.erase(0, tail_.size() - kept);
}

bool ZipEnding::header_at(std::uint64_t offset) const {
  return offset >= tail_offset_ && offset - tail_offset_ < tail_.size() &&
         tail_.compare(offset - tail_offset_, 2, "PK") == 0;
}

// The signature alone could belong to a zip that is stored inside this one.
bool ZipEnding::record_fits(std::size_t at) const {
  const std::string_view tail = tail_;
  if (tail.size() - at < ZipEndRecord::fixed_size) return false;
  const ZipEndRecord record(tail.substr(at));
  if (tail.size() - at < record.size()) return false;
  return record.directory_end() == tail_offset_ + at ||
         (at >= ZipEndRecord::locator_size &&
          tail.substr(at - ZipEndRecord::locator_size).starts_with(ZipEndRecord::locator_signature));
}

void ZipEnding::check(std::uint64_t entries_read) const {
  std::size_t at = tail_.find(ZipEndRecord::signature);
  while (at != std::string::npos && !record_fits(at)) at = tail_.find(ZipEndRecord::signature, at + 1);
  if (at == std::string::npos) {
    throw DamagedInput("the zip archive is cut short or corrupt: its " + std::to_string(tail_offset_ + tail_.size()) +
                       " bytes do not end with a whole list of its members");
  }
  const ZipEndRecord record(std::string_view(tail_).substr(at));
  const std::size_t end = at + record.size();
  if (tail_.find_first_not_of('\0', end) != std::string::npos) throw_trailing_bytes("zip", tail_offset_ + end);
  // Without Zip64, some writers let the count wrap round.
  if (record.entries() != ZipEndRecord::too_many_entries && record.entries() != entries_read % 0x10000) {
    throw_corrupt("zip", "members listed: " + std::to_string(record.entries()) +
                             ", members found: " + std::to_string(entries_read));
  }
}

}  // namespace pgncheck::input
