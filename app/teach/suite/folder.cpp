#include "app/teach/suite/folder.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <map>
#include <sstream>

#include "app/engine/files/messages.h"
#include "app/engine/tabulate/json_values.h"
#include "app/teach/suite/messages.h"
#include "lexer/input/input.h"

namespace pgncheck::suite {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view halves[] = {"valid", "invalid"};
constexpr std::string_view generator_name = "pgncheck";

std::string shown_path(const fs::path& path) { return printable(path.string()); }
fs::path answer_path(fs::path game) { return game.replace_extension(".json"); }

std::string contents_of(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw Failure(pgncheck::msg::cannot_read(shown_path(path), system_reason(errno)));
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void store(const fs::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  file << bytes;
  file.close();
  if (!file) throw Failure(pgncheck::msg::cannot_write(shown_path(path), system_reason(errno)));
}

// Without those that file managers and editors hide there.
std::vector<fs::path> files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) files.push_back(entry->path());
  }
  if (error && error != std::errc::no_such_file_or_directory)
    throw Failure(pgncheck::msg::cannot_read(shown_path(folder), system_reason(error.value())));
  std::ranges::sort(files);
  return files;
}

std::string answer_text(const TestCase& file) {
  return json_text({{"schema", 1},
                    {"generator", generator_name},
                    {"valid", file.is_valid},
                    {"captures", file.is_valid ? Json(file.captures) : Json()},
                    {"group", file.group},
                    {"tests", file.tests}}) +
         "\n";
}

Json answer_of(const fs::path& game) { return Json::parse(to_utf8(contents_of(answer_path(game))), nullptr, false); }

bool was_generated(const fs::path& file) {
  if ((file.extension() != ".pgn" && file.extension() != ".json") || !fs::is_regular_file(answer_path(file)))
    return false;
  const Json answer = answer_of(file);
  return answer.is_object() && answer.value("generator", Json()) == Json(generator_name);
}

void read_answer(const fs::path& path, TestCase& file) {
  const Json answer = answer_of(path);
  const auto refuse = [&](const Message& why) {
    throw Failure(pgncheck::msg::cannot_read(shown_path(answer_path(path)), why));
  };
  if (!answer.is_object()) refuse(msg::bad_answer());
  if (answer.value("valid", Json(file.is_valid)) != Json(file.is_valid)) refuse(msg::answer_contradicts());
  for (const auto& [key, words] : {std::pair("group", &file.group), std::pair("tests", &file.tests)}) {
    if (answer.value(key, Json()).is_string()) *words = answer.at(key);
  }
  if (!file.is_valid) return;
  const Json counts = answer.value("captures", Json());
  if (!counts.is_array() ||
      !std::all_of(counts.begin(), counts.end(), [](const Json& one) { return one.is_number_unsigned(); }))
    refuse(msg::bad_answer());
  file.captures = counts.get<Counts>();
}

// The files that must go before these are written.
std::vector<fs::path> outdated_files(const fs::path& folder, const std::map<fs::path, std::string>& wanted,
                                     bool replaces) {
  std::vector<fs::path> outdated;
  for (const std::string_view half : halves) {
    for (const fs::path& file : files_in(folder / half)) {
      const auto same_name = wanted.find(file);
      if (same_name != wanted.end() && fs::is_regular_file(file) && contents_of(file) == same_name->second) continue;
      if (!replaces) throw Failure(msg::folder_is_taken(shown_path(file)));
      if (was_generated(file)) {
        outdated.push_back(file);
      } else if (same_name != wanted.end()) {
        throw Failure(msg::not_generated(shown_path(file)));
      }
    }
  }
  return outdated;
}

}  // namespace

std::size_t write_suite(const fs::path& folder, std::span<const TestCase> cases, bool replaces) try {
  std::map<fs::path, std::string> wanted;
  for (const TestCase& file : cases) {
    wanted[folder / file.name] = file.text;
    wanted[answer_path(folder / file.name)] = answer_text(file);
  }
  std::vector<fs::path> outdated = outdated_files(folder, wanted, replaces);
  // An answer shows that its game was generated. So it is the last to go and the first to come, in case this is cut
  // short.
  std::for_each(outdated.rbegin(), outdated.rend(), [](const fs::path& file) { fs::remove(file); });
  for (const std::string_view half : halves) fs::create_directories(folder / half);
  for (const auto& [path, bytes] : wanted) {
    if (!fs::exists(path)) store(path, bytes);
  }
  std::size_t games = 0;
  for (const std::string_view half : halves)
    games +=
        std::ranges::count_if(files_in(folder / half), [](const fs::path& file) { return file.extension() == ".pgn"; });
  return games - cases.size();
} catch (const fs::filesystem_error& error) {
  throw Failure(pgncheck::msg::cannot_write(shown_path(error.path1()), system_reason(error.code().value())));
}

std::vector<TestCase> read_suite(const fs::path& folder) {
  std::vector<TestCase> cases;
  for (const std::string_view half : halves) {
    for (const fs::path& path : files_in(folder / half)) {
      if (path.extension() != ".pgn") continue;
      TestCase& file = cases.emplace_back(TestCase{.name = std::string(half) + "/" + path.filename().string(),
                                                   .group = std::string(translatable("added files")),
                                                   .tests = to_utf8(path.stem().string()),
                                                   .text = contents_of(path),
                                                   .is_valid = half == halves[0]});
      if (fs::exists(answer_path(path))) {
        read_answer(path, file);
      } else if (file.is_valid) {
        throw Failure(msg::no_answer(shown_path(path), shown_path(answer_path(path))));
      }
    }
  }
  if (cases.empty()) throw Failure(msg::no_suite(shown_path(folder)));
  return cases;
}

}  // namespace pgncheck::suite
