#pragma once

#include <optional>
#include <string>

#include "app/engine/rewrite/rewriter.h"

namespace pgncheck {

// Makes one text of sections from several places, such that it reads back as the same games. It has the encoding
// and the byte order mark of the first document that adds to it.
class Collection {
 public:
  struct Added {
    std::string bytes;
    bool is_marked = false;  // more than white space had to be written to keep it apart
    Location origin;         // of the section's text in the collection, if it `counts_lines`
  };

  explicit Collection(const Reading& reading, bool counts_lines = false)
      : reading_(reading), counts_lines_(counts_lines) {}

  void begin_document(std::string encoding);
  // A section goes elsewhere.
  void pass(const Section& section);
  // `bytes` are its text in its document's encoding, if they are known. Throws WriteError if the collection's encoding
  // lacks one of its characters.
  Added add(const Section& section, const std::optional<std::string>& bytes = {});

 private:
  void remember(const Section& section, const std::string& before, const std::string& text, bool is_spliced);
  std::string encoded(std::string_view text) const;
  void count_lines(std::string_view text);

  Reading reading_;
  bool counts_lines_;
  std::string document_encoding_;
  bool document_has_mark_ = false;

  std::optional<std::string> encoding_;  // from the first bytes on
  std::string tail_;                     // the last game, and the faulty ones before it that it could change
  std::size_t games_in_tail_ = 0;
  bool tail_has_fault_ = false;
  bool tail_is_self_contained_ = false;
  bool is_interrupted_ = false;
  bool tail_is_spliced_ = false;  // its games did not stand together before
  Location end_;
};

}  // namespace pgncheck
