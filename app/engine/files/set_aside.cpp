#include "app/engine/files/set_aside.h"

#include "app/engine/files/messages.h"
#include "app/engine/rewrite/splice.h"

namespace pgncheck {
namespace {

class Copier : public Rewriter {
 public:
  explicit Copier(const ParseOptions& options) : Rewriter(options, options.reading) {}

 private:
  void rewrite_game(const Window& /*window*/, Section& section) override { section.text = section.source.text(); }
};

}  // namespace

SetAside::SetAside(std::string path, const Sources& sources, bool adds)
    : path_(std::move(path)), sources_(sources), options_(sources.options_of(path_)), adds_(adds), file_(path_) {}

void SetAside::begin_document(const Document& document) {
  is_spoiled_ |= has_loose_games_;
  try {
    if (!text_) start(document);
  } catch (const Failure& failure) {
    text_.reset();
    throw Refusal(msg::cannot_add_to(printable(path_), failure.message()));
  }
  text_->begin_document(document);
}

void SetAside::start(const Document& first) {
  std::error_code error;
  std::optional<Document> contents;
  if (adds_ && std::filesystem::is_regular_file(path_, error) && !std::filesystem::is_empty(path_, error))
    contents = Input(path_, {.encoding = options_.encoding, .keeps_bytes = true}).next();

  const bool is_read_alike =
      first.has_byte_order_mark || options_.encoding == sources_.options_of(sources_.paths.front()).encoding;
  const bool keeps_encoding = is_read_alike && (!contents || contents->encoding == first.encoding);
  const std::string encoding = keeps_encoding ? joined_encoding(sources_, first) : "";
  const std::string named = encoding_meant(options_.encoding);
  const bool needs_mark = encoding.empty() && !named.empty() && named != western_encoding;
  text_.emplace(options_.parse.reading, encoding,
                needs_mark ? OutputText::ByteOrderMark::always : OutputText::ByteOrderMark::kept, true);
  if (contents) copy_contents(*contents);
  is_as_it_was_ = contents.has_value();
}

void SetAside::copy_contents(const Document& contents) {
  if (!contents.compression.empty() || !contents.not_text.empty()) throw ReadError(msg::is_not_plain_text());
  text_->begin_document(contents);
  const ParseOptions options{.reading = options_.parse.reading};
  const DocumentEnd end = for_each_window(*contents.text, options, {}, [&](const Window& window) {
    for (const Section& same : Copier(options).rewrite(window))
      file_.write(text_->add(same, contents.original ? splice(same, contents).new_bytes : std::nullopt).bytes);
  });
  if (end.failure) std::rethrow_exception(end.failure);
}

OutputText::Added SetAside::add(const Section& section, const std::optional<std::string>& bytes) {
  has_loose_games_ = true;
  is_as_it_was_ = false;
  OutputText::Added added = text_->add(section, bytes);
  file_.write(added.bytes);
  return added;
}

void SetAside::commit() {
  if (is_spoiled_ || has_loose_games_) throw WriteError(msg::games_not_moved(printable(path_)));
  if (is_as_it_was_) return;
  file_.finish();
  file_.commit();
}

}  // namespace pgncheck
