#include "app/cli/repl/load.h"

#include <fmt/format.h>

#include <cstdlib>

#include "app/cli/shell/command.h"
#include "lexer/input/input.h"

namespace pgncheck::repl {
namespace {

constexpr std::size_t largest_load = std::size_t{64} << 20;

std::string path_meant(std::string_view path) {
  if (path.size() > 1 && (path.front() == '"' || path.front() == '\'') && path.back() == path.front())
    path = path.substr(1, path.size() - 2);
  const char* const home = std::getenv("HOME");
  if (path.starts_with("~/") && home != nullptr) return home + std::string(path.substr(1));
  return path == "-" ? "./-" : std::string(path);
}

std::string whole_text(ByteSource& source, const std::string& name) {
  std::string text;
  std::string room(std::size_t{64} * 1024, '\0');
  while (const std::size_t count = source.read(room.data(), room.size())) {
    text.append(room, 0, count);
    if (text.size() > largest_load)
      throw UsageError(fmt::format("{} holds more than 64 MiB; check it with 'pgncheck FILE'", name));
  }
  return text;
}

}  // namespace

void load_file(std::string_view path, const std::function<void(const std::string& name, std::string pgn)>& take) {
  const std::string file = path_meant(path);
  std::vector<std::string> faults;
  try {
    Input input(file, {});
    while (const std::optional<Document> document = input.next()) {
      const std::string name = document->member.empty() ? file : file + "/" + document->member;
      if (document->not_text.empty()) {
        take(name, whole_text(*document->text, name));
      } else {
        faults.push_back(fmt::format("{} seems to be {}, not PGN", name, document->not_text.text()));
      }
    }
  } catch (const ReadError& error) {
    faults.push_back(fmt::format("cannot read {}: {}", file, error.what()));
  } catch (const DamagedInput& damage) {
    faults.push_back(fmt::format("cannot read {}: {}", file, damage.what()));
  }
  if (!faults.empty()) throw UsageError(fmt::format("{}", fmt::join(faults, "; ")));
}

}  // namespace pgncheck::repl
