#include "sudoku/generator/generator.h"

#include "sudoku/solver/solver.h"

namespace qd::sudoku {

Grid RandomSolution(Random& random) {
  while (true) {
    Grid grid;
    for (int placed = 0; placed < 17;) {
      const Cell cell(random.Below(cellCount));
      const int digit = 1 + random.Below(9);
      if (!grid.Candidates()[cell].Has(digit)) continue;
      grid.Set(cell, digit);
      ++placed;
    }
    const Answer answer = Solve(grid);
    if (answer.count != Solutions::None) return answer.solution;
  }
}

Grid RemoveGivens(const Grid& start, Random& random, Symmetry symmetry, int leastGivens) {
  std::vector<CellSet> groups = SymmetryGroups(symmetry);
  random.Shuffle(groups);
  Grid puzzle = start;
  for (const CellSet group : groups) {
    Grid trial = puzzle;
    for (const Cell cell : CellSet::All()) trial.Set(cell, group.Has(cell) ? 0 : puzzle[cell]);
    if (trial.Filled().Size() >= leastGivens && CountSolutions(trial, 2) == 1) puzzle = trial;
  }
  return puzzle;
}

Grid MakePuzzle(Random& random, Symmetry symmetry, bool minimal) {
  return MakePuzzles({&random, 1}, symmetry, minimal ? 0 : ordinaryGivens).front();
}

std::vector<Grid> MakePuzzles(std::span<Random> randoms, Symmetry symmetry, int leastGivens) {
  std::vector<Grid> puzzles;
  for (Random& random : randoms) {
    puzzles.push_back(RemoveGivens(RandomSolution(random), random, symmetry, leastGivens));
  }
  return puzzles;
}

}  // namespace qd::sudoku
