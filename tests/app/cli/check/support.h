#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/workspace.h"

namespace pgncheck::test {

using nlohmann::json;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

inline const std::string sound_game = "1. e4 d5 2. exd5 Qxd5 1-0\n";
inline const std::string game_with_error = "1. e4 e5 3. Nc3 Nc6 0-1\n";
inline const std::string game_with_warning = "1. e4 e5 2. 0-0 1/2-1/2\n";

inline std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

inline int occurrences(const std::string& text, std::string_view part) {
  int count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; at += part.size()) ++count;
  return count;
}

inline std::vector<json> json_lines(const std::string& text) {
  std::vector<json> objects;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) objects.push_back(json::parse(line));
  return objects;
}

// One member of each object, as compact JSON.
inline std::string each(const json& objects, const std::string& key) {
  json values = json::array();
  for (const json& object : objects) values.push_back(object.at(key));
  return values.dump();
}

// Runs the program in a folder that holds sound.pgn, error.pgn and warning.pgn.
class CheckTest : public testing::Test, public Workspace {
 public:
  CheckTest() {
    write("sound.pgn", sound_game);
    write("error.pgn", game_with_error);
    write("warning.pgn", game_with_warning);
  }

  Ran check(const std::string& arguments, std::string_view input = "") const {
    return run("pgncheck " + arguments, input);
  }
  json report(const std::string& arguments, std::string_view input = "") const {
    return json::parse(check("--json " + arguments, input).out);
  }

  // All that a terminal is sent.
  std::string on_terminal(const std::string& command) const {
    write("terminal.sh", command);
    return run("TERM=xterm SHELL=/bin/bash script -qec 'bash terminal.sh' /dev/null").out;
  }
};

}  // namespace pgncheck::test
