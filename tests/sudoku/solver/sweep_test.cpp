#include "sudoku/solver/sweep.h"

#include <gtest/gtest.h>

#include "reference.h"
#include "sudoku/solver/lane_search.h"
#include "sudoku/solver/solver.h"

namespace qd::sudoku::solver {
namespace {

/// The lanes of AVX-512 in whatever instructions there are, to test that width on any processor.
struct WideGeneric {
  using Vector [[gnu::vector_size(64), gnu::may_alias]] = std::uint16_t;

  static LaneSet Equal(Vector left, Vector right) {
    LaneSet lanes = 0;
    for (int lane = 0; lane < 32; ++lane) lanes |= LaneSet{left[lane] == right[lane]} << lane;
    return lanes;
  }
};

std::vector<SolutionTally> SearchWide(std::span<const Grid> puzzles, std::int64_t limit) {
  return SearchInLanes<32>(Sweeper<WideGeneric>::Sweep, puzzles, limit, {});
}

TEST(Sweep, AgreesWithTheReferenceAt32Lanes) { ExpectAgreementWithReference(SearchWide); }

TEST(Sweep, FindsTheSameFirstSolutionsAt32Lanes) {
  const std::vector<SolutionTally> wide = SearchWide(MixedGrids(), 1);
  const std::vector<SolutionTally> narrow = TallyAll(MixedGrids(), 1, {}, VectorPath::Portable);
  for (std::size_t index = 0; index < wide.size(); ++index) {
    ASSERT_EQ(wide[index].solution, narrow[index].solution);
  }
}

TEST(Sweep, JudgesEachBusyLaneByItself) {
  const Grid solution = Solve(Grid()).solution;
  Lanes<8> lanes{};
  for (int cell = 0; cell < cellCount; ++cell) {
    const int digit = solution[Cell(cell)];
    lanes.candidates[cell][0] = DigitSet{digit}.Bits();
    lanes.candidates[cell][1] = DigitSet{cell == 40 ? digit % 9 + 1 : digit}.Bits();
    lanes.candidates[cell][2] = DigitSet::All().Bits();
    lanes.candidates[cell][3] = DigitSet{digit}.Bits();
  }
  const Verdicts verdicts = SweepPortable(lanes, 0b0111);
  EXPECT_EQ(verdicts.solved, 0b001U);
  EXPECT_EQ(verdicts.dead, 0b010U);
  EXPECT_EQ(verdicts.stuck, 0b100U);
  EXPECT_EQ(lanes.branchCell[2], noBranchCell);
}

}  // namespace
}  // namespace qd::sudoku::solver
