#include "sudoku/solver/sweep.h"

#include <gtest/gtest.h>

#include "reference.h"
#include "sudoku/solver/lane_search.h"
#include "sudoku/solver/pieces.h"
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
  static Vector Excess(Vector left, Vector right) { return left > right ? left - right : Vector{}; }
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
    lanes.Word(0, cell) = DigitSet{digit}.Bits();
    lanes.Word(1, cell) = DigitSet{cell == 40 ? digit % 9 + 1 : digit}.Bits();
    lanes.Word(2, cell) = DigitSet::All().Bits();
    lanes.Word(3, cell) = DigitSet{digit}.Bits();
  }
  const Verdicts verdicts = SweepPortable(lanes, 0b0111);
  EXPECT_EQ(verdicts.solved, 0b001U);
  EXPECT_EQ(verdicts.dead, 0b010U);
  EXPECT_EQ(verdicts.stuck, 0b100U);
  EXPECT_EQ(lanes.Word(2, branchCellWord), noBranchCell);
}

TEST(Sweep, LetsALoneHastyLaneWaitButNoRepeatableOne) {
  for (const std::uint16_t haste : {std::uint16_t{0}, carefulHaste}) {
    // The other lanes still make progress, since a given has yet to leave its peers.
    Grid started;
    started.Set(Cell(0), 1);
    Lanes<8> lanes{};
    for (int lane = 0; lane < 8; ++lane) WritePuzzle(lane == 3 ? Grid() : started, lanes, lane);
    lanes.Word(3, hasteWord) = haste;
    EXPECT_EQ(SweepPortable(lanes, 0xff).stuck, haste == 0 ? 0b1000U : 0U);
    EXPECT_EQ(SweepPortable(lanes, 0b1000).stuck, 0b1000U);
  }
}

TEST(Pieces, CarryAGridIntoAnyLaneAndBack) {
  Lanes<32> lanes{};
  for (int lane = 0; lane < 32; ++lane) WritePuzzle(MixedGrids()[lane], lanes, lane);
  for (int lane = 0; lane < 32; ++lane) {
    const Grid& grid = MixedGrids()[lane];
    EXPECT_EQ(CountGivens(grid), grid.Filled().Size());
    Grid read;
    ReadSolution(lanes, lane, read);
    EXPECT_TRUE(read.Extends(grid));
    for (const Cell cell : ~grid.Filled()) {
      EXPECT_EQ(lanes.Word(lane, cell.Index()), DigitSet::All().Bits());
    }
  }
}

}  // namespace
}  // namespace qd::sudoku::solver
