#include "tests/app/engine/fix/damage/look_alike.h"

#include <algorithm>

#include "tests/app/engine/fix/damage/oracle.h"

namespace pgncheck::test {
namespace {

class SlipSearch {
 public:
  SlipSearch(std::string_view sound, std::string_view damaged, Slips slips)
      : sound_(sound), damaged_(damaged), slips_(slips), items_(items_of(sound)) {}

  // Whether the items from `index` on can give the damaged text from `at` on.
  bool explains(std::size_t index, std::size_t at, int slips, bool may_mistype) const {
    for (; index < items_.size() && at != no_match; at = match(text_of(index++), at)) {
      at = after_repeated_tags(index, at);
      const int cost = items_[index].kind == Item::move && slips_.of_signs ? 0 : 1;  // to leave out signs is a habit
      if (slips < cost) continue;
      for (const std::string& slipped : slipped_forms(index, at)) {
        if (explains(index + 1, match(slipped, at), slips - cost, may_mistype)) return true;
      }
      if (may_mistype && items_[index].kind == Item::number && explains(index + 1, after_number(at), slips - 1, false))
        return true;
    }
    return at != no_match && damaged_.find_first_not_of(blanks, at) == no_match;
  }

 private:
  static constexpr std::size_t no_match = std::string_view::npos;
  static constexpr std::string_view blanks = " \t\r\n";

  std::string text_of(std::size_t index) const {
    return std::string(sound_.substr(items_[index].begin, items_[index].end - items_[index].begin));
  }

  std::size_t match(std::string_view text, std::size_t at) const {
    for (const char byte : text) {
      if (blanks.find(byte) != no_match) continue;
      at = damaged_.find_first_not_of(blanks, at);
      if (at == no_match || damaged_[at++] != byte) return no_match;
    }
    return at;
  }

  // Passes over the tags that repeat one of those just before this item.
  std::size_t after_repeated_tags(std::size_t index, std::size_t at) const {
    for (std::size_t tag = index; tag-- > 0 && items_[tag].kind == Item::tag;) {
      if (const std::size_t end = match(text_of(tag), at); end != no_match) return after_repeated_tags(index, end);
    }
    return at;
  }

  std::size_t after_number(std::size_t at) const {
    at = damaged_.find_first_not_of(blanks, at);
    const std::size_t dots = damaged_.find_first_not_of("0123456789", at);
    return dots == at ? no_match : damaged_.find_first_not_of('.', dots);
  }

  // Of the game that holds this item.
  bool fits_ply_count(std::size_t index) const {
    while (index > 0 && items_[index - 1].kind != Item::result) --index;
    int count = -1;
    int plies = 0;
    for (; index < items_.size() && items_[index].kind != Item::result; ++index) {
      const std::string text = text_of(index);
      if (text.starts_with("[PlyCount \"")) count = std::atoi(&text[text.find('"') + 1]);
      plies += items_[index].kind == Item::move && items_[index].depth == 0 ? 1 : 0;
    }
    return count <= plies;
  }

  bool ends_in_mate(std::size_t index) const {
    while (index + 1 < items_.size() && items_[index].kind != Item::result) ++index;
    while (index > 0 && (items_[index].kind != Item::move || items_[index].depth > 0)) --index;
    return text_of(index).find('#') != no_match;
  }

  bool ends_line(std::size_t at) const {
    at = damaged_.find_first_not_of(' ', at);
    return at != no_match && blanks.find(damaged_[at]) != no_match;
  }

  std::vector<std::string> slipped_forms(std::size_t index, std::size_t at) const {
    const std::string text = text_of(index);
    std::vector<std::string> forms{'.' + text};
    const auto lose_one_of = [&](std::string_view bytes) {
      for (std::size_t place = 0; (place = text.find_first_of(bytes, place)) != no_match; ++place)
        forms.push_back(std::string(text).erase(place, 1));
    };
    switch (items_[index].kind) {
      case Item::number:
        for (const char* const dots : {"", ".", "..."}) forms.push_back(text.substr(0, text.find('.')) + dots);
        if (text.ends_with("..")) forms.emplace_back("...");
        if (fits_ply_count(index)) forms.emplace_back();
        break;
      case Item::result:
        if (fits_ply_count(index) && (ends_line(at) || ends_in_mate(index))) forms.emplace_back();
        break;
      case Item::tag:
        forms.push_back(text.substr(0, text.size() - 2));
        lose_one_of("[\"\\]");
        for (const std::string result : {"1-0", "0-1", "1/2-1/2", "*"}) {
          if (text.starts_with("[Result ") && ends_in_mate(index)) forms.push_back("[Result \"" + result + "\"]");
        }
        break;
      case Item::move:
        if (!slips_.of_signs) break;
        lose_one_of("x+#");
        if (text[0] >= 'a' && text[1] == 'x') forms.push_back(text.substr(1));
        for (const char origin : std::string_view("abcdefgh12345678"))
          forms.push_back(std::string(text).insert(1, 1, origin));
        break;
      case Item::comment: lose_one_of(slips_.of_brackets ? "{}" : ""); break;
      case Item::bracket: lose_one_of(slips_.of_brackets ? "()" : ""); break;
      default: break;
    }
    return forms;
  }

  std::string_view sound_;
  std::string_view damaged_;
  Slips slips_;
  std::vector<Item> items_;
};

}  // namespace

bool slips_explain(std::string_view sound, std::string_view damaged, Slips slips) {
  return SlipSearch(sound, damaged, slips).explains(0, 0, slips.most, true);
}

}  // namespace pgncheck::test
