#include "app_fixture.h"

#include "sudoku/solver/solver.h"

namespace qd::app {

void AppTest::Solve() {
  const sudoku::DigitGrid values = Board().values;
  const sudoku::DigitGrid solution = sudoku::Solve(values.Classic()).solution;
  for (const sudoku::Spot cell : values.CellsWith(0)) {
    Do("sudoku.enter", cell.Name() + " " + std::to_string(solution[cell]));
  }
}

}  // namespace qd::app
