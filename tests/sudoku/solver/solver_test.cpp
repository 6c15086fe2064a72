#include "sudoku/solver/solver.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <thread>

#include "reference.h"
#include "sudoku/generator/generator.h"
#include "sudoku/generator/shuffle.h"
#include "support/files.h"
#include "support/paths.h"

namespace qd::sudoku {
namespace {

class OnEachPath : public testing::TestWithParam<VectorPath> {
 protected:
  void SetUp() override {
    if (!IsSupported(GetParam())) GTEST_SKIP() << "this processor lacks the path";
  }
  static std::vector<SolutionTally> Search(std::span<const Grid> puzzles, std::int64_t limit) {
    return TallyAll(puzzles, limit, {}, GetParam());
  }
};

INSTANTIATE_TEST_SUITE_P(Solver, OnEachPath, testing::ValuesIn(allVectorPaths),
                         [](const auto& test) { return std::string(VectorPathName(test.param)); });

TEST_P(OnEachPath, AgreesWithTheReference) { ExpectAgreementWithReference(Search); }

TEST_P(OnEachPath, AgreesWithTheReferenceWhenAllLanesShareOnePuzzle) {
  ExpectAgreementWithReference([](std::span<const Grid> puzzles, std::int64_t limit) {
    std::vector<SolutionTally> tallies;
    for (const Grid& puzzle : puzzles) tallies.push_back(Search({&puzzle, 1}, limit).front());
    return tallies;
  });
}

TEST_P(OnEachPath, FindsTheSameFirstSolutionAloneAndInABatch) {
  const std::vector<Grid>& grids = MixedGrids();
  const std::vector<SolutionTally> together = Search(grids, 1);
  for (std::size_t index = 0; index < grids.size(); ++index) {
    const SolutionTally alone = TallyAll({&grids[index], 1}, 1, {}, VectorPath::Portable).front();
    ASSERT_EQ(together[index].solution, alone.solution) << grids[index].ToLine();
  }
}

TEST_P(OnEachPath, CountsManySolutionsExactly) {
  // Digits that are nowhere given can be swapped, so the count is a multiple of 4! = 24.
  Random random(3);
  Grid grid = RandomSolution(random);
  for (const Cell cell : CellSet::All()) grid.Set(cell, grid[cell] > 4 ? grid[cell] : 0);
  const std::int64_t count = Search({&grid, 1}, 1'000'000).front().count;
  EXPECT_GT(count, 0);
  EXPECT_EQ(count % 24, 0);
  EXPECT_EQ(count, ReferenceCount(grid, 1'000'000));
}

TEST_P(OnEachPath, AnswersSparseGridsInEveryOrientation) {
  Grid open = CrowdedBox();
  open.Set(Cell(7, 6), 0);
  Random random(5);
  for (int turn = 0; turn < 40; ++turn) {
    const std::array grids = {Shuffled(CrowdedBox(), random), Shuffled(open, random), Grid()};
    const std::int64_t limit = 1 + turn % 3;
    const std::vector<SolutionTally> tallies = Search(grids, limit);
    EXPECT_EQ(tallies[0].count, 0);
    EXPECT_EQ(tallies[1].count, limit);
    EXPECT_EQ(tallies[2].count, limit);
    EXPECT_TRUE(tallies[1].solution.IsSolved() && tallies[1].solution.Extends(grids[1]));
  }
}

TEST_P(OnEachPath, FindsEveryClashOfTwoGivens) {
  std::vector<Grid> grids;
  for (int first = 0; first < cellCount; ++first) {
    for (int second = 0; second < first; ++second) {
      Grid grid;
      grid.Set(Cell(first), 1 + first % 9);
      grid.Set(Cell(second), 1 + first % 9);
      if (!grid.Clashes().Empty()) grids.push_back(grid);
    }
  }
  ASSERT_EQ(grids.size(), 81U * 20 / 2);
  for (const SolutionTally& tally : Search(grids, 1)) ASSERT_EQ(tally.count, 0);
}

TEST_P(OnEachPath, SolvesThePublicSets) {
  for (const std::string name : {"easy", "17-clue", "top1465", "hardest-375", "two-or-more"}) {
    const auto path = test::PublicDataPath("sudoku/" + name + ".txt");
    if (!path) GTEST_SKIP() << "no public data";
    std::vector<Grid> puzzles;
    for (const std::string& line : test::Lines(test::ReadFile(*path))) {
      if (puzzles.size() < 375) puzzles.push_back(Grid::FromLine(line));
    }
    const std::vector<SolutionTally> tallies = Search(puzzles, 2);
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
      const auto& [count, solution] = tallies[index];
      ASSERT_EQ(count, name == "two-or-more" ? 2 : 1) << name << ':' << index + 1;
      ASSERT_TRUE(solution.IsSolved() && solution.Extends(puzzles[index]));
    }
  }
}

TEST(Solver, TellsNoneOneAndMany) {
  Random random(1);
  const Grid solution = RandomSolution(random);
  EXPECT_EQ(Solve(RemoveGivens(solution, random, Symmetry::None)),
            (Answer{Solutions::One, solution}));
  EXPECT_EQ(Solve(solution), (Answer{Solutions::One, solution}));
  EXPECT_EQ(Solve(CrowdedBox()), Answer());
  EXPECT_EQ(Solve(Grid()).count, Solutions::Many);
  EXPECT_TRUE(Solve(Grid()).solution.IsSolved());
}

TEST(Solver, GivesABatchTheAnswersThatItGivesOneByOne) {
  const std::vector<Answer> answers = SolveAll(MixedGrids());
  for (std::size_t index = 0; index < answers.size(); ++index) {
    ASSERT_EQ(answers[index], Solve(MixedGrids()[index]));
  }
  EXPECT_TRUE(SolveAll({}).empty());
}

TEST(Solver, CountsNoFurtherThanTheLimit) {
  EXPECT_EQ(CountSolutions(Grid(), 5000), 5000);
  EXPECT_EQ(CountSolutions(Grid(), 0), 0);
}

TEST(Solver, StopsAnEndlessCountWhenCancelled) {
  CancelSource source;
  const std::jthread canceller([&] { source.Cancel(); });
  EXPECT_THROW(
      CountSolutions(Grid(), std::numeric_limits<std::int64_t>::max(), CancelToken(source)),
      Cancelled);
}

TEST(VectorPath, IsChosenByNameOrElseIsTheFastest) {
  EXPECT_EQ(ChooseVectorPath(""), *std::ranges::find_if(allVectorPaths, IsSupported));
  EXPECT_EQ(ChooseVectorPath("Portable"), VectorPath::Portable);
  EXPECT_THROW(ChooseVectorPath("mmx"), std::invalid_argument);
  for (const VectorPath path : allVectorPaths) {
    if (IsSupported(path)) {
      EXPECT_EQ(ChooseVectorPath(VectorPathName(path)), path);
    } else {
      EXPECT_THROW(ChooseVectorPath(VectorPathName(path)), std::invalid_argument);
    }
  }
}

}  // namespace
}  // namespace qd::sudoku
