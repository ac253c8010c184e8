#include <pgncheck/pgncheck.h>

#include <iostream>

int main(int argc, char** argv) {
  try {
    for (const auto& game : pgncheck::read(argc > 1 ? argv[1] : "-", {.legal = true})) {
      std::cout << game.tag("White").value_or("?") << ": " << game.capture_count() << " captures\n";
      for (const auto& diagnostic : game.diagnostics()) std::cerr << diagnostic.text << '\n';
      for (const auto& move : game.moves()) std::cout << move.uci << ' ';
      std::cout << game.result() << '\n';
    }
  } catch (const pgncheck::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
