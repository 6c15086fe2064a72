#include <fmt/core.h>

#include <vector>

#include "measures.h"
#include "tools/arguments.h"

namespace {

constexpr std::string_view usage = R"(Measures the Connect Four engine.

  connect4_bench signature                     the positions searched for fixed games
  connect4_bench moves GAMES SEED              the perfect level's time for a move
  connect4_bench analysis POSITIONS SEED       the time to score every column
  connect4_bench explain POSITIONS SEED        the time to explain a position
  connect4_bench puzzles PUZZLES SEED          the time to make a puzzle, by level and theme
  connect4_bench race FILE POSITIONS WxH PEER  exact scores, against another solver's command
)";

int Run(const std::vector<std::string>& words) {
  using namespace qd::connect4::bench;
  const auto number = [&](std::size_t index) { return qd::NumberArgument(words[index], 1); };
  if (words.size() == 1 && words[0] == "signature") {
    Signature();
  } else if (words.size() == 3 && words[0] == "moves") {
    TimeMoves(number(1), number(2));
  } else if (words.size() == 3 && words[0] == "analysis") {
    TimeAnalysis(number(1), number(2));
  } else if (words.size() == 3 && words[0] == "explain") {
    TimeExplanations(number(1), number(2));
  } else if (words.size() == 3 && words[0] == "puzzles") {
    TimePuzzles(number(1), number(2));
  } else if (words.size() == 5 && words[0] == "race") {
    Race(words[1], number(2), words[3], words[4]);
  } else {
    fmt::print(stderr, "{}", usage);
    return 2;
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) { return qd::RunTool("connect4_bench", argc, argv, Run); }
