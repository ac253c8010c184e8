#include "app/fmt/tag_writer.h"

#include "lexer/spellings.h"
#include "lexer/tag_lines.h"
#include "parser/checks/export_format.h"

namespace pgncheck {
namespace {

struct WrittenTag {
  std::string name;
  std::string value;
};

std::string export_value(const Text& text, const Tag& tag) {
  if (tag.name.text() == "Result") {
    const std::optional<ReadResult> result = read_result(text, text.skip_spaces(tag.value.begin));
    if (result && result->end == Text::trim_blanks(tag.value.begin, tag.value.end))
      return std::string(outcome_text(result->outcome));
  }
  std::string value;
  for (const char byte : unescaped(tag.value)) {
    if (byte == '"' || byte == '\\') value += '\\';
    value += is_blank(byte) ? ' ' : byte;
  }
  return value;
}

}  // namespace

std::string export_tags(const Text& text, const std::vector<Tag>& tags, Outcome outcome) {
  std::vector<WrittenTag> all;
  all.reserve(tags.size());
  for (const Tag& tag : tags) all.push_back({to_utf8(tag.name.text()), export_value(text, tag)});
  const auto require = [&](std::string_view name, std::string_view value) {
    if (find_tag(tags, name) == nullptr) all.push_back({std::string(name), std::string(value)});
  };
  for (const std::string_view name : seven_tag_roster)
    require(name, name == "Result" ? outcome_text(outcome) : name == "Date" ? "????.??.??" : "?");
  if (const Tag* const fen = find_tag(tags, "FEN"); fen != nullptr && !fen->value.empty()) require("SetUp", "1");
  // Of repeated tags the last one counts, so they keep their order.
  std::stable_sort(all.begin(), all.end(), [](const WrittenTag& one, const WrittenTag& other) {
    return export_order(one.name) < export_order(other.name);
  });
  std::string lines;
  for (const WrittenTag& tag : all) lines += '[' + tag.name + " \"" + tag.value + "\"]\n";
  return lines;
}

}  // namespace pgncheck
