#include "app/engine/files/diff.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "app/engine/rewrite/changes.h"

namespace pgncheck {
namespace {

constexpr std::size_t context_lines = 3;

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

// As GNU diff writes a name that would otherwise be misread.
std::string header_name(std::string_view name) {
  const auto is_special = [](unsigned char byte) { return byte <= ' ' || byte == '"' || byte == '\\' || byte == 0x7F; };
  if (std::none_of(name.begin(), name.end(), is_special)) return std::string(name);
  std::string quoted = "\"";
  for (const char byte : name)
    quoted += is_special(byte) && byte != ' ' ? fmt::format("\\{:03o}", static_cast<int>(byte)) : std::string(1, byte);
  return quoted + '"';
}

}  // namespace

UnifiedDiff::UnifiedDiff(std::string_view name, Sink out)
    : out_(std::move(out)), header_(fmt::format("--- {0}\n+++ {0}\n", header_name(name))) {}

void UnifiedDiff::add(std::string_view old_part, std::string_view new_part) {
  old_text_ += old_part;
  new_text_ += new_part;
  if (old_part.find('\n') == std::string_view::npos) return;
  // A line that is not complete waits for the next pair.
  const std::size_t old_size = old_text_.rfind('\n') + 1;
  const std::size_t new_size = new_text_.rfind('\n') + 1;
  compare(std::string_view(old_text_).substr(0, old_size), std::string_view(new_text_).substr(0, new_size));
  old_text_.erase(0, old_size);
  new_text_.erase(0, new_size);
}

void UnifiedDiff::finish() {
  compare(old_text_, new_text_);
  if (hunk_) end_hunk();
}

void UnifiedDiff::compare(std::string_view old_text, std::string_view new_text) {
  for_each_change(lines_of(old_text), lines_of(new_text), [this](Change change, std::string_view line) {
    if (change == Change::kept) return keep(line);
    append_context(context_.size());
    append(static_cast<char>(change), line);
  });
}

void UnifiedDiff::keep(std::string_view line) {
  context_.emplace_back(line);
  if (hunk_ && context_.size() > 2 * context_lines) end_hunk();
  for (; !hunk_ && context_.size() > context_lines; ++old_before_, ++new_before_) context_.pop_front();
}

void UnifiedDiff::append(char sign, std::string_view line) {
  if (!hunk_) hunk_.emplace();
  hunk_->add(sign + std::string(line));
  if (!line.ends_with('\n')) hunk_->add("\n\\ No newline at end of file\n");
  old_count_ += sign == '+' ? 0 : 1;
  new_count_ += sign == '-' ? 0 : 1;
}

void UnifiedDiff::append_context(std::size_t lines) {
  for (; lines > 0 && !context_.empty(); --lines) {
    append(' ', context_.front());
    context_.pop_front();
  }
}

void UnifiedDiff::end_hunk() {
  append_context(context_lines);
  const auto range = [](std::uint64_t before, std::uint64_t count) {
    return fmt::format("{},{}", before + (count > 0 ? 1 : 0), count);
  };
  out_(fmt::format("{}@@ -{} +{} @@\n", std::exchange(header_, {}), range(old_before_, old_count_),
                   range(new_before_, new_count_)));
  hunk_->write_to(out_);
  hunk_.reset();
  old_before_ += std::exchange(old_count_, 0);
  new_before_ += std::exchange(new_count_, 0);
}

}  // namespace pgncheck
