#pragma once

#include "app/engine/choose/selection.h"
#include "app/engine/copies/copies.h"
#include "app/engine/files/reader.h"

namespace pgncheck {

// The first of the two readings of --unique. It says nothing, since the second meets the same faults.
class CopySearch : public FileHandler {
 public:
  explicit CopySearch(const Selection& selection) : selection_(selection) {}

  Copies& copies() { return copies_; }
  const Copies& copies() const { return copies_; }

  struct Searched {
    std::string name;  // printable
    std::size_t games_so_far;
  };
  const std::vector<Searched>& documents() const { return documents_; }

 private:
  class Collector;

  void prepare(ParseOptions& options) const override;
  void begin(const Document& document, const std::string& name) override;
  std::unique_ptr<WindowHandler> make_window_handler() override;
  void end() override { documents_.back().games_so_far = copies_.games(); }
  void notice(const std::string& /*name*/, const Window& /*window*/) override {}
  void fail(const Message& /*message*/) override {}

  const Selection& selection_;
  Copies copies_;
  std::vector<Searched> documents_;
};

}  // namespace pgncheck
