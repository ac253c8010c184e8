#pragma once

#include "app/engine/files/output_text.h"
#include "app/engine/files/replacement.h"

namespace pgncheck {

// The file that takes the one text of a run, whole or not at all. It may be one of the sources.
class OutputFile : public Replacement {
 public:
  // Throws Refusal if plain PGN must not take that file's place, or if it is that of `set_aside` too.
  OutputFile(const std::string& path, const Sources& sources, const std::optional<std::string>& set_aside);

  const std::string& path() const { return path_; }
  bool is_input() const { return is_input_; }

 private:
  std::string path_;
  bool is_input_;
};

// The text for a file that will be read in the encoding `named`, if any is. It has `encoding` if that reads back, which
// a byte order mark sees to if it `has_mark`; and otherwise UTF-8.
OutputText text_of_file(const Reading& reading, const std::string& encoding, const std::string& named, bool has_mark,
                        OutputText::ByteOrderMark mark = OutputText::ByteOrderMark::kept);

}  // namespace pgncheck
