#pragma once

#include <functional>
#include <span>
#include <string_view>

namespace pgncheck {

enum class Change : char { kept = ' ', removed = '-', added = '+' };

// Gives every piece of both lists to `take`, in order, with what happens to it on the way from the old to the new.
void for_each_change(std::span<const std::string_view> old_pieces, std::span<const std::string_view> new_pieces,
                     const std::function<void(Change, std::string_view piece)>& take);

}  // namespace pgncheck
