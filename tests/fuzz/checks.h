#pragma once

#include <array>
#include <stdexcept>
#include <string_view>

#include "parser/options.h"
#include "tests/support/fast_path.h"

namespace pgncheck::test {

// Each holds the program to some of its promises on any bytes, and throws std::logic_error with one that is broken.
void check_reports(std::string_view pgn, const ParseOptions& options);
void check_paths(std::string_view bytes, const ParseOptions& options);
void check_fix(std::string_view pgn, const ParseOptions& options);
void check_rejects(std::string_view pgn, const ParseOptions& options);
void check_fmt(std::string_view pgn, const ParseOptions& chosen);
void check_repairs(std::string_view pgn, const ParseOptions& chosen);

struct FuzzTarget {
  std::string_view name;
  void (*check)(std::string_view pgn, const ParseOptions& options);

  // The last byte chooses the options.
  void operator()(std::string_view bytes) const {
    if (bytes.empty()) return;
    const unsigned choice = static_cast<unsigned char>(bytes.back());
    // The search is slow enough to need a target of its own.
    ParseOptions options{.legal = choice % 2 == 0, .finds_repairs = false};
    if (choice % 3 == 0) options.use_dialect(Dialect::simple);
    if (choice % 5 == 0) options.policy.enable_pedantic();
    if (choice % 11 == 0) options.reading.language = &languages[choice / 11 % languages.size()];
    if (choice % 13 == 0) options.reading.choose_pieces("auto");
    check(bytes.substr(0, bytes.size() - 1), options);
  }
};

inline constexpr std::array<FuzzTarget, 7> fuzz_targets = {{{"reports", check_reports},
                                                            {"paths", check_paths},
                                                            {"fast_path", check_fast_path},
                                                            {"fix", check_fix},
                                                            {"rejects", check_rejects},
                                                            {"fmt", check_fmt},
                                                            {"repairs", check_repairs}}};

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

}  // namespace pgncheck::test
