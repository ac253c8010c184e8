#pragma once

#include <optional>
#include <string>

#include "app/rewrite/rewriter.h"

namespace pgncheck {

// Makes one text of sections from several places, such that it reads back as the same games. It has the encoding
// and the byte order mark of the first document that adds to it.
class Collection {
 public:
  struct Added {
    std::string bytes;
    std::string addition;  // what had to be written before the section, other than white space
    Location origin;       // of the section's text in the collection, if it `counts_lines`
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
  std::string separator_before(const Section& section) const;
  void remember(const Section& section, const std::string& separator);
  std::string encoded(std::string_view text) const;
  void count_lines(std::string_view text);

  Reading reading_;
  bool counts_lines_;
  std::string document_encoding_;
  bool document_has_mark_ = false;

  std::optional<std::string> encoding_;  // from the first bytes on
  std::string tail_;                     // the last game, and those before it while a bracket is open
  std::size_t games_in_tail_ = 0;
  bool tail_has_fault_ = false;
  bool has_faulty_games_ = false;
  bool is_interrupted_ = false;
  bool tail_is_spliced_ = false;  // its games did not stand together before
  Location end_;
};

}  // namespace pgncheck
