#include "parser/chess/variant.h"

#include <string>

namespace pgncheck::chess {
namespace {

struct KnownVariant {
  std::string_view name;
  VariantRules rules;
};

constexpr VariantRules usual{Variant::standard};
constexpr VariantRules shuffled{Variant::chess960};
constexpr VariantRules drops{.has_drops = true};
constexpr VariantRules new_kings{.promotes_to_king = true};

// As cutechess, Lichess, Chess.com and python-chess name them. The variants that are not replayed come in families,
// such as Crazyhouse960 and Bughouse, so for those a part of the name is enough.
// clang-format off
constexpr KnownVariant known_variants[] = {
    {"", usual}, {"standard", usual}, {"standardchess", usual}, {"chess", usual}, {"normal", usual},
    {"classical", usual}, {"fromposition", usual}, {"odds", usual}, {"oddschess", usual}, {"illegal", usual},
    {"chess960", shuffled}, {"960", shuffled}, {"frc", shuffled}, {"wildfr", shuffled}, {"fischerandom", shuffled},
    {"fischerrandom", shuffled}, {"fischerandomchess", shuffled}, {"fischerrandomchess", shuffled},
    {"house", drops}, {"zh", drops}, {"loop", drops}, {"chessgi", drops}, {"placement", drops}, {"pocketknight", drops},
    {"sittuyin", drops}, {"shogi", drops}, {"drop", drops},
    {"anti", new_kings}, {"giveaway", new_kings}, {"suicide", new_kings}, {"losing", new_kings},
    {"extinction", new_kings}, {"kinglet", new_kings},
};
// clang-format on

}  // namespace

VariantRules rules_of_variant(std::string_view tag_value) {
  std::string name;
  for (const char byte : tag_value) {
    if (std::string_view(" \t-_/'.").find(byte) != std::string_view::npos) continue;
    name += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  }
  VariantRules family;
  for (const KnownVariant& known : known_variants) {
    if (name == known.name) return known.rules;
    if (known.rules.variant != Variant::unsupported || name.find(known.name) == std::string::npos) continue;
    family.has_drops |= known.rules.has_drops;
    family.promotes_to_king |= known.rules.promotes_to_king;
  }
  return family;
}

}  // namespace pgncheck::chess
