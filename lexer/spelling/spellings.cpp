#include "lexer/spelling/spellings.h"

#include "lexer/ply.h"
#include "lexer/tags/tag_names.h"

namespace pgncheck {
namespace {

constexpr Sign check(std::u32string_view spelling, std::string_view standard) {
  return {spelling, TokenKind::check, standard};
}
constexpr Sign annotation(std::u32string_view spelling, std::string_view standard) {
  return {spelling, TokenKind::annotation, standard};
}
constexpr Sign evaluation(std::u32string_view spelling, std::string_view nag, std::string_view after_black = {}) {
  return {spelling, TokenKind::nag, nag, after_black};
}
constexpr Sign en_passant(std::u32string_view spelling) { return {spelling, TokenKind::en_passant, ""}; }

// A "-" in these tables stands for any dash. A sign such as "→" speaks of the side that has moved, and that for
// zugzwang of the other.
// clang-format off
constexpr std::array signs = {
    check(U"+", "+"), check(U"#", "#"), check(U"++", "+"), check(U"†", "+"), check(U"‡", "#"), check(U"+#", "#"),
    annotation(U"!", "!"), annotation(U"?", "?"), annotation(U"!!", "!!"), annotation(U"??", "??"),
    annotation(U"!?", "!?"), annotation(U"?!", "?!"),
    annotation(U"‼", "!!"), annotation(U"⁇", "??"), annotation(U"⁉", "!?"), annotation(U"⁈", "?!"),
    en_passant(U"e.p."), en_passant(U"e.p"), en_passant(U"ep"), en_passant(U"ep."), en_passant(U"e. p."),
    en_passant(U"E.P."), en_passant(U"EP"), en_passant(U"e/p"), en_passant(U"a.p."), en_passant(U"a. p."),
    evaluation(U"□", "$7"), evaluation(U"=", "$10"), evaluation(U"∞", "$13"), evaluation(U"~", "$13"),
    evaluation(U"⩲", "$14"), evaluation(U"+=", "$14"), evaluation(U"+/=", "$14"),
    evaluation(U"⩱", "$15"), evaluation(U"=+", "$15"), evaluation(U"=/+", "$15"),
    evaluation(U"±", "$16"), evaluation(U"+/-", "$16"), evaluation(U"∓", "$17"), evaluation(U"-/+", "$17"),
    evaluation(U"+-", "$18"), evaluation(U"-+", "$19"), evaluation(U"+--", "$20"), evaluation(U"--+", "$21"),
    evaluation(U"⨀", "$23", "$22"), evaluation(U"⟳", "$32", "$33"), evaluation(U"↑", "$36", "$37"), evaluation(U"→", "$40", "$41"),
    evaluation(U"=/∞", "$44", "$45"), evaluation(U"=∞", "$44", "$45"), evaluation(U"⇆", "$132", "$133"), evaluation(U"⨁", "$138", "$139"),
    evaluation(U"∆", "$140"), evaluation(U"⌓", "$142"), evaluation(U"N", "$146"), evaluation(U"TN", "$146"),
};

struct Score {
  std::u32string_view spelling;
  int half_points;
};

// Of two that start alike, the longer comes first.
constexpr std::array<Score, 10> scores = {{
    {U"1/2", 1}, {U"1⁄2", 1}, {U"½", 1}, {U"0.5", 1}, {U"0,5", 1}, {U".5", 1}, {U"=", 1},
    {U"1", 2}, {U"0", 0}, {U"O", 0},
}};
// clang-format on

constexpr std::array<bool, 128> starts_sign = [] {
  std::array<bool, 128> table{};
  for (const Sign& sign : signs) {
    if (sign.spelling[0] < table.size()) table[sign.spelling[0]] = true;
  }
  return table;
}();

bool is_dash(char32_t code) { return code == U'-' || (code >= 0x80 && dashes.find(code) != std::u32string_view::npos); }

// The end of `spelling` if it stands at `at`.
const char* match(const Text& text, const char* at, std::u32string_view spelling) {
  for (const char32_t wanted : spelling) {
    const Character found = byte_at(at) < 0x80 ? Character{byte_at(at), 1} : text.character(at);
    if (found.code != wanted && !(wanted == U'-' && is_dash(found.code))) return nullptr;
    at += found.size;
  }
  return at;
}

const Score* take_score(const Text& text, const char*& at) {
  for (const Score& score : scores) {
    if (const char* const end = match(text, at, score.spelling)) {
      at = end;
      return &score;
    }
  }
  return nullptr;
}

// Takes one of these words and its dot, after any white space.
bool take_any_word(const Text& text, const char*& at, std::initializer_list<std::string_view> words) {
  const char* const begin = text.skip_blanks(at);
  const Span word{begin, text.find(begin, [](char byte) { return !is_letter(byte); })};
  if (text.has_letter_or_digit(word.end) ||
      std::ranges::none_of(words, [&](std::string_view each) { return is_same_name(word.text(), each); }))
    return false;
  at = word.end + (*word.end == '.' && word.end[1] != '.' ? 1 : 0);
  return true;
}

// "ch", "dis. ch.", "mate", "jaque doble", "ch and mate"
std::optional<ReadSign> read_check_in_words(const Text& text, const char* at) {
  static constexpr Sign in_words[] = {check(U"ch", "+"), check(U"mate", "#")};
  take_any_word(text, at, {"dis", "disc", "discovered", "d", "db", "dbl", "dble", "double"});
  const bool is_check = take_any_word(text, at, {"ch", "check", "disch", "dblch", "dch", "j", "jaque"});
  if (is_check) take_any_word(text, at, {"d", "desc", "descubierto", "doble"});
  const char* rest = at;
  if (is_check) take_any_word(text, rest, {"and"});
  if (take_any_word(text, rest, {"mate", "mates", "checkmate"})) return ReadSign{&in_words[1], rest};
  return is_check ? std::optional(ReadSign{&in_words[0], at}) : std::nullopt;
}

bool ends_result(const Text& text, const char* at) {
  return !text.has_letter_or_digit(at) && *at != '/' && !is_dash(text.character(at).code);
}

}  // namespace

bool is_odd_space(char32_t code) {
  return code == 0xA0 || code == 0xAD || (code >= 0x2000 && code <= 0x200F) || code == 0x2028 || code == 0x2029 ||
         code == 0x202F || code == 0x205F || code == 0x2060 || code == 0x3000 || code == 0x85;
}

const char* skip_any_spaces(const Text& text, const char* at) {
  while (byte_at(at = text.skip_blanks(at)) >= 0x80 && is_odd_space(text.character(at).code)) {
    at += text.character(at).size;
  }
  return at;
}

std::optional<ReadSign> read_sign(const Text& text, const char* at) {
  std::optional<ReadSign> longest;
  const char32_t first = text.character(at).code;
  if (std::u32string_view(U"cdjmM").find(first) != std::u32string_view::npos) return read_check_in_words(text, at);
  if (first < 0x80 && !starts_sign[first]) return longest;
  for (const Sign& sign : signs) {
    if (sign.spelling[0] != first && sign.spelling[0] != U'-') continue;
    const char* const end = match(text, at, sign.spelling);
    if (end == nullptr || (is_letter(end[-1]) && text.has_letter_or_digit(end))) continue;
    if (!longest || end > longest->end) longest = {&sign, end};
  }
  return longest;
}

std::optional<ReadResult> read_result(const Text& text, const char* at) {
  if (*at == '*') return ReadResult{Outcome::unfinished, at + 1, true};
  constexpr std::pair<std::u32string_view, Outcome> forfeits[] = {
      {U"+:-", Outcome::white_wins}, {U"-:+", Outcome::black_wins}, {U"-:-", Outcome::double_forfeit}};
  for (const auto& [spelling, outcome] : forfeits) {
    const char* const end = is_digit(*at) ? nullptr : match(text, at, spelling);
    if (end != nullptr && ends_result(text, end)) return ReadResult{outcome, end, false};
  }
  const char* const start = at;
  const Score* const white = take_score(text, at);
  if (white == nullptr) return std::nullopt;
  const char* const after_white = at;

  at = text.skip_spaces(at);
  if (const Character joint = text.character(at); is_dash(joint.code) || joint.code == U':') {
    // Old programs wrap lines at the hyphen.
    at = text.skip_blanks(at + joint.size);
    const Score* const black = take_score(text, at);
    if (black != nullptr && white->half_points + black->half_points == 2 && ends_result(text, at)) {
      const Outcome outcome = std::array{Outcome::black_wins, Outcome::draw, Outcome::white_wins}[white->half_points];
      const std::string_view written = Span{start, at}.text();
      return ReadResult{outcome, at, written == outcome_text(outcome) || to_utf8(written) == "½-½"};
    }
  }
  const bool is_lone_half = white->spelling == U"1/2" || white->spelling == U"½";
  if (is_lone_half && ends_result(text, after_white)) return ReadResult{Outcome::draw, after_white, false};
  return std::nullopt;
}

ReadResult read_result_value(const Text& text, Span value) {
  if (value.text() == "0-0") return {Outcome::double_forfeit, value.end, true};
  const std::optional<ReadResult> read = read_result(text, text.skip_spaces(value.begin));
  if (!read || read->end != Text::trim_blanks(value.begin, value.end)) return {Outcome::missing, value.end, true};
  return {read->outcome, value.end, read->is_standard && read->end == value.end && !is_space(*value.begin)};
}

ReadNumber read_number(const Text& text, const char* at) {
  ReadNumber number;
  for (; is_digit(*at); ++at) {
    const std::uint64_t value = std::uint64_t{number.value} * 10 + (*at - '0');
    number.value = static_cast<std::uint32_t>(std::min<std::uint64_t>(value, Ply::largest_number));
  }
  for (number.end = at;; number.end = at) {
    at = skip_any_spaces(text, at);
    const bool is_ellipsis = byte_at(at) >= 0x80 && text.character(at).code == U'…';
    if (*at != '.' && !is_ellipsis) return number;
    number.dots_touch &= number.dots == 0 || at == number.end;
    number.dots = std::min(number.dots + (is_ellipsis ? 3 : 1), 100);
    at += text.character(at).size;
  }
}

const char* command_end(const Text& text, const char* at, const char* limit) {
  if (!text.has(at, "[%")) return nullptr;
  int open_parentheses = 0;
  for (++at; !text.is_end(at) && at < limit && *at != '[' && *at != '{' && *at != '}' && open_parentheses >= 0; ++at) {
    if (*at == ']') return open_parentheses == 0 ? at + 1 : nullptr;
    open_parentheses += *at == '(' ? 1 : *at == ')' ? -1 : 0;
  }
  return nullptr;
}

}  // namespace pgncheck
