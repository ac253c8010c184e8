#include "parser/chess/variant.h"

#include <string>
#include <utility>

namespace pgncheck::chess {
namespace {

// As cutechess, Lichess, Chess.com and python-chess name them.
constexpr std::pair<Variant, std::string_view> variant_names[] = {
    {Variant::standard, " standard normal classical fromposition odds illegal "},
    {Variant::chess960, " chess960 960 frc wildfr fischerandom fischerrandom freestyle chess9lx "},
    {Variant::crazyhouse, " crazyhouse house zh "},
    {Variant::atomic, " atomic atom "},
    {Variant::antichess, " anti "},
    {Variant::giveaway, " giveaway "},
    {Variant::suicide, " suicide "},
    {Variant::three_check, " threecheck 3check threechecks 3checks "},
    {Variant::king_of_the_hill, " kingofthehill koth "},
    {Variant::horde, " horde "},
    {Variant::racing_kings, " racingkings racing race "},
};

}  // namespace

Variant variant_named(std::string_view tag_value) {
  if (tag_value == "Standard") return Variant::standard;
  std::string name;
  for (const char byte : tag_value) {
    if (std::string_view(" \t-_/'.?").find(byte) != std::string_view::npos) continue;
    name += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  }
  if (name.ends_with("chess")) name.resize(name.size() - 5);
  if (name.empty()) return Variant::standard;
  name = ' ' + name + ' ';
  for (const auto& [variant, names] : variant_names) {
    if (names.find(name) != std::string_view::npos) return variant;
  }
  return Variant::unsupported;
}

}  // namespace pgncheck::chess
