#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "app/bindings/shared/game_data.h"
#include "app/engine/files/replacement.h"
#include "app/engine/rewrite/placing.h"

namespace pgncheck {

// Makes one text of the library's games, which reads back as the same games. Throws api::Error if it cannot be written,
// and Refusal for a bad option.
class GameOutput {
 public:
  // Without a path, the caller writes the bytes.
  GameOutput(const std::optional<std::filesystem::path>& path, const api::WriteOptions& how);

  // The bytes that it adds.
  std::string add(const api::Game& game);
  // The file appears only now.
  void finish();

 private:
  std::string start(const GameSource& first);
  std::string bytes_for(const api::Game& game);

  std::unique_ptr<Replacement> file_;
  bool converts_ = false;  // even bytes of unknown encoding
  std::string encoding_;
  std::optional<Placer> placer_;
  std::shared_ptr<const GameOrigin> last_origin_;
  std::uint64_t last_index_ = 0;
};

}  // namespace pgncheck
