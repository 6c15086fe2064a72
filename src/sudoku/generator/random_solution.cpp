#include <array>

#include "sudoku/generator/generator.h"
#include "sudoku/generator/shuffle.h"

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

}  // namespace

Grid RandomSolution(Random& random) {
  while (true) {
    Filler filler(random);
    // The shuffle spreads whatever mark the order of filling leaves over the whole board.
    if (filler.FillFrom(0)) return Shuffled(filler.Filled(), random);
  }
}

}  // namespace qd::sudoku
