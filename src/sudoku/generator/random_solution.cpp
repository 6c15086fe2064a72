#include <array>
#include <numeric>

#include "sudoku/generator/generator.h"

namespace qd::sudoku {
namespace {

/// Most fills take under 200 steps. The rare one that goes astray is cheaper to start again.
constexpr int mostSteps = 600;

/// Fills a grid cell by cell, each with a random one of the digits that fit.
class Filler {
 public:
  explicit Filler(Random& random) : random_(random) {}

  const Grid& Filled() const { return grid_; }

  bool FillFrom(int index) {
    if (index == cellCount) return true;
    const Cell cell(index);
    DigitSet untried = ~(rows_[cell.Row()] | columns_[cell.Column()] | boxes_[cell.Box()]);
    while (!untried.Empty() && ++steps_ <= mostSteps) {
      const int digit = Draw(untried);
      untried.Remove(digit);
      grid_.Set(cell, digit);
      Toggle(cell, digit);
      if (FillFrom(index + 1)) return true;
      Toggle(cell, digit);
    }
    return false;
  }

 private:
  int Draw(DigitSet digits) {
    auto digit = digits.begin();
    for (int skipped = random_.Below(digits.Size()); skipped > 0; --skipped) ++digit;
    return *digit;
  }

  void Toggle(Cell cell, int digit) {
    for (DigitSet* house : {&rows_[cell.Row()], &columns_[cell.Column()], &boxes_[cell.Box()]}) {
      *house = *house ^ DigitSet { digit };
    }
  }

  Random& random_;
  Grid grid_;
  std::array<DigitSet, 9> rows_;
  std::array<DigitSet, 9> columns_;
  std::array<DigitSet, 9> boxes_;
  int steps_ = 0;
};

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

/// Moves the cells about, so that the order of filling leaves no mark on any part of the board.
Grid Shuffled(const Grid& grid, Random& random) {
  const std::array<int, 9> rows = ShuffledLines(random);
  const std::array<int, 9> columns = ShuffledLines(random);
  const bool transposed = random.Below(2) == 1;
  Grid shuffled;
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      const Cell target = transposed ? Cell(column, row) : Cell(row, column);
      shuffled.Set(target, grid[Cell(rows[row], columns[column])]);
    }
  }
  return shuffled;
}

}  // namespace

Grid RandomSolution(Random& random) {
  while (true) {
    Filler filler(random);
    if (filler.FillFrom(0)) return Shuffled(filler.Filled(), random);
  }
}

}  // namespace qd::sudoku
