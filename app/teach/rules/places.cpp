#include "app/teach/rules/places.h"

#include <array>

namespace pgncheck::rules {
namespace {

constexpr int rank_beyond_core = 100;

std::string_view place_name(std::string_view terminal) { return terminal.starts_with("N.") ? "N" : terminal; }

// Variation is not in the core language.
const Production& plainest_production(Symbol symbol) {
  return *grammar_of(symbol == Symbol::variation ? Dialect::standard : Dialect::simple).find(symbol_name(symbol));
}

class PlaceLister {
 public:
  explicit PlaceLister(Symbol production) : production_(production), places_{{symbol_name(production), production}} {
    if (production != Symbol::variation) add(plainest_production(production).right, false);
    is_core_ = false;
    add(grammar_of(Dialect::standard).find(symbol_name(production))->right, false);
  }

  std::vector<Place> places() const { return places_; }

 private:
  void add(const Expression& expression, bool is_repeated) {
    if (expression.kind == Expression::Kind::symbol) return add_symbol(place_name(expression.text), is_repeated);
    const bool opens_repetition = !is_repeated && expression.kind == Expression::Kind::repetition;
    if (opens_repetition) ++rank_;
    for (const Expression& part : expression.parts) add(part, is_repeated || opens_repetition);
  }

  void add_symbol(std::string_view name, bool is_repeated) {
    const Production* const abbreviation = symbol_named(name) ? nullptr : grammar_of(Dialect::standard).find(name);
    if (abbreviation != nullptr) return add(abbreviation->right, is_repeated);
    if (!is_repeated) ++rank_;
    const std::span<Place> children = std::span(places_).subspan(1);
    Place* const known = find_by(children, &Place::name, name);
    if (known != nullptr && !(is_core_ && production_ == Symbol::reply)) {
      known->is_repeated |= is_core_ && is_repeated;
      return;
    }
    const bool has_order = is_core_ || production_ == Symbol::variation;
    places_.push_back({name, symbol_named(name), has_order ? rank_ : rank_beyond_core, is_repeated, is_core_});
  }

  Symbol production_;
  std::vector<Place> places_;
  int rank_ = 0;
  bool is_core_ = true;
};

// Its digit, or -1.
int take_subscript(std::string_view& name) {
  constexpr std::string_view subscripts[] = {"₀", "0", "₁", "1", "₂", "2", "₃", "3"};
  for (std::size_t index = 0; index < std::size(subscripts); ++index) {
    if (name.size() <= subscripts[index].size() || !name.ends_with(subscripts[index])) continue;
    name.remove_suffix(subscripts[index].size());
    if (name.ends_with('_')) name.remove_suffix(1);
    return static_cast<int>(index / 2);
  }
  return -1;
}

}  // namespace

std::vector<std::string_view> symbol_names() {
  std::vector<std::string_view> names;
  for (std::size_t index = 0; index < symbol_count; ++index) names.push_back(symbol_name(static_cast<Symbol>(index)));
  return names;
}

std::optional<Symbol> symbol_named(std::string_view name) {
  for (std::size_t index = 0; index < symbol_count; ++index) {
    if (symbol_name(static_cast<Symbol>(index)) == name) return static_cast<Symbol>(index);
  }
  return std::nullopt;
}

const std::vector<Place>& places_of(Symbol production) {
  static const auto all = [] {
    std::array<std::vector<Place>, symbol_count> lists;
    for (std::size_t index = 0; index < symbol_count; ++index)
      lists[index] = PlaceLister(static_cast<Symbol>(index)).places();
    return lists;
  }();
  return all[static_cast<std::size_t>(production)];
}

Places places_named(Symbol production, std::string_view written) {
  const std::vector<Place>& places = places_of(production);
  const int subscript = take_subscript(written);
  if (written == places.front().name && subscript <= 0) return left_side;
  Places found = 0;
  int count = 0;
  for (std::size_t place = 1; place < places.size(); ++place) {
    if (unquoted(places[place].name) == unquoted(written) && (subscript < 0 || ++count == subscript))
      found |= only(place);
  }
  return found;
}

bool may_stand_several_times(Symbol production, Places places) {
  return !std::has_single_bit(places) || places_of(production)[first_of(places)].is_repeated;
}

std::size_t place_of_child(Symbol production, std::string_view name, bool follows_move) {
  const std::vector<Place>& places = places_of(production);
  std::size_t found = 0;
  for (std::size_t place = 1; place < places.size(); ++place) {
    if (places[place].name == place_name(name) && (found == 0 || follows_move)) found = place;
  }
  return found;
}

std::string_view without_subscript(std::string_view written) {
  take_subscript(written);
  return written;
}

std::string production_text(Symbol production) {
  return std::string(symbol_name(production)).append(" → ").append(plainest_production(production).notation);
}

}  // namespace pgncheck::rules
