#include "connect4/game/variations.h"

#include <gmock/gmock.h>

#include "common/random.h"
#include "connect4/board/notation.h"

namespace qd::connect4 {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

TEST(Variations, AnotherMoveBranchesAndTheSameOneFollows) {
  Variations lines(ParseMoves("4455"), "Game");
  lines.Step(-2);
  lines.Play(0);
  lines.Play(1);
  EXPECT_THAT(lines.All(), SizeIs(2));
  EXPECT_EQ(lines.Fork(1), 2);
  lines.Step(-2);
  lines.Play(4);
  EXPECT_EQ(lines.Current(), 0);
  EXPECT_THAT(lines.Ahead(), ElementsAre(4));
  lines.GoTo(1, 99);
  EXPECT_EQ(FormatMoves(lines.GetBoard()), "4412");
}

TEST(Variations, BestPlayIsKnownAsSuchOnlyFromItsStart) {
  Variations lines(ParseMoves("4455"), "Game");
  for (int time = 0; time < 2; ++time) lines.FollowBest({2, 1, 5}, "Best");
  EXPECT_THAT(lines.All(), SizeIs(2));
  EXPECT_THAT(lines.BestAhead(), ElementsAre(2, 1, 5));
  lines.Step(-1);
  EXPECT_THAT(lines.BestAhead(), SizeIs(0));
}

TEST(Variations, ARefusedMoveChangesNothing) {
  Variations lines(ParseMoves("111111"));
  EXPECT_THROW(lines.Play(0), IllegalMove);
  EXPECT_EQ(lines.GetBoard(), ParseMoves("111111"));
}

TEST(Variations, EveryPositionThatWasReachedStaysInSomeLine) {
  Random random(5);
  Variations lines((Board()));
  std::vector<Board> seen;
  for (int turn = 0; turn < 300; ++turn) {
    const int column = static_cast<int>(random.Next() % 9);
    if (lines.GetBoard().IsOver() || !lines.GetBoard().HasRoom(column)) {
      lines.Step(-3);
    } else {
      lines.Play(column);
    }
    seen.push_back(lines.GetBoard());
  }
  const std::vector<Variation> before = lines.All();
  for (const Board& board : seen) lines.Reach(board);
  ASSERT_EQ(lines.All().size(), before.size());
  for (std::size_t line = 0; line < before.size(); ++line) {
    EXPECT_EQ(lines.All()[line].moves, before[line].moves);
  }
}

}  // namespace
}  // namespace qd::connect4
