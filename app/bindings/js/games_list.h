#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/editor/draft.h"
#include "app/engine/tabulate/json_values.h"

namespace pgncheck::js {

// The games of a draft that fit a query. A page shows a few rows of it at a time.
class GamesList {
 public:
  // It must follow any change of the draft.
  void forget() { query_.reset(); }

  // `details` has the `query` and a `count` of rows, which start at the row `first` or else stand around the game
  // `around`. The answer is the typedef Rows of playground/engine.js.
  Json rows(const editor::Draft& draft, const Json& details);

 private:
  void choose(const editor::Analysis& analysis, const std::string& query);

  std::optional<std::string> query_;
  std::vector<std::uint64_t> indexes_;
  std::vector<std::string> remarks_;
  bool is_refused_ = false;
};

}  // namespace pgncheck::js
