#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

// What a document seems to be
MESSAGE(of_type, "of type %1");
MESSAGE(binary_data, "binary data");
MESSAGE(text_without_games, "text without games");
MESSAGE(nested_archive, "a %1 archive inside another archive");
MESSAGE(empty_archive, "an empty %1 archive");
MESSAGE(no_file_types, "libmagic cannot tell whether it is PGN; is its database installed?");

// Encodings
MESSAGE(no_such_encoding, "there is no encoding named %1");
MESSAGE(cannot_convert, "this system cannot convert from the encoding %1");
MESSAGE(cannot_convert_to, "this system can read the encoding %1, but cannot write it");
COUNTED(invalid_bytes, "%1 byte is not valid %2, at offset %3", "%1 bytes are not valid %2, the first at offset %3");
MESSAGE(unwritable_character, "the text holds a character that cannot be written in %1");

// Archives
MESSAGE(archive_is_empty_file, "the archive is cut short: the file is empty");
COUNTED(archive_cut_short, "the %2 archive is cut short after %1 byte", "the %2 archive is cut short after %1 bytes");
MESSAGE(archive_corrupt, "the %1 archive is corrupt: it fails its integrity check");
MESSAGE(data_after_compressed, "the %1 archive ends after %2 bytes, but other data follows it");
MESSAGE(data_after_zip, "the zip archive ends, but other data follows it");
MESSAGE(zip_without_ending, "the zip archive is cut short or corrupt: its %1 bytes do not end with a whole list of its members");
MESSAGE(unreadable_member_list, "the zip archive is corrupt: its list of members cannot be read");
MESSAGE(wrong_member_count, "the zip archive is corrupt: it lists %1 members, and holds %2");
MESSAGE(member_encrypted, "this member of the %1 archive is encrypted; unpack it with its password first");
MESSAGE(member_not_plain, "this member of the %1 archive is marked as no plain file");
MESSAGE(cannot_unpack_member, "this member of the %1 archive cannot be unpacked: %2");
MESSAGE(cannot_unpack, "the %1 archive cannot be unpacked: %2");
MESSAGE(cut_or_corrupt, "it is cut short or corrupt");
MESSAGE(wrong_checksum, "it fails its integrity check");
MESSAGE(is_encrypted, "it is encrypted; unpack it with its password first");
MESSAGE(unsupported_method, "its method of compression is not supported");
MESSAGE(no_memory_to_unpack, "there is not enough memory to decompress it");
MESSAGE(archives_are_native, "it is a %1 archive, which only the native pgncheck reads; unpack it first");
MESSAGE(archive_needs_newer_node, "it is a %1 archive, which this Node.js cannot read; use version 22.15 or later, or unpack it first");

// The system
MESSAGE(cannot_make_temporary, "cannot make a temporary file in %1: %2");
MESSAGE(cannot_write_temporary, "cannot write a temporary file: %1");
MESSAGE(system_says, "%1");

}  // namespace pgncheck::msg
// clang-format on
