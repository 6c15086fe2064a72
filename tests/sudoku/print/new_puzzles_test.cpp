#include "sudoku/print/new_puzzles.h"

#include <gmock/gmock.h>

#include <set>

#include "sudoku/coach/rating/rating.h"

namespace qd::sudoku {
namespace {

using enum Level;

std::vector<Level> FirstLevels(const PuzzleOrder& order) {
  std::vector<Level> levels;
  for (int index = 0; index < order.count; ++index) levels.push_back(order.LevelAt(index));
  return levels;
}

TEST(PuzzleOrder, EveryPageHasTheSameMixIfItCan) {
  EXPECT_THAT(FirstLevels({6, 4, {Beginner, Easy, Hard}}),
              testing::ElementsAre(Beginner, Beginner, Easy, Hard, Beginner, Beginner));
  EXPECT_THAT(FirstLevels({4, 1, {Beginner, Easy, Hard}}),
              testing::ElementsAre(Beginner, Easy, Hard, Beginner));
  EXPECT_THROW(FirstLevels({4, 1, {}}), std::invalid_argument);
}

TEST(NewPuzzles, EveryPupilGetsOtherPuzzlesOfTheLevelsNamed) {
  const PuzzleOrder order{60, 2, {Beginner, Easy}, 7};
  int reported = 0;
  const auto puzzles = NewPuzzles(order, [&](int done, int /*total*/) { reported = done; });
  std::set<Grid> different;
  for (int index = 0; const auto& [position, level, variant] : puzzles) {
    different.insert(position.givens);
    EXPECT_EQ(level, index++ % 2 == 0 ? Beginner : Easy);
    EXPECT_EQ(LevelOf(position.givens), level);
  }
  EXPECT_EQ(different.size(), 60);
  EXPECT_EQ(reported, 60);
  EXPECT_EQ(NewPuzzle(order, 5).position, puzzles[5].position);
}

TEST(NewPuzzles, StopsWhenAsked) {
  CancelSource source;
  EXPECT_THROW(NewPuzzles({}, [&](int, int) { source.Cancel(); }, CancelToken(source)), Cancelled);
}

}  // namespace
}  // namespace qd::sudoku
