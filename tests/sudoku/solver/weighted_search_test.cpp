#include "sudoku/solver/weighted_search.h"

#include <gtest/gtest.h>

#include "reference.h"
#include "sudoku/generator/shuffle.h"

namespace qd::sudoku::solver {
namespace {

TEST(WeightedSearch, AgreesWithTheReference) {
  ExpectAgreementWithReference([](std::span<const Grid> puzzles, std::int64_t limit) {
    std::vector<SolutionTally> tallies;
    for (const Grid& puzzle : puzzles) tallies.push_back(SearchWeighted(puzzle, limit, {}));
    return tallies;
  });
}

TEST(WeightedSearch, RefutesASparseGridInEveryOrientation) {
  Random random(2);
  for (int turn = 0; turn < 40; ++turn) {
    EXPECT_EQ(SearchWeighted(Shuffled(CrowdedBox(), random), 2, {}).count, 0);
  }
}

TEST(WeightedSearch, StopsAtTheLimitOrWhenCancelled) {
  EXPECT_EQ(SearchWeighted(Grid(), 1000, {}).count, 1000);
  CancelSource source;
  source.Cancel();
  EXPECT_THROW(SearchWeighted(Grid(), 1000, CancelToken(source)), Cancelled);
}

}  // namespace
}  // namespace qd::sudoku::solver
