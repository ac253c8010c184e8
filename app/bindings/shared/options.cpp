#include "app/bindings/shared/options.h"

#include <fmt/format.h>

#include "app/bindings/shared/messages.h"

namespace pgncheck {

ReadOptions read_options_of(const api::Options& options) {
  std::vector<std::string_view> piece_letters;
  piece_letters.reserve(std::size(languages) + 1);
  for (const Language& language : languages) piece_letters.push_back(language.code);
  piece_letters.emplace_back("auto");
  require_choice("pieces", options.pieces, piece_letters);
  require_choice("dialect", options.dialect, {"standard", "simple"});
  if (!options.encoding.empty() && !is_known_encoding(options.encoding))
    throw Refusal(msg::not_an_encoding(excerpt(options.encoding)));

  ReadOptions reading{
      .parse = {.reading = {.descriptive = options.descriptive}, .legal = options.legal || options.descriptive},
      .encoding = options.encoding};
  reading.parse.use_dialect(options.dialect == "simple" ? Dialect::simple : Dialect::standard);
  reading.parse.reading.choose_pieces(options.pieces);
  if (options.pedantic) reading.parse.policy.enable_pedantic();
  for (const std::string& choice : options.warnings) reading.parse.policy.apply(choice);
  return reading;
}

void add_choices(Selection& selection, const api::Options& options) {
  for (const std::string& query : options.where) selection.add_condition(query);
  for (const std::string& fen : options.position) selection.add_position(fen);
  if (!options.game.empty()) selection.add_indexes(options.game);
}

void require_choice(std::string_view option, std::string_view value, const std::vector<std::string_view>& choices) {
  if (std::ranges::count(choices, value) == 0)
    throw Refusal(msg::not_a_choice(option, fmt::to_string(fmt::join(choices, ", ")), excerpt(value)));
}

std::string CallSyntax::spell(std::string_view name, std::string_view value) const {
  constexpr std::string_view switches[] = {"legal",  "pedantic", "unsafe",    "salvage",    "indent",
                                           "unique", "merge",    "overwrite", "descriptive"};
  if (!value.empty()) return fmt::format("{}{}{}\"{}\"", before_name, name, before_value, value);
  if (std::ranges::count(switches, name) > 0) return fmt::format("{}{}{}{}", before_name, name, before_value, truth);
  return std::string(name);
}

}  // namespace pgncheck
