// libmagic needs its database of 8 MB at run time. Where a program must bring all that it needs, this takes the place
// of media_type.cpp, and knows what is most often taken for PGN.

#include <algorithm>
#include <cctype>
#include <utility>

#include "lexer/input/not_pgn.h"

namespace pgncheck::input {
namespace {

constexpr std::pair<std::string_view, std::string_view> type_signatures[] = {
    {"%PDF-", "application/pdf"},
    {"%!PS", "application/postscript"},
    {"{\\rtf", "text/rtf"},
    {"\x89PNG\r\n", "image/png"},
    {"\xFF\xD8\xFF", "image/jpeg"},
    {"GIF8", "image/gif"},
    {"Rar!\x1A", "application/x-rar"},
    {"SQLite format 3", "application/vnd.sqlite3"},
    {"\xD0\xCF\x11\xE0", "application/x-ole-storage"}};

bool has_html_element(std::string_view bytes) {
  std::string small(bytes);
  for (char& byte : small) byte = static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
  const auto elements = {"<!doctype html", "<html", "<head", "<title", "<script", "<style", "<table", "<a href="};
  return std::ranges::any_of(elements, [&](const char* start) { return small.find(start) != std::string::npos; });
}

// A comment may start with a quotation too, so a value must follow the first name.
bool is_json_object(std::string_view bytes) {
  std::string dense(bytes);
  std::erase_if(dense, [](unsigned char byte) { return std::isspace(byte) != 0; });
  if (!dense.starts_with("{\"") || !dense.ends_with('}')) return false;
  const std::string_view rest = std::string_view(dense).substr(std::min(dense.find('"', 2), dense.size()));
  if (!rest.starts_with("\":")) return false;
  const std::size_t end = rest.find_first_not_of("0123456789-+.eE", 2);
  const auto starts = {"\"", "[", "{", "true", "false", "null"};
  if (end == 2)
    return std::ranges::any_of(starts, [&](const char* start) { return rest.substr(2).starts_with(start); });
  return rest[end] == ',' || rest[end] == '}';
}

}  // namespace

std::string media_type(std::string_view bytes) {
  constexpr std::size_t mark_of_tar = 257;
  for (const auto& [signature, type] : type_signatures) {
    if (bytes.starts_with(signature)) return std::string(type);
  }
  if (bytes.size() > mark_of_tar && bytes.substr(mark_of_tar).starts_with("ustar")) return "application/x-tar";
  if (bytes.starts_with('<') && has_html_element(bytes)) return "text/html";
  if (bytes.starts_with("<?xml")) return "text/xml";
  return is_json_object(bytes) ? "application/json" : "application/octet-stream";
}

}  // namespace pgncheck::input
