#pragma once

// The players of a collection, and which of their names may be one person's.

#include <map>

#include "app/engine/choose/selection.h"
#include "app/engine/files/reader.h"

namespace pgncheck {

// As UTF-8, with single spaces and with each accent written in one way.
std::string listed_name(std::string_view name);

// Counts the players of the chosen games that it is handed.
class PlayerList : public FileHandler {
 public:
  PlayerList(const Selection& selection, ReadListener& listener) : selection_(selection), listener_(listener) {}

  // CSV with the columns old, new, games and similar, by surname. `new` is filled where only one fuller name fits.
  std::string table() const;

 private:
  class Counter;

  void prepare(ParseOptions& options) const override;
  void begin(const Document& /*document*/, const std::string& name) override { name_ = name; }
  std::unique_ptr<WindowHandler> make_window_handler() override;
  void notice(const std::string& name, const Window& window) override { listener_.notice(name, window); }
  void fail(const Message& message) override { listener_.fail(message); }
  const char* find_unknown_byte(const Window& window) const override;
  void note_unknown_byte(const std::string& name, Location where) override { listener_.note_unknown_byte(name, where); }

  const Selection& selection_;
  ReadListener& listener_;
  std::string name_;  // of the document at hand
  std::map<std::string, std::uint64_t> games_by_name_;
};

}  // namespace pgncheck
