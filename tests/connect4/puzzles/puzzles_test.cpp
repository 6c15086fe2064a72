#include <gmock/gmock.h>

#include "connect4/board/notation.h"
#include "connect4/coach/proof_text.h"
#include "connect4/engine/moves.h"
#include "connect4/puzzles/generator.h"
#include "connect4/puzzles/rating.h"
#include "connect4/puzzles/setter.h"
#include "connect4_coach/games.h"
#include "connect4_coach/referee.h"

namespace qd::connect4 {
namespace {

std::optional<Puzzle> PuzzleAt(const char* moves, PuzzleGoal goal = PuzzleGoal::Win) {
  return PuzzleSetter().Set(ParseMoves(moves), goal);
}

TEST(PuzzleSetter, TakesOnlyPositionsWithOneRightColumn) {
  const Puzzle puzzle = PuzzleAt("222433431332227371567756").value();
  EXPECT_EQ(ColumnsInWords(puzzle.solution), "5 5 6 4 6");
  EXPECT_EQ(puzzle.theme, PuzzleTheme::ForcedSequence);
  EXPECT_EQ(puzzle.level, PuzzleLevel::Medium);
  EXPECT_FALSE(PuzzleAt("222433431332227371567756", PuzzleGoal::Draw));
  EXPECT_FALSE(PuzzleAt("445531")) << "two columns make four";
  EXPECT_FALSE(PuzzleAt("12121")) << "a forced block";
}

TEST(PuzzleSetter, NeverRulesOutAPuzzleThatItWouldSet) {
  Random random(1);
  Engine engine;
  PuzzleSetter setter;
  int puzzles = 0;
  for (int game = 0; game < 200; ++game) {
    Board board = GameOfLevels(engine, Shape(), random);
    for (board = FirstDiscs(board, std::min(board.DiscCount() - 1, 32)); board.DiscCount() >= 22;
         board.TakeBack()) {
      for (const PuzzleGoal goal : {PuzzleGoal::Win, PuzzleGoal::Draw}) {
        const auto puzzle = setter.Set(board, goal);
        if (!puzzle) continue;
        ++puzzles;
        EXPECT_TRUE(setter.MayBe(board, goal, puzzle->level)) << FormatMoves(board);
      }
    }
  }
  EXPECT_GT(puzzles, 10);
}

TEST(GeneratePuzzle, GivesSoundPuzzlesOfEveryThemeAndLevel) {
  Referee referee;
  for (const PuzzleTheme theme : allPuzzleThemes) {
    const Puzzle puzzle = GeneratePuzzle({.seed = 1, .theme = theme});
    EXPECT_EQ(puzzle.theme, theme);
    EXPECT_EQ(referee.Fault(puzzle), "") << FormatMoves(puzzle.BoardAfter());
  }
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const PuzzleLevel level = allPuzzleLevels[seed % allPuzzleLevels.size()];
    const Puzzle puzzle = GeneratePuzzle({.seed = seed, .level = level});
    EXPECT_EQ(puzzle.level, level);
    EXPECT_EQ(referee.Fault(puzzle), "") << FormatMoves(puzzle.BoardAfter());
  }
}

TEST(GeneratePuzzle, GivesTheSamePuzzleForASeedEverywhere) {
  const Puzzle puzzle = GeneratePuzzle({.seed = 1, .level = PuzzleLevel::Hard});
  EXPECT_EQ(FormatMoves(puzzle.BoardAfter()), "563266263533535665");
  EXPECT_EQ(ColumnsInWords(puzzle.solution), "2");
}

TEST(GeneratePuzzle, AvoidsWhatWasSeenAndItsMirrorImage) {
  PuzzleWish wish{.seed = 2, .level = PuzzleLevel::Easy};
  const Puzzle first = GeneratePuzzle(wish);
  Puzzle mirrored = first;
  for (int& column : mirrored.moves) column = 6 - column;
  wish.seen = {mirrored.Key()};
  EXPECT_NE(GeneratePuzzle(wish).moves, first.moves);
}

TEST(GeneratePuzzle, RefusesTheImpossibleAndCanBeCancelled) {
  EXPECT_THROW(GeneratePuzzle({1, PuzzleLevel::Expert, PuzzleTheme::WinInOne}),
               std::invalid_argument);
  CancelSource source;
  source.Cancel();
  EXPECT_THROW(GeneratePuzzle({}, CancelToken(source)), Cancelled);
}

TEST(DailyPuzzle, GetsHarderThroughTheWeek) {
  const Date monday = Date::Parse("2027-01-04").value();
  EXPECT_EQ(DailyPuzzleWish(monday).level, PuzzleLevel::Easy);
  EXPECT_EQ(DailyPuzzleWish({monday.days + 6}).level, PuzzleLevel::Expert);
  EXPECT_NE(DailyPuzzleWish({monday.days + 7}).seed, DailyPuzzleWish(monday).seed);
}

TEST(Referee, CatchesAFalsePuzzle) {
  Puzzle puzzle = PuzzleAt("222433431332227371567756").value();
  puzzle.solution = {0};
  EXPECT_EQ(Referee().Fault(puzzle), "the column is not the only right one");
}

TEST(PuzzleRating, MovesByGlickosRule) {
  // An even game: the variance becomes 1 / (1 / 200^2 + q^2 / 4), with q = ln 10 / 400.
  const PuzzleRating even{.points = 1300, .deviation = 200};
  const PuzzleRating won = AfterAttempt(even, PuzzleLevel::Medium, true);
  EXPECT_NEAR(won.points, 1386.5, 0.1);
  EXPECT_NEAR(won.deviation, 173.3, 0.1);
  EXPECT_NEAR(AfterAttempt(even, PuzzleLevel::Medium, false).points, 1213.5, 0.1);
}

TEST(PuzzleRating, LeadsAPlayerToTheEdgeOfWhatTheyCanDo) {
  EXPECT_EQ(NextLevel({}), PuzzleLevel::Easy);
  for (const PuzzleLevel hardest : allPuzzleLevels) {
    PuzzleRating rating;
    for (int attempt = 0; attempt < 60; ++attempt) {
      rating = AfterAttempt(rating, NextLevel(rating), NextLevel(rating) <= hardest);
    }
    EXPECT_THAT(static_cast<int>(NextLevel(rating)) - static_cast<int>(hardest),
                testing::AnyOf(0, 1));
  }
}

}  // namespace
}  // namespace qd::connect4
