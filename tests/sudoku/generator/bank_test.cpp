#include "sudoku/generator/bank.h"

#include <gtest/gtest.h>

#include <map>

#include "common/text.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/generator/symmetry.h"
#include "sudoku/solver/solver.h"
#include "support/files.h"
#include "support/symmetry.h"

namespace qd::sudoku {
namespace {

TEST(ShippedPuzzles, StartFourMovesFromTheEndAndRiseThroughEveryLevel) {
  const std::vector<std::string> lines = test::Lines(ShippedPuzzles());
  EXPECT_EQ(Grid::FromLine(lines.at(0).substr(0, cellCount)).CellsWith(0).Size(), 4);
  std::map<Level, int> counts;
  for (const std::string& line : lines) {
    const std::vector<std::string_view> fields = Split(line, ',');
    const Grid puzzle = Grid::FromLine(fields.at(0));
    EXPECT_EQ(Solve(puzzle), (Answer{Solutions::One, Grid::FromLine(fields.at(1))}));
    const Level level = LevelOf(puzzle);
    ++counts[level];
    EXPECT_EQ(counts.rbegin()->first, level) << line;
  }
  for (const Level level : allLevels) EXPECT_GE(counts[level], 3);
}

TEST(BankedPuzzles, HaveOneSolutionAndKeepTheirSymmetryInDisguise) {
  Random random(1);
  int count = 0;
  for (const Technique& technique : AllTechniques()) {
    for (const Grid& puzzle : BankedPuzzles(technique)) {
      const Grid disguised = Disguise(puzzle, random);
      EXPECT_NE(disguised, puzzle);
      EXPECT_EQ(Solve(disguised).count, Solutions::One);
      EXPECT_TRUE(HasSymmetry(disguised.Filled(), Symmetry::Rotational));
      ++count;
    }
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace qd::sudoku
