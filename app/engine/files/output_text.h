#pragma once

#include "app/engine/files/reader.h"
#include "app/engine/rewrite/placing.h"

namespace pgncheck {

// The encoding of a text that is made of all the sources, whose first document is `first`: theirs if they are sure to
// have one and the same, and otherwise UTF-8, which is the empty name. Bytes of unknown encoding are never converted.
std::string joined_encoding(const Sources& sources, const Document& first);
// Whether `document` is one of several that are made one text.
bool is_joined(const Sources& sources, const Document& document);

// Makes one text of sections from several places, such that it reads back as the same games.
class OutputText {
 public:
  enum class ByteOrderMark : std::uint8_t { none, kept, always };  // kept: if the first document that adds has one

  struct Added {
    std::string bytes;
    bool is_marked = false;  // more than white space had to be written to keep it apart
    Location origin;         // of the section's text in the whole, if it `counts_lines`
  };

  OutputText(const Reading& reading, std::string encoding, ByteOrderMark mark = ByteOrderMark::kept,
             bool counts_lines = false)
      : placer_(reading), encoding_(std::move(encoding)), mark_(mark), counts_lines_(counts_lines) {}

  void begin_document(const Document& document);
  // Something of the document goes elsewhere.
  void pass() { is_interrupted_ = true; }
  // `bytes` are its text in its document's encoding, if they are known. Throws WriteError if this text's encoding lacks
  // one of its characters.
  Added add(const Section& section, const std::optional<std::string>& bytes = {});

 private:
  std::string encoded(std::string_view text) const;
  void count_lines(std::string_view text);

  Placer placer_;
  std::string encoding_;
  ByteOrderMark mark_;
  bool counts_lines_;
  bool document_has_encoding_ = true;
  bool starts_with_mark_ = false;

  bool has_begun_ = false;
  bool is_interrupted_ = false;
  Location end_;
};

}  // namespace pgncheck
