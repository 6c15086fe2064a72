#include <algorithm>
#include <array>
#include <numeric>

#include "sudoku/formats/cells.h"
#include "sudoku/formats/table.h"

namespace qd::sudoku::formats {

// After the `#`, each character is '!' + a + 9b. Five hold the counts of the digits 1 to 9, and
// each of the rest a given's row and column. Only a code that adds up is told from a comment.
std::optional<Position> ReadGnomeCode(std::string_view line) {
  constexpr std::size_t headSize = 6;
  constexpr std::size_t fewestGivens = 8;
  if (line.size() < headSize + fewestGivens || line[0] != '#') return std::nullopt;
  if (std::any_of(line.begin(), line.end(), [](char letter) { return letter < '!'; })) {
    return std::nullopt;
  }
  std::array<std::size_t, 10> counts{};
  for (std::size_t pair = 0; pair < 5; ++pair) {
    counts[2 * pair] = (line[1 + pair] - '!') % 9;
    counts[2 * pair + 1] = (line[1 + pair] - '!') / 9;
  }
  if (counts[9] != 0 || std::accumulate(counts.begin(), counts.end(), headSize) != line.size()) {
    return std::nullopt;
  }

  Position position;
  std::size_t at = headSize;
  for (int digit = 1; digit <= 9; ++digit) {
    for (std::size_t given = 0; given < counts[digit - 1]; ++given) {
      const int place = line[at++] - '!';
      if (place >= cellCount) return std::nullopt;
      const Cell cell(place % 9, place / 9);
      if (position.givens[cell] != 0) return std::nullopt;
      position.givens.Set(cell, digit);
    }
  }
  return position;
}

}  // namespace qd::sudoku::formats
