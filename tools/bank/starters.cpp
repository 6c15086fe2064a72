#include "starters.h"

#include <map>

#include "sudoku/coach/rating/rating.h"
#include "sudoku/generator/generator.h"
#include "sudoku/generator/graded.h"
#include "sudoku/solver/solver.h"

namespace qd::sudoku {
namespace {

std::string Line(const Grid& puzzle) {
  return puzzle.ToLine() + ',' + Solve(puzzle).solution.ToLine() + '\n';
}

}  // namespace

std::string StarterPuzzles() {
  Random random(1);
  std::string text =
      Line(RemoveGivens(RandomSolution(random), random, Symmetry::None, cellCount - 4));
  for (const Level level : allLevels) {
    std::multimap<int, Grid> byRating;
    while (byRating.size() < 3) {
      const Grid puzzle = Generate({level}, random.Next());
      byRating.emplace(Rate(puzzle).tenths, puzzle);
    }
    for (const auto& [tenths, puzzle] : byRating) text += Line(puzzle);
  }
  return text;
}

}  // namespace qd::sudoku
