#pragma once

#include "app/engine/files/output_text.h"
#include "app/engine/files/replacement.h"

namespace pgncheck {

// The file of the games that are taken out of some sources: rejects, or copies. It has their encoding if it will be
// read in that, and otherwise UTF-8. A failure is a WriteError, or a Refusal if what it holds cannot be kept.
class SetAside {
 public:
  // If it `adds`, it starts with what the file holds now. The file must be among the Outputs of `find_files`.
  SetAside(std::string path, const Sources& sources, bool adds = false);

  void begin_document(const Document& document);
  void pass() { text_->pass(); }
  OutputText::Added add(const Section& section, const std::optional<std::string>& bytes);
  // The document's other games have reached their destination.
  void end_document() { has_loose_games_ = false; }

  // Refuses if it has games from a document that did not end, since they are still in their file. If no document has
  // begun, the file stays as it was.
  void commit();

  const std::string& path() const { return path_; }

 private:
  void start(const Document& first);
  void copy_contents(const Document& contents);

  std::string path_;
  const Sources& sources_;
  ReadOptions options_;
  bool adds_;
  std::optional<OutputText> text_;
  Replacement file_;
  bool has_loose_games_ = false;
  bool is_spoiled_ = false;
  bool is_as_it_was_ = true;
};

}  // namespace pgncheck
