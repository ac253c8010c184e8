#pragma once

#include "app/cli/write/collection.h"
#include "app/cli/write/replacement.h"

namespace pgncheck {

// The file of the games that are set aside.
class Rejects {
 public:
  // Throws UsageError if `path` is one of the `inputs`, or standard output.
  Rejects(const std::string& path, const std::vector<std::string>& inputs, const Reading& reading,
          std::string_view option = "--rejects");

  // Starts with what the file holds now.
  void keep_contents(const std::string& encoding);

  void begin_document(const std::string& encoding);
  void pass(const Section& section) { games_.pass(section); }
  Collection::Added add(const Section& section, const std::optional<std::string>& bytes);
  // The document's other games have reached their destination.
  void end_document() { has_loose_games_ = false; }

  // Throws WriteError also if it has games from a document that did not end, since they are still in their file.
  void commit();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
  Reading reading_;
  Collection games_;
  Replacement file_;
  bool has_loose_games_ = false;
  bool is_spoiled_ = false;
  bool is_as_it_was_ = false;
};

}  // namespace pgncheck
