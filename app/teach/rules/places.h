#pragma once

// The symbols of a production, as rules name them. Rules are written for the core language, and also run on trees of
// the default dialect, which has more children in some productions.

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/teach/grammar/grammar.h"

namespace pgncheck::rules {

inline constexpr std::size_t symbol_count = static_cast<std::size_t>(Symbol::variation) + 1;

std::optional<Symbol> symbol_named(std::string_view name);
std::vector<std::string_view> symbol_names();

// The left side, or one kind of child. `N.` and `N...` are both N. Reply has two places for Comment.
struct Place {
  std::string_view name;
  std::optional<Symbol> symbol;  // none for a token
  int rank = 0;                  // from left to right; the members of one repetition share theirs
  bool is_repeated = false;
  bool is_core = true;
};

// A set of places of one production, by their indexes.
using Places = std::uint32_t;

inline constexpr Places left_side = 1;
constexpr Places only(std::size_t place) { return Places{1} << place; }
constexpr std::size_t first_of(Places places) { return std::countr_zero(places); }

template <class Visit>
void for_each_place(Places places, Visit visit) {
  for (; places != 0; places &= places - 1) visit(first_of(places));
}

// The left side comes first.
const std::vector<Place>& places_of(Symbol production);

// What a rule means by "Move", "Comment₂", "Comment2" or a quoted terminal. Empty if it is not in the production.
Places places_named(Symbol production, std::string_view written);
bool may_stand_several_times(Symbol production, Places places);
// Where a child of a tree belongs, or 0 if nowhere.
std::size_t place_of_child(Symbol production, std::string_view name, bool follows_move);

// "Comment₂" is "Comment".
std::string_view without_subscript(std::string_view written);
// "Turn → N. Move Reply"
std::string production_text(Symbol production);

}  // namespace pgncheck::rules
