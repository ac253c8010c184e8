// What the first bytes of a document say about it.
#pragma once

#include <string>
#include <string_view>

namespace pgncheck::input {

// How much of a document is looked at.
inline constexpr std::size_t sniff_size = 8192;

// The encoding to convert from, with its byte order spelled out, or empty to leave the bytes alone.
// `named` is what the user asked for, if anything.
std::string choose_encoding(std::string_view head, const std::string& named);

// These two say what a document is if it is no PGN text, and are otherwise empty.
// The first goes by signatures in the raw bytes; the second by the look of the decoded text, and the file's name.
std::string_view kind_by_signature(std::string_view head);
std::string_view kind_by_text(std::string_view text, std::string_view name);

// Whether a tag pair or a numbered move is in sight.
bool shows_a_game(std::string_view text);

// Whether the name ends in one of `extensions`, in any letter case.
bool has_extension(std::string_view name, std::initializer_list<std::string_view> extensions);

}  // namespace pgncheck::input
