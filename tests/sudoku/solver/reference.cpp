#include "reference.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "sudoku/generator/generator.h"

namespace qd::sudoku {
namespace {

constexpr std::int64_t highestLimit = 12;

}  // namespace

std::int64_t ReferenceCount(const Grid& puzzle, std::int64_t limit) {
  if (!puzzle.Clashes().Empty()) return 0;
  const CellSet blanks = puzzle.CellsWith(0);
  if (blanks.Empty()) return 1;
  const CandidateGrid candidates = puzzle.Candidates();
  Cell narrowest;
  int fewest = 10;
  for (const Cell cell : blanks) {
    const int size = candidates[cell].Size();
    if (size >= fewest) continue;
    narrowest = cell;
    fewest = size;
    if (fewest <= 1) break;
  }
  std::int64_t count = 0;
  for (const int digit : candidates[narrowest]) {
    Grid next = puzzle;
    next.Set(narrowest, digit);
    if (count < limit) count += ReferenceCount(next, limit - count);
  }
  return count;
}

const std::vector<Grid>& MixedGrids() {
  static const std::vector<Grid> grids = [] {
    Random random(7);
    std::vector<Grid> made;
    for (int index = 0; index < 240; ++index) {
      const int givens = index % 8 == 0 ? 81 - index % 5 : 25 + random.Below(12);
      Grid grid = RemoveGivens(RandomSolution(random), random, Symmetry::None, givens);
      for (int changes = index % 3; changes > 0; --changes) {
        const Cell cell(random.Below(cellCount));
        grid.Set(cell, index % 2 == 0 ? 1 + random.Below(9) : 0);
        if (index % 2 == 1) grid.Set(grid.Filled().First(), 0);
      }
      made.push_back(grid);
    }
    return made;
  }();
  return grids;
}

void ExpectAgreementWithReference(const BatchSearch& search) {
  const std::vector<Grid>& grids = MixedGrids();
  static const std::vector<std::int64_t> counts = [&] {
    std::vector<std::int64_t> found;
    for (const Grid& grid : grids) found.push_back(ReferenceCount(grid, highestLimit));
    return found;
  }();
  for (const std::int64_t kind : {std::int64_t{0}, std::int64_t{1}, highestLimit}) {
    ASSERT_GE(std::ranges::count(counts, kind), 10) << "too few grids with the count " << kind;
  }
  for (const std::int64_t limit : {std::int64_t{1}, std::int64_t{2}, highestLimit}) {
    const std::vector<SolutionTally> tallies = search(grids, limit);
    ASSERT_EQ(tallies.size(), grids.size());
    for (std::size_t index = 0; index < grids.size(); ++index) {
      const auto& [count, solution] = tallies[index];
      ASSERT_EQ(count, std::min(counts[index], limit)) << grids[index].ToLine();
      ASSERT_TRUE(count == 0 ? solution == Grid()
                             : solution.IsSolved() && solution.Extends(grids[index]))
          << grids[index].ToLine();
    }
  }
}

Grid CrowdedBox() {
  return Grid::FromLine(
      "........1"
      "........2"
      "........3"
      "........."
      "........."
      "........."
      "........."
      "......45."
      "123......");
}

}  // namespace qd::sudoku
