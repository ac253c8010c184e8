#include "app/bindings/shared/game_output.h"

#include "app/bindings/shared/game.h"
#include "app/bindings/shared/messages.h"
#include "app/bindings/shared/options.h"
#include "app/engine/files/file_list.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

void writing(const auto& work) {
  try {
    work();
  } catch (const Failure& failure) {
    throw api::Error(failure.what());
  }
}

}  // namespace

GameOutput::GameOutput(const std::optional<std::filesystem::path>& path, const api::WriteOptions& how)
    : converts_(!how.encoding.empty()),
      encoding_(encoding_meant(read_options_of({.encoding = how.encoding}).encoding)) {
  if (!path) return;
  require_plain_name(path->string());
  writing([&] { file_ = std::make_unique<Replacement>(path->string()); });
}

// Gives the byte order mark, if one is due.
std::string GameOutput::start(const GameSource& first) {
  const GameOrigin& origin = *first.origin;
  placer_.emplace(read_options_of(origin.options).parse.reading);
  if (!converts_) encoding_ = origin.encoding;
  // A stream may be written game by game, and UTF-8 needs no mark.
  const bool has_mark = !converts_ && origin.has_byte_order_mark && (file_ || first.index == 1 || !encoding_.empty());
  return has_mark ? std::string(utf8_byte_order_mark) : "";
}

std::string GameOutput::bytes_for(const api::Game& game) {
  const GameSource source = source_of(game);
  std::string before = placer_ ? "" : start(source);
  Section section{.game = &game.data().counts, .text = source.lead + source.bytes};
  if (converts_ || !encoding_.empty()) section.text = to_utf8(section.text);
  const bool is_moved = last_origin_ && (source.origin != last_origin_ || source.index != last_index_ + 1);
  last_origin_ = source.origin;
  last_index_ = source.index;
  before += placer_->place(section, is_moved);
  const bool has_bytes = !converts_ && !source.original.empty() && source.origin->encoding == encoding_;
  return (before.empty() ? "" : encode(before, encoding_)) +
         (has_bytes ? source.original : encode(section.text, encoding_));
}

std::string GameOutput::add(const api::Game& game) {
  std::string bytes;
  try {
    bytes = bytes_for(game);
  } catch (const Failure& failure) {
    throw api::Error(msg::cannot_write_game(game.index(), printable(game.file()), failure.message()).text());
  }
  if (file_) writing([&] { file_->write(bytes); });
  return bytes;
}

void GameOutput::finish() {
  if (!file_) return;
  writing([&] {
    file_->finish();
    file_->commit();
  });
}

}  // namespace pgncheck
