#include "app/engine/fmt/tag_writer.h"

#include "app/engine/rewrite/edits.h"
#include "lexer/spelling/spellings.h"
#include "parser/checks/export_format.h"

namespace pgncheck {
namespace {

struct WrittenTag {
  decltype(export_order("")) order;  // it ends in the name
  std::size_t place;                 // of repeated tags the last one counts, so they keep their order
  std::string_view value;
};

// The names that the export format asks for get its spelling.
WrittenTag written_tag(const Tag& tag, std::size_t place) {
  const std::string_view name = tag.name.text();
  const auto known =
      std::ranges::find_if(seven_tag_roster, [&](std::string_view each) { return is_same_name(name, each); });
  const std::string_view spelled = known != seven_tag_roster.end() ? *known
                                   : is_same_name(name, "FEN")     ? "FEN"
                                   : is_same_name(name, "SetUp")   ? "SetUp"
                                                                   : name;
  return {{known - seven_tag_roster.begin(), spelled}, place, tag.value.text()};
}

void append_value(Buffer& out, const Text& text, const WrittenTag& tag, const Doubts& doubts) {
  const Span value = Span::of(tag.value);
  const bool is_in_text = tag.place != std::string::npos;
  if (is_in_text && tag.order.second == "Result") {
    const std::optional<ReadResult> result = read_result(text, text.skip_spaces(value.begin));
    if (result && result->outcome != Outcome::double_forfeit &&
        result->end == Text::trim_blanks(value.begin, value.end)) {
      out << outcome_text(result->outcome);
      return;
    }
  }
  std::vector<Fix> escapes;
  for (const Diagnostic& each : is_in_text ? doubts.at(value) : std::span<const Diagnostic>()) {
    if (each.code == Code::tag_escape && each.has_certain_repair()) escapes = each.fixes;
  }
  // In Big5 and Shift-JIS a backslash may be half of a character.
  if (!escapes.empty() && to_utf8(tag.value) != tag.value) escapes.clear();
  const std::string escaped = escapes.empty() ? "" : edited(value, std::move(escapes));
  const std::string_view written = escaped.empty() ? tag.value : escaped;
  out.advance_to(std::replace_copy_if(written.begin(), written.end(), out.room(written.size()), is_blank, ' '));
}

}  // namespace

void append_export_tags(Buffer& out, const Text& text, std::span<const Tag> tags, Outcome outcome, const Doubts& doubts,
                        const TagChanges& changes) {
  std::vector<WrittenTag> all;
  all.reserve(tags.size() + seven_tag_roster.size() + 1);
  for (const Tag& tag : tags) {
    if (!changes.drops(tag.name.text())) all.push_back(written_tag(tag, all.size()));
  }
  for (const auto& [name, value] : changes.tags) {
    if (!value.empty()) all.push_back({export_order(name), std::string::npos, value});
  }
  const auto require = [&](std::string_view name, std::string_view value) {
    const auto is_it = [&](const WrittenTag& tag) { return tag.order.second == name; };
    if (std::none_of(all.begin(), all.end(), is_it)) all.push_back({export_order(name), std::string::npos, value});
  };
  for (const std::string_view name : seven_tag_roster)
    require(name, name == "Result" ? outcome_text(outcome) : name == "Date" ? "????.??.??" : "?");
  if (const Tag* const fen = find_tag(tags, "FEN"); fen != nullptr && !fen->value.empty()) require("SetUp", "1");
  std::sort(all.begin(), all.end(), [](const WrittenTag& one, const WrittenTag& other) {
    return std::tie(one.order, one.place) < std::tie(other.order, other.place);
  });
  for (const WrittenTag& tag : all) {
    append_value(out << "[" << tag.order.second << " \"", text, tag, doubts);
    out << "\"]\n";
  }
}

}  // namespace pgncheck
