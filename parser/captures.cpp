#include "parser/captures.h"

#include "diagnostics/decimal.h"
#include "diagnostics/unicode.h"
#include "lexer/bytes.h"

namespace pgncheck {

// Copying eight bytes and keeping some is quicker than copying a few. The text has padding after its end.
char* write_capture_move(char* out, const Capture& capture) {
  const auto bytes = load<std::uint64_t>(capture.move.begin);
  if (capture.move.size() <= sizeof bytes && (bytes & 0x8080808080808080) == 0 && !capture.may_have_blanks) {
    std::memcpy(out, &bytes, sizeof bytes);
    out += capture.move.size();
  } else {
    const std::string text = to_utf8(capture.move.text());
    out = std::remove_copy_if(text.begin(), text.end(), out, is_blank);
  }
  *out = capture.check_sign;
  return out + (capture.check_sign != 0 ? 1 : 0);
}

char* write_capture_text(char* out, std::span<const Capture> captures) {
  Place open;
  const auto close_up_to = [&](const Place& place) {
    if (open.comment != nullptr && open.comment != place.comment) *out++ = '}';
    if (open.variation != nullptr && open.variation != place.variation) *out++ = ')';
  };
  for (const Capture& capture : captures) {
    close_up_to(capture.place);
    if (&capture != captures.data()) out = std::copy_n(", ", 2, out);
    if (capture.place.variation != nullptr && capture.place.variation != open.variation) *out++ = '(';
    if (capture.place.comment != nullptr && capture.place.comment != open.comment) *out++ = '{';
    open = capture.place;
    if (capture.ply) {
      out = write_decimal(out, capture.ply->number());
      std::copy_n("....", 4, out);
      out += 1 + 2 * static_cast<int>(capture.ply->side());
      *out++ = ' ';
    }
    out = write_capture_move(out, capture);
  }
  close_up_to({});
  return out;
}

std::string capture_text(std::span<const Capture> captures) {
  std::string text(captures.size() * room_for_capture, '\0');
  text.resize(write_capture_text(text.data(), captures) - text.data());
  return text;
}

}  // namespace pgncheck
