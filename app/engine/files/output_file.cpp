#include "app/engine/files/output_file.h"

#include "app/engine/files/file_list.h"
#include "app/engine/files/messages.h"

namespace pgncheck {

OutputFile::OutputFile(const std::string& path, const Sources& sources, const std::optional<std::string>& set_aside)
    : Replacement(path), path_(path), is_input_(first_among({path}, sources.paths).has_value()) {
  require_plain_name(path);
  std::error_code error;
  const auto real = [&](const std::string& name) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(name, error), error);
  };
  if (set_aside && !is_stream(path) && real(*set_aside) == real(path))
    throw Refusal(msg::outputs_are_one(printable(path)));
  if (!is_input_) return;
  if (is_stream(path)) throw Refusal(msg::read_and_written(printable(path)));
  std::optional<Document> document;
  try {
    document = Input(path, {sources.options_of(path).encoding}).next();
  } catch (const Failure& failure) {
    throw ReadError(msg::cannot_read(printable(path), failure.message()));
  }
  if (document && !document->compression.empty())
    throw Refusal(msg::cannot_change_compressed(printable(path), document->compression, false));
  if (!document || !document->not_text.empty())
    throw Refusal(msg::cannot_write(printable(path), msg::is_not_plain_text()));
}

OutputText text_of_file(const Reading& reading, const std::string& encoding, const std::string& named, bool has_mark,
                        OutputText::ByteOrderMark mark) {
  const std::string meant = encoding_meant(named);
  if (meant.empty() || meant == encoding || (has_mark && !encoding.empty())) return {reading, encoding, mark};
  return {reading, "", meant == western_encoding ? mark : OutputText::ByteOrderMark::always};
}

}  // namespace pgncheck
