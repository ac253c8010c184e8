#include "tests/support/mutations.h"

#include <algorithm>

#include "diagnostics/catalogue.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {

const std::vector<std::string>& sample_texts() {
  static const std::vector<std::string> texts = [] {
    std::vector<std::string> all;
    for (const Entry& about : catalogue()) all.push_back(std::string(about.example) + "\n");
    for (const auto& file : std::filesystem::directory_iterator(source_path("tests/golden/cases"))) {
      if (file.path().extension() == ".pgn") all.push_back(read_file(file.path()));
    }
    std::sort(all.begin(), all.end());
    return all;
  }();
  return texts;
}

std::string messy_text(std::mt19937& random) {
  constexpr std::string_view slips[] = {"{",
                                        "}",
                                        "(",
                                        ")",
                                        "[",
                                        "]",
                                        "\"",
                                        ";",
                                        "\n",
                                        "\r",
                                        "\n\n",
                                        "\n%",
                                        " 1-0 ",
                                        " 7. ",
                                        "...",
                                        "x",
                                        "\\",
                                        "\xC3",
                                        "\xEF\xBB\xBF",
                                        " Nxe4+ ",
                                        "\n[Event \"x\"]\n",
                                        " word ",
                                        "[%c "};
  std::string text;
  for (auto count = 1 + random() % 6; count > 0; --count) text += sample_texts()[random() % sample_texts().size()];
  for (auto count = random() % 6; count > 0; --count) {
    const std::size_t at = random() % (text.size() + 1);
    text.replace(at, random() % 3, random() % 4 == 0 ? "" : slips[random() % std::size(slips)]);
  }
  return text;
}

}  // namespace pgncheck::test
