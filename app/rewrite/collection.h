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
    Location origin;       // of the section's text in the collection
    std::string addition;  // what had to be written before it, other than white space
  };

  explicit Collection(const Reading& reading) : reading_(reading) {}

  void begin_document(std::string encoding);
  // A section goes elsewhere. That may be the one with the document's byte order mark.
  void pass(std::string_view text);
  // Throws WriteError if the encoding lacks one of its characters.
  Added add(const Section& section, std::string_view text);

 private:
  std::string separator_before(const Section& section, std::string_view text) const;
  void count_lines(std::string_view text);

  Reading reading_;
  std::string document_encoding_;
  bool document_has_mark_ = false;
  bool starts_document_ = true;

  std::optional<std::string> encoding_;  // from the first bytes on
  std::string previous_;
  bool is_interrupted_ = false;
  std::uint64_t line_ = 1;
};

}  // namespace pgncheck
