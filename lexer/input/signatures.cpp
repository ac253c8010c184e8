#include "lexer/input/codec.h"

namespace pgncheck::input {
namespace {

using namespace std::string_view_literals;

bool starts_signature(std::string_view head, std::string_view signature) {
  return head.starts_with(signature) || (!head.empty() && signature.starts_with(head));
}

bool starts_skippable_frame(std::string_view head) {
  return !head.empty() && (head[0] & 0xF0) == 0x50 && starts_signature(head.substr(1), "\x2A\x4D\x18");
}

}  // namespace

void ZstdFrames::add(std::string_view head) {
  is_announcement_ = head.starts_with("\x50\x2A\x4D\x18\x04\0\0\0"sv);
  announcements_ += is_announcement_ ? 1 : 0;
  has_data_ |= !starts_skippable_frame(head);
}

std::string_view format_of(std::string_view head) {
  if (starts_signature(head, "\x1F\x8B")) return "gzip";
  if (head.size() < 2) return {};  // the other signatures start with a printable character
  if (starts_signature(head, "\x28\xB5\x2F\xFD") || starts_skippable_frame(head)) return "zstd";
  if (starts_signature(head, "BZh") && (head.size() < 4 || (head[3] >= '1' && head[3] <= '9'))) return "bzip2";
  if (starts_signature(head, "\3757zXZ\0"sv)) return "xz";
  if (starts_signature(head, "7z\xBC\xAF\x27\x1C")) return "7z";
  // A member, the end of an empty archive, or a mark that a splitting writer leaves.
  for (const std::string_view signature : {"PK\3\4", "PK\5\6", "PK\7\10", "PK00PK\3\4"}) {
    if (starts_signature(head, signature)) return "zip";
  }
  return {};
}

}  // namespace pgncheck::input
