#include "tests/app/cli/lsp/editor.h"

namespace pgncheck::lsp {
namespace {

// A fault is "!". The result must not depend on how the bytes arrive.
Strings frames_of(std::string_view stream) {
  const auto cut = [&](std::size_t step) {
    Framer framer;
    Strings frames;
    for (std::size_t at = 0; at < stream.size(); at += step) {
      framer.feed(stream.substr(at, step));
      while (const auto frame = framer.next()) frames.push_back(frame->fault.empty() ? frame->body : "!");
    }
    return frames;
  };
  for (const std::size_t step : {1, 2, 7}) EXPECT_EQ(cut(step), cut(stream.size())) << step;
  return cut(stream.size());
}

TEST(Framing, CutsMessages) {
  EXPECT_THAT(frames_of(framed("{}") + framed("") + framed("\n[\r\n\"é\"]\n")),
              ElementsAre("{}", "", "\n[\r\n\"é\"]\n"));
}

TEST(Framing, TakesOtherHeadersAnyCaseAndBareLineFeeds) {
  EXPECT_THAT(frames_of("Content-Type: a\r\ncontent-length:2\r\nX: y\r\n\r\n{}\r\nCONTENT-LENGTH: 1\n\n7"),
              ElementsAre("{}", "7"));
}

TEST(Framing, GoesOnAfterABadHeaderWithOneFault) {
  for (const std::string bad :
       {"Content-Length: x\r\n\r\n{}", "Content-Length: -2\r\n\r\n{}", "Content-Length:\r\n\r\n", "X: y\r\n\r\n{}",
        "Content-Length: 99999999999999999999999\r\n\r\n{}", "hello", "one\n\ntwo\n\n",
        "Content-Length: 500\r\n\r\n{\"a\":1}"})
    EXPECT_THAT(frames_of((bad + framed("1")).append(bad + framed("2"))), ElementsAre("!", "1", "!", "2")) << bad;
}

TEST(Framing, GoesOnAfterALengthThatIsTooShort) {
  EXPECT_THAT(frames_of("Content-Length: 2\r\n\r\n[1,2]" + framed("3")), ElementsAre("[1", "!", "3"));
}

TEST(Framing, LeavesAHeaderInAStringAlone) {
  const std::string body = "[\"Content-Length: 5\\r\\n\",\n\"Content-Length: 5\"\n]";
  EXPECT_THAT(frames_of(framed(body)), ElementsAre(body));
}

}  // namespace
}  // namespace pgncheck::lsp
