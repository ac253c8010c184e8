#include "parser/checks/known_faults.h"

#include <map>

#include "diagnostics/catalogue.h"
#include "diagnostics/messages.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

constexpr std::string_view command_start = "[%pgncheck";

bool can_be_accepted(const Entry& about) {
  return about.nature != Nature::error || about.code == Code::missing_result || about.topic == "numbers" ||
         about.topic == "moves" || about.topic == "replay";
}

// The words of the command that starts `text`, after "%pgncheck". None if it is not closed.
std::vector<Span> operands_of(std::string_view text) {
  const std::size_t close = text.find_first_of("[]{}", command_start.size());
  if (close == std::string_view::npos || text[close] != ']') return {};
  const auto parts_words = [](char byte) { return is_blank(byte) || byte == ','; };
  const char* const end = text.data() + close;
  std::vector<Span> words;
  for (const char* at = text.data() + command_start.size(); (at = std::find_if_not(at, end, parts_words)) != end;
       at = words.back().end)
    words.push_back({at, std::find_if(at, end, parts_words)});
  return words;
}

void report_unknown_name(Faults& faults, Span name) {
  const std::string_view nearest = nearest_entry_name(name.text());
  if (nearest.empty()) return faults.report(Code::invalid_ignore, name, msg::ignore_unknown(name));
  faults.report(diagnose(Code::invalid_ignore, name, msg::ignore_mistyped(name, nearest))
                    .fix(name, std::string(nearest), Certainty::likely));
}

// The names that the game's commands give, and that can be accepted.
std::vector<std::pair<Code, Span>> read_commands(Context& context, std::string_view game) {
  std::vector<std::pair<Code, Span>> names;
  for (std::size_t at = 0; (at = game.find(command_start, at)) != std::string_view::npos; ++at) {
    const Span start = Span::of(game.substr(at, command_start.size()));
    const auto tag =
        std::ranges::upper_bound(context.tags(), start.begin, {}, [](const Tag& each) { return each.whole.end; });
    if (tag != context.tags().end() && tag->whole.begin < start.begin) continue;
    const std::vector<Span> words = operands_of(game.substr(at));
    if (words.size() < 2 || words.front().text() != "ignore") {
      context.faults.report(Code::invalid_ignore, start, msg::ignore_form());
      continue;
    }
    for (const Span name : std::span(words).subspan(1)) {
      const Entry* const about = find_entry(name.text());
      if (about == nullptr) {
        report_unknown_name(context.faults, name);
      } else if (!can_be_accepted(*about)) {
        context.faults.report(Code::invalid_ignore, name, msg::ignore_refused(name));
      } else {
        names.emplace_back(about->code, name);
      }
    }
  }
  return names;
}

// Whether this run would have found such a fault.
bool looks_for(const Context& context, Code code) {
  return context.options.policy.severity(code) != Severity::ignored &&
         (entry(code).topic != "replay" || context.header.is_replayed);
}

}  // namespace

bool is_accepted_here(const Context& context, Code code) {
  const Text& text = context.text;
  const char* begin = context.token().span.begin;
  while (*begin == '$') begin = text.skip_blanks(text.find(begin + 1, std::not_fn(is_digit)));
  const std::string_view comments = Span{begin, skip_plain_comments(text, begin)}.text();
  const auto is_name = [&](Span word) { return word.text() == entry(code).name; };
  for (std::size_t at = 0; (at = comments.find(command_start, at)) != std::string_view::npos; ++at) {
    const std::vector<Span> words = operands_of(comments.substr(at));
    if (std::ranges::any_of(words, is_name) && words.front().text() == "ignore") return true;
  }
  return false;
}

void accept_known_faults(Context& context, const Game& game) {
  const std::vector<std::pair<Code, Span>> names = read_commands(context, game.span.text());
  if (names.empty()) return;
  context.faults.unpack_flood();
  std::multimap<std::pair<Code, const char*>, std::size_t> open;
  for (const Diagnostic& fault : context.faults.reported()) open.insert({{fault.code, fault.span.begin}, open.size()});
  std::vector<std::size_t> accepted;
  for (const auto& [code, name] : names) {
    auto fault = open.lower_bound({code, name.begin});
    if (fault != open.begin() && std::prev(fault)->first.first == code) --fault;
    if (fault != open.end() && fault->first.first == code) {
      accepted.push_back(fault->second);
      open.erase(fault);
    } else if (looks_for(context, code)) {
      context.faults.report(Code::unused_ignore, name, msg::unused_ignore(name));
    }
  }
  std::ranges::sort(accepted);
  context.faults.withhold(accepted);
}

}  // namespace pgncheck
