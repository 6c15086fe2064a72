#include "sudoku/generator/generator.h"

#include <gtest/gtest.h>

#include <set>

#include "sudoku/generator/shuffle.h"
#include "sudoku/solver/solver.h"
#include "support/symmetry.h"

namespace qd::sudoku {
namespace {

std::vector<Random> Streams(int count) {
  std::vector<Random> randoms;
  for (int index = 0; index < count; ++index) randoms.push_back(Random::Stream(9, index));
  return randoms;
}

/// The rectangles whose corners hold two digits crosswise. No shuffle of a grid changes how many.
int SwappableRectangles(const Grid& grid) {
  int count = 0;
  for (const Cell first : CellSet::All()) {
    for (const Cell second : grid.CellsWith(grid[first])) {
      count += first < second &&
               grid[Cell(first.Row(), second.Column())] == grid[Cell(second.Row(), first.Column())];
    }
  }
  return count / 2;
}

TEST(Symmetry, NamesReadBack) {
  for (const Symmetry symmetry : allSymmetries) {
    EXPECT_EQ(ParseSymmetry(SymmetryName(symmetry)), symmetry);
  }
  EXPECT_FALSE(ParseSymmetry("spiral"));
}

TEST(Symmetry, PairsCellsAsItsNameSays) {
  EXPECT_EQ(Partner(Cell(0, 1), Symmetry::Rotational), Cell(8, 7));
  EXPECT_EQ(Partner(Cell(0, 1), Symmetry::Mirror), Cell(0, 7));
  EXPECT_EQ(Partner(Cell(0, 1), Symmetry::Diagonal), Cell(1, 0));
  EXPECT_EQ(SymmetryGroups(Symmetry::Rotational).size(), 41U);
  EXPECT_EQ(SymmetryGroups(Symmetry::Mirror).size(), 45U);
  EXPECT_EQ(SymmetryGroups(Symmetry::None).size(), 81U);
  EXPECT_FALSE(HasSymmetry({Cell(0, 1)}, Symmetry::Diagonal));
}

TEST(Generator, MinimalPuzzlesAreSymmetricAndNeedEveryGroup) {
  for (const Symmetry symmetry : allSymmetries) {
    std::vector<Random> randoms = Streams(20);
    for (const Grid& puzzle : MakePuzzles(randoms, symmetry)) {
      ASSERT_EQ(CountSolutions(puzzle, 2), 1);
      ASSERT_TRUE(HasSymmetry(puzzle.Filled(), symmetry));
      std::vector<Grid> thinner;
      for (const CellSet group : SymmetryGroups(symmetry)) {
        Grid grid = puzzle;
        for (const Cell cell : group) grid.Set(cell, 0);
        if (grid != puzzle) thinner.push_back(grid);
      }
      for (const SolutionTally& tally : TallyAll(thinner, 2))
        ASSERT_EQ(tally.count, 2) << puzzle.ToLine();
    }
  }
}

TEST(Generator, StopsAtTheFloorOfGivens) {
  Random random(4);
  for (const Symmetry symmetry : allSymmetries) {
    for (const int floor : {45, 60, 81}) {
      const Grid solution = RandomSolution(random);
      const Grid puzzle = RemoveGivens(solution, random, symmetry, floor);
      EXPECT_GE(puzzle.Filled().Size(), floor);
      EXPECT_LE(puzzle.Filled().Size(), floor + 1);
      EXPECT_TRUE(HasSymmetry(puzzle.Filled(), symmetry));
      EXPECT_EQ(Solve(puzzle), (Answer{Solutions::One, solution}));
    }
    EXPECT_GE(MakePuzzle(random, symmetry, false).Filled().Size(), ordinaryGivens);
  }
}

TEST(Generator, ABatchGivesWhatSingleCallsGive) {
  std::vector<Random> together = Streams(40);
  std::vector<Random> apart = together;
  const std::vector<Grid> puzzles = MakePuzzles(together, Symmetry::Mirror);
  for (std::size_t index = 0; index < apart.size(); ++index) {
    ASSERT_EQ(puzzles[index], MakePuzzle(apart[index], Symmetry::Mirror, true));
  }
}

TEST(Generator, ASeedKeepsItsPuzzle) {
  Random random(2024);
  EXPECT_EQ(MakePuzzle(random, Symmetry::None, true).ToLine(),
            ".......25..13....9.4...87.......6..32.....69.91........63917.....7.4....4........");
}

TEST(Generator, SolutionsAreNotShuffledCopiesOfAFew) {
  Random random(6);
  std::set<int> kinds;
  for (int index = 0; index < 150; ++index) {
    const Grid solution = RandomSolution(random);
    ASSERT_TRUE(solution.IsSolved());
    kinds.insert(SwappableRectangles(solution));
  }
  EXPECT_GE(kinds.size(), 12U);
}

TEST(Generator, SolutionsFavourNoDigitInAnyCell) {
  Random random(8);
  PerCell<std::array<int, 9>> seen;
  for (int index = 0; index < 1800; ++index) {
    const Grid solution = RandomSolution(random);
    for (const Cell cell : CellSet::All()) ++seen[cell][solution[cell] - 1];
  }
  // Five standard deviations.
  for (const auto& counts : seen.values) {
    for (const int count : counts) ASSERT_NEAR(count, 200, 67);
  }
}

TEST(Shuffle, ChangesThePuzzleButNotItsNature) {
  Random random(5);
  const Grid puzzle = MakePuzzle(random, Symmetry::None, true);
  const Grid shuffled = Shuffled(puzzle, random);
  EXPECT_NE(shuffled.Filled(), puzzle.Filled());
  EXPECT_EQ(shuffled.Filled().Size(), puzzle.Filled().Size());
  ASSERT_EQ(Solve(shuffled).count, Solutions::One);
  EXPECT_EQ(SwappableRectangles(Solve(shuffled).solution),
            SwappableRectangles(Solve(puzzle).solution));
}

}  // namespace
}  // namespace qd::sudoku
