// Makes archives, and reads an Input as the program does.
#pragma once

#include <string>
#include <vector>

#include "lexer/input/input.h"

namespace pgncheck::input_test {

struct ReadDocument {
  std::string member;
  std::string compression;
  std::string encoding;
  std::string not_text;
  std::string text;
};

struct Reading {
  std::vector<ReadDocument> documents;
  std::string text;  // of all documents, joined
  std::vector<std::string> damage;
};

// Like the program, it does not read a document that is no text.
Reading read_all(Input& input, std::size_t capacity = 65536);
// The bytes arrive, and are asked for, `piece` at a time.
Reading read_bytes(std::string bytes, InputOptions options = {}, std::size_t piece = 65536);

// Seeded PGN of at least `size` bytes.
std::string sample_games(std::size_t size, unsigned seed = 1);
std::string random_bytes(std::size_t size, unsigned seed);

std::string zstd_of(const std::string& text);
std::string gzip_of(const std::string& text);
std::string bzip2_of(const std::string& text);
std::string xz_of(const std::string& text);

struct Member {
  std::string name;  // a folder, if it ends in a slash
  std::string text;
  std::string link;  // its target, if it is one
};
// `options` are libarchive's, such as "compression=store".
std::string zip_of(const std::vector<Member>& members, const std::string& options = "");
std::string seven_zip_of(const std::vector<Member>& members);
std::string tar_of(const std::vector<Member>& members);

}  // namespace pgncheck::input_test
