#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <future>
#include <thread>

#include "tests/lexer/input/support.h"

namespace pgncheck::input_test {
namespace {

using namespace std::string_literals;
using namespace testing;

class SourceFiles : public Test {
 protected:
  SourceFiles() { std::filesystem::create_directories(folder); }
  ~SourceFiles() override { std::filesystem::remove_all(folder); }

  std::string file(const std::string& name, const std::string& bytes) const {
    std::ofstream(folder / name, std::ios::binary) << bytes;
    return folder / name;
  }

  const std::filesystem::path folder = TempDir() + "pgncheck-input-" + std::to_string(::getpid());
};

// Stands in for standard input while it lives.
class StandardInputPipe {
 public:
  StandardInputPipe() {
    int ends[2] = {};
    EXPECT_EQ(::pipe(ends), 0);
    ::dup2(ends[0], STDIN_FILENO);
    ::close(ends[0]);
    writing_end_ = ends[1];
  }
  ~StandardInputPipe() {
    close();
    ::dup2(saved_, STDIN_FILENO);
    ::close(saved_);
  }

  void write(std::string_view bytes) const {
    EXPECT_EQ(::write(writing_end_, bytes.data(), bytes.size()), static_cast<ssize_t>(bytes.size()));
  }
  void close() {
    if (writing_end_ >= 0) ::close(std::exchange(writing_end_, -1));
  }

 private:
  int saved_ = ::dup(STDIN_FILENO);
  int writing_end_ = -1;
};

class FailingDisk final : public ByteSource {
 public:
  explicit FailingDisk(std::string bytes) : source_(memory_source(std::move(bytes))) {}

  std::size_t read(char* into, std::size_t capacity) override {
    if (const std::size_t count = source_->read(into, capacity)) return count;
    throw ReadError(system_reason(EIO));
  }

 private:
  std::unique_ptr<ByteSource> source_;
};

TEST_F(SourceFiles, CountRawBytes) {
  const std::string text = sample_games(300'000);
  for (const std::string& bytes : {text, zstd_of(text), zip_of({{"a.pgn", text}})}) {
    Input input(file("games", bytes), {});
    EXPECT_EQ(input.bytes_read(), 0U);
    EXPECT_TRUE(read_all(input).text == text);
    EXPECT_EQ(input.bytes_read(), bytes.size());
  }
}

TEST_F(SourceFiles, ThatCannotBeReadGiveThePlainReason) {
  Input missing(folder / "missing.pgn", {});
  EXPECT_THAT([&] { missing.next(); }, ThrowsMessage<ReadError>(StrEq("No such file or directory")));
  EXPECT_FALSE(missing.next());
  EXPECT_THAT([&] { Input(folder, {}).next(); }, ThrowsMessage<ReadError>(StrEq("Is a directory")));
}

TEST_F(SourceFiles, ThatAreEmptyAreDamagedOnlyIfNamedAsArchives) {
  Input plain(file("a.pgn", ""), {});
  EXPECT_THAT(read_all(plain).damage, IsEmpty());
  Input archive(file("a.pgn.zst", ""), {});
  EXPECT_THAT(read_all(archive).damage, ElementsAre(HasSubstr("cut short")));
}

TEST(Source, AFailingDiskIsNotBlamedOnTheArchive) {
  const std::string text = sample_games(50'000);
  for (const std::string& bytes : {text, encode(text, "UTF-16LE"), gzip_of(text), zip_of({{"a.pgn", text}})}) {
    for (const std::size_t size : {bytes.size() / 2, bytes.size()}) {
      Input input(std::make_unique<FailingDisk>(bytes.substr(0, size)), {.decompress_ahead = true});
      EXPECT_THROW(read_all(input), ReadError);
    }
  }
}

TEST(Source, StandardInputMayBeANonBlockingPipe) {
  const std::string text = sample_games(2000);
  StandardInputPipe pipe;
  ::fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
  const auto writer = std::async(std::launch::async, [&] {
    for (const char byte : zstd_of(text)) pipe.write({&byte, 1});
    pipe.close();
  });
  Input input("-", {});
  EXPECT_EQ(read_all(input).text, text);
}

std::string many_frames(const std::string& text, int count) {
  const std::string frame = zstd_of(text);
  std::string bytes;
  while (count-- > 0) bytes += frame;
  return bytes;
}

TEST(ReadingAhead, KeepsTheOrderRoundTheRingWhileProgressIsWatched) {
  const std::string text = sample_games(100'001);
  const std::string bytes = many_frames(text, 100);
  Input input(memory_source(bytes), {.decompress_ahead = true});
  std::atomic<bool> is_read = false;
  const auto watcher = std::async(std::launch::async, [&] {
    while (!is_read && input.bytes_read() < bytes.size()) std::this_thread::yield();
  });
  const Reading reading = read_all(input, 70'001);
  is_read = true;
  ASSERT_EQ(reading.text.size(), text.size() * 100);
  for (std::size_t at = 0; at < reading.text.size(); at += text.size()) {
    ASSERT_EQ(reading.text.compare(at, text.size(), text), 0);
  }
}

TEST(ReadingAhead, IsBoundedAndCanBeAbandoned) {
  const std::string bytes = many_frames(sample_games(100'000), 200);
  for (const int reads : {0, 1, 20}) {
    Input input(memory_source(bytes), {.decompress_ahead = true});
    std::optional<Document> document = input.next();
    std::string buffer(65536, '\0');
    for (int done = 0; done < reads; ++done) EXPECT_GT(document->text->read(buffer.data(), buffer.size()), 0U);
    document.reset();
    EXPECT_LT(input.bytes_read(), bytes.size() / 2);
  }
}

TEST(ReadingAhead, CanBeAbandonedWhileThePipeIsSilent) {
  const StandardInputPipe pipe;
  pipe.write(gzip_of(sample_games(60'000)));
  const std::optional<Document> document = Input("-", {.decompress_ahead = true}).next();
  EXPECT_EQ(document->compression, "gzip");
}

}  // namespace
}  // namespace pgncheck::input_test
