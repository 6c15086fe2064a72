#include "sudoku/formats/lines/qqwing.h"

#include <algorithm>
#include <array>

namespace qd::sudoku::formats {

bool IsQqwingRemark(std::string_view line) {
  // Several kinds start with a number, which is left out here.
  constexpr auto starts = std::to_array<std::string_view>({
      "Round: ",
      "Number of ",
      "Difficulty: ",
      "Time: ",
      "The solution to the puzzle is unique",
      "There are no solutions to the puzzle",
      "Puzzle is not possible",
      "Puzzle has no solution",
      "No solve instructions",
      "History was not recorded",
      "puzzle generated in ",
      "puzzles generated in ",
      "puzzle solved in ",
      "puzzles solved in ",
  });
  if (line.starts_with("There are ") && line.ends_with(" solutions to the puzzle.")) return true;
  line.remove_prefix(std::min(line.size(), line.find_first_not_of("0123456789. ")));
  return std::any_of(starts.begin(), starts.end(),
                     [&](std::string_view start) { return line.starts_with(start); });
}

}  // namespace qd::sudoku::formats
