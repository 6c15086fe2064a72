#include <fmt/core.h>

#include <cstdio>
#include <string_view>
#include <vector>

#include "collector.h"
#include "common/text.h"
#include "starters.h"

int main(int count, char** values) {
  const std::vector<std::string_view> arguments(values + 1, values + count);
  if (arguments.size() == 1 && arguments[0] == "puzzles") {
    fmt::print("{}", qd::sudoku::StarterPuzzles());
    return 0;
  }
  const bool isPractice = arguments.size() == 3 && arguments[0] == "practice";
  const std::int64_t tries = isPractice ? qd::ParseInteger(arguments[1]).value_or(-1) : -1;
  const std::int64_t hardTries = isPractice ? qd::ParseInteger(arguments[2]).value_or(-1) : -1;
  if (tries < 0 || hardTries < 0) {
    fmt::print(stderr,
               "usage: quadrille-bank puzzles                    prints data/puzzles.txt\n"
               "       quadrille-bank practice TRIES HARD-TRIES  prints data/practice-bank.txt\n"
               "The second keeps what is still good of the bank that it was built with.\n");
    return 2;
  }
  qd::sudoku::Collector collector;
  collector.Search(tries);
  if (hardTries > 0) collector.BreedHard(hardTries);
  fmt::print("{}", collector.Bank());
  fmt::print(stderr, "{}", collector.Report());
  return 0;
}
