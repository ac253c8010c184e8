#include "app/engine/files/output_text.h"

#include "app/engine/files/file_list.h"
#include "app/engine/files/output.h"

namespace pgncheck {
namespace {

bool is_all_in(const std::string& encoding, const std::string& path, const ReadOptions& options) {
  if (options.bytes || is_stream(path)) return false;
  try {
    Input input(path, {options.encoding});
    while (const std::optional<Document> document = input.next()) {
      if (document->not_text.empty() && document->encoding != encoding) return false;
    }
    return true;
  } catch (const Failure&) {
    return false;  // it is reported when the file is read
  }
}

}  // namespace

// Only a first document that is converted, which is rare, costs a look at the others.
std::string joined_encoding(const Sources& sources, const Document& first) {
  if (first.encoding.empty() || !is_joined(sources, first)) return first.encoding;
  // Some of those may be UTF-8.
  if (first.encoding == western_encoding) return "";
  const auto has_it = [&](const std::string& path) {
    return is_all_in(first.encoding, path, sources.options_of(path));
  };
  return std::ranges::all_of(sources.paths, has_it) ? first.encoding : "";
}

bool is_joined(const Sources& sources, const Document& document) {
  return sources.paths.size() > 1 || !document.member.empty();
}

void OutputText::begin_document(const Document& document) {
  document_has_encoding_ = document.encoding == encoding_;
  starts_with_mark_ = mark_ == ByteOrderMark::always ||
                      (mark_ == ByteOrderMark::kept && document.has_byte_order_mark && document_has_encoding_);
  is_interrupted_ = has_begun_;
}

OutputText::Added OutputText::add(const Section& section, const std::optional<std::string>& bytes) {
  const bool is_blank_text =
      section.text == utf8_byte_order_mark || std::all_of(section.text.begin(), section.text.end(), is_blank);
  if (section.text.empty() || (is_blank_text && is_interrupted_ && has_begun_)) return {};
  const std::string_view mark = !std::exchange(has_begun_, true) && starts_with_mark_ ? utf8_byte_order_mark : "";
  if (section.text == utf8_byte_order_mark && mark_ != ByteOrderMark::none) return {encoded(mark)};
  const std::string before = placer_.place(section, std::exchange(is_interrupted_, false));
  count_lines(before);
  Added added{.is_marked = !std::all_of(before.begin(), before.end(), is_blank),
              .origin = {end_.line, end_.column > 1 ? section.origin.column : 1}};
  count_lines(section.text);
  added.bytes =
      encoded(std::string(mark) + before) + (bytes && document_has_encoding_ ? *bytes : encoded(section.text));
  return added;
}

std::string OutputText::encoded(std::string_view text) const {
  try {
    return text.empty() ? "" : encode(text, encoding_);
  } catch (const Failure& failure) {
    throw WriteError(failure.message());
  }
}

void OutputText::count_lines(std::string_view text) {
  if (!counts_lines_ || text.empty() || text == utf8_byte_order_mark) return;
  for (std::size_t at = 0; at < text.size(); ++at)
    end_.line += text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n") ? 1 : 0;
  end_.column = is_line_break(text.back()) ? 1 : 2;
}

}  // namespace pgncheck
