#include "sudoku/generator/shuffle.h"

#include <array>
#include <numeric>
#include <span>

namespace qd::sudoku {
namespace {

/// An order of the nine rows or columns that keeps each three of a box together.
std::array<int, 9> ShuffledLines(Random& random) {
  std::array chutes = {0, 3, 6};
  random.Shuffle(chutes);
  std::array<int, 9> lines{};
  for (int chute = 0; chute < 3; ++chute) {
    const std::span<int> three = std::span(lines).subspan(chute * 3, 3);
    std::iota(three.begin(), three.end(), chutes[chute]);
    random.Shuffle(three);
  }
  return lines;
}

}  // namespace

Grid Shuffled(const Grid& grid, Random& random) {
  const std::array<int, 9> rows = ShuffledLines(random);
  const std::array<int, 9> columns = ShuffledLines(random);
  const bool transposed = random.Below(2) == 1;
  std::array labels = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  random.Shuffle(std::span(labels).subspan(1));
  Grid shuffled;
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      const Cell target = transposed ? Cell(column, row) : Cell(row, column);
      shuffled.Set(target, labels[grid[Cell(rows[row], columns[column])]]);
    }
  }
  return shuffled;
}

}  // namespace qd::sudoku
