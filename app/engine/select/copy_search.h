#pragma once

#include <filesystem>
#include <map>

#include "app/engine/choose/selection.h"
#include "app/engine/copies/copies.h"
#include "app/engine/files/reader.h"

namespace pgncheck {

// Finds the copies among the chosen games in a first reading, which says nothing, and gives them during a second.
// Throws Failure if the two readings differ.
class CopySearch final : private FileHandler {
 public:
  // A pipe is copied to a temporary file, still packed if it was.
  CopySearch(const Sources& sources, const Selection& selection, Spool::Room room);

  // The same sources, which can now be read twice.
  const Sources& sources() const { return sources_; }
  // It says now and then how many of the games have been compared.
  void run(const std::function<void(std::size_t done, std::size_t games)>& tell);

  // For each document of the second reading, and each chosen game.
  void begin_again(const std::string& name);
  std::optional<Copies::Original> next_original();
  void end_again();
  void require_unchanged_files() const;

  Message explain(std::uint64_t index, const Copies::Original& original) const;

 private:
  class Collector;

  struct Searched {
    std::string name;  // printable
    std::size_t games_so_far;
  };
  using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

  static Stamp stamp_of(const std::string& path);

  void prepare(ParseOptions& options) const override { selection_.prepare(options); }
  void begin(const Document& /*document*/, const std::string& name) override {
    documents_.push_back({printable(name)});
  }
  std::unique_ptr<WindowHandler> make_window_handler() override;
  void end() override { documents_.back().games_so_far = copies_.games(); }
  void notice(const std::string& /*name*/, const Window& /*window*/) override {}
  void fail(const Message& /*message*/) override {}

  const Selection& selection_;
  Sources sources_;
  std::map<std::string, std::shared_ptr<input::FileSource>> streams_;
  std::map<std::string, Stamp> stamps_;
  ParseOptions options_;  // of the file at hand
  Copies copies_;
  std::vector<Searched> documents_;
  std::size_t documents_again_ = 0;
  std::size_t games_again_ = 0;
};

}  // namespace pgncheck
