#include "connect4/engine/engine.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "connect4/board/notation.h"
#include "connect4/engine/lookahead/lookahead.h"
#include "connect4/engine/moves.h"
#include "reference.h"

namespace qd::connect4 {
namespace {

const PlayerNames colours{"Red", "Yellow"};

std::string Told(const std::string& moves) {
  const Board board = ParseMoves(moves);
  return VerdictText(Verdict::FromScore(board, Engine().Solve(board)), colours);
}

TEST(Verdict, NamesTheWinnerAndCountsTheirMovesWhoeverIsToMove) {
  EXPECT_EQ(Told("4455"), "Red wins in 2 moves");
  EXPECT_EQ(Told("44553"), "Red wins in 1 move");
  EXPECT_EQ(Told("14455"), "Yellow wins in 2 moves");
  EXPECT_EQ(Told("144553"), "Yellow wins in 1 move");
  EXPECT_EQ(VerdictText(Verdict::FromScore(Board(), 1)), "First player wins in 21 moves");
  EXPECT_EQ(VerdictText(Verdict::FromScore(Board(), 0)), "Draw");
}

TEST(Verdict, HasAShortFormAndAValueForAGraph) {
  const Board board = ParseMoves("4");
  EXPECT_EQ(ShortVerdict(Verdict::FromScore(board, -1)), "L20");
  EXPECT_EQ(ShortVerdict(Verdict::FromScore(board, 18)), "W4");
  EXPECT_EQ(ShortVerdict(Verdict::FromScore(board, 0)), "=");
  EXPECT_EQ(ShortVerdict(EstimatedVerdict(board, 100)), "+?");
  EXPECT_EQ(ShortVerdict(EstimatedVerdict(board, -100)), "-?");
  EXPECT_EQ(ShortVerdict(EstimatedVerdict(board, 3)), "=?");
  EXPECT_EQ(FittedVerdict(Verdict::FromScore(board, -1), 3), "L20");
  EXPECT_EQ(FittedVerdict(Verdict::FromScore(board, -1), 2), "L");
  EXPECT_EQ(FittedVerdict(EstimatedVerdict(board, 3), 1), "?");
  EXPECT_EQ(VerdictText(EstimatedVerdict(board, 100), colours), "Yellow seems ahead");
  EXPECT_GT(Verdict::FromScore(board, -1).value, 0.5);
  EXPECT_GT(EstimatedVerdict(board, 5000).value, -0.5);
}

TEST(LookAhead, SeesToTheEndAsMinimaxDoesOnAnyShape) {
  Random random(1);
  for (const Shape shape : {Shape{}, Shape{4, 4, 3}, Shape{6, 5, 5}, Shape{8, 4, 6}}) {
    for (int game = 0; game < 15; ++game) {
      const Board board = QuietGame(shape, 9, random);
      const Worths worths = LookAhead(board, {.shrewd = false}, Budget());
      for (const int column : OpenColumns(board)) {
        const Verdict truth = Verdict::FromScore(board, MinimaxOfMove(board, column));
        const Verdict seen = EstimatedVerdict(board, *worths[column]);
        EXPECT_FALSE(seen.exact);
        EXPECT_EQ(seen.winner, truth.winner) << FormatMoves(board) << ' ' << column;
        EXPECT_EQ(seen.moves, truth.moves) << FormatMoves(board) << ' ' << column;
      }
    }
  }
}

TEST(Analyse, ReportsEachColumnOnceWithItsExactScore) {
  Random random(2);
  Engine engine;
  for (int game = 0; game < 20; ++game) {
    const Board board = QuietGame({}, 1 + game % 11, random);
    Analysis heard(7);
    const Analysis analysis =
        engine.Analyse(board, noTimeLimit, [&](int column, const Verdict& verdict) {
          EXPECT_FALSE(heard[column]);
          heard[column] = verdict;
        });
    EXPECT_EQ(heard, analysis);
    for (int column = 0; column < 7; ++column) {
      ASSERT_EQ(analysis[column].has_value(), board.HasRoom(column));
      if (!board.HasRoom(column)) continue;
      EXPECT_EQ(analysis[column], Verdict::FromScore(board, MinimaxOfMove(board, column)));
    }
  }
}

TEST(Analyse, NeverCallsAnEstimateExact) {
  Engine engine({.useBook = false});
  for (const Shape shape : {Shape{}, Shape{20, 20, 5}}) {
    for (const auto& verdict : engine.Analyse(Board(shape), brief)) {
      EXPECT_FALSE(verdict.value().exact);
      EXPECT_TRUE(ShortVerdict(*verdict).ends_with('?'));
    }
  }
  const Analysis forced = engine.Analyse(ParseMoves("4,4,5,5", {12, 12, 4}), Seconds(0.1));
  EXPECT_EQ(VerdictText(BestVerdict(forced), colours), "Red should win within 2 moves");
}

TEST(Hint, GivesTheShortReason) {
  Engine engine;
  const auto hint = [&](const char* moves) {
    return engine.GiveHint(ParseMoves(moves), Seconds(0.1));
  };
  EXPECT_EQ(HintText(hint("121212")), "Play column 1: it wins.");
  EXPECT_EQ(hint("12121").reason, Reason::Blocks);
  EXPECT_EQ(hint("22334").reason, Reason::Blocks);
  EXPECT_EQ(HintText(hint("2233"), colours),
            "Play column 4: it makes a double threat. Red wins in 2 moves.");
  EXPECT_EQ(ReasonFor(ParseMoves("334"), 4), Reason::StopsDoubleThreat);
  EXPECT_EQ(ReasonFor(ParseMoves("334"), 6), Reason::None);
  EXPECT_EQ(engine.GiveHint(ParseMoves("1212", {9, 9, 3}), brief).reason, Reason::Wins);
}

TEST(Hint, SaysThatALostGameIsLost) {
  Engine engine;
  const auto text = [&](const char* moves) {
    return HintText(engine.GiveHint(ParseMoves(moves), noTimeLimit), colours);
  };
  EXPECT_THAT(text("4"), testing::EndsWith(". The game is lost against best play, but this holds "
                                           "out longest: Red needs 20 more moves to win."));
  EXPECT_EQ(text("22334"),
            "Play column 5: it blocks a line. But the game is lost: wherever you play, Red can win "
            "with the next disc.");
  const Verdict guess{.mover = Token::First, .winner = Token::Second, .moves = 3};
  EXPECT_EQ(HintText({.column = 1, .verdict = guess}, colours),
            "Play column 2. The game seems lost, but this looks best: Yellow should win within 3 "
            "moves.");
}

TEST(Review, GradesEveryMoveAsMinimaxWould) {
  Random random(3);
  Engine engine;
  std::array<int, 7> seen = {};
  for (int game = 0; game < 40; ++game) {
    Board board = QuietGame({5, 4, 4}, 10, random);
    while (!board.IsOver())
      board.Play(OpenColumns(board)[random.Below(static_cast<int>(OpenColumns(board).size()))]);
    const Review review = engine.ReviewGame(board, noTimeLimit);
    ASSERT_EQ(std::ssize(review.moves), board.DiscCount());
    while (board.DiscCount() > 10) {
      board.TakeBack();
      const ReviewedMove& move = review.moves[board.DiscCount()];
      const int best = Minimax(board);
      EXPECT_EQ(move.best, Verdict::FromScore(board, best));
      EXPECT_EQ(move.played, Verdict::FromScore(board, MinimaxOfMove(board, move.column)));
      EXPECT_EQ(MinimaxOfMove(board, move.better.value_or(move.column)), best);
      EXPECT_EQ(move.better.has_value(), move.grade != Grade::Best);
      ++seen[static_cast<int>(move.grade)];
    }
  }
  for (const Grade grade :
       {Grade::Best, Grade::LosesSooner, Grade::ThrewAwayWin, Grade::LostDraw}) {
    EXPECT_GT(seen[static_cast<int>(grade)], 0) << GradeName(grade);
  }
}

TEST(Review, GradesByTheChangeInScore) {
  const auto grade = [](int best, int played) {
    return GradeMove(Verdict::FromScore(Board(), best), Verdict::FromScore(Board(), played));
  };
  EXPECT_EQ(grade(-3, -3), Grade::Best);
  EXPECT_EQ(grade(5, 1), Grade::Slower);
  EXPECT_EQ(grade(-1, -5), Grade::LosesSooner);
  EXPECT_EQ(grade(1, 0), Grade::ThrewAwayWin);
  EXPECT_EQ(grade(1, -1), Grade::ThrewAwayWin);
  EXPECT_EQ(grade(0, -1), Grade::LostDraw);
}

TEST(Review, NamesTheTurningPointAndReportsProgress) {
  int done = 0;
  const Review review =
      Engine().ReviewGame(ParseMoves("3322441", {5, 4, 4}), noTimeLimit, [&](int count, int total) {
        EXPECT_EQ(count, ++done);
        EXPECT_EQ(total, 7);
      });
  EXPECT_EQ(done, 7);
  EXPECT_EQ(MoveText(review.moves.back(), colours), "Red plays 1: best. Red wins.");
  EXPECT_EQ(
      MoveText(review.moves[2], colours),
      "Red plays 2: lost the draw; now Yellow wins in 9 moves. Column 3 would have kept the draw.");
  EXPECT_EQ(TurningPointText(review, colours),
            "The turning point was move 4: Yellow threw away the win with column 2, instead of 4.");
  EXPECT_EQ(TurningPointText(Engine().ReviewGame(Board())),
            "There was no turning point: no move changed the outcome.");
}

TEST(Review, OnlyGuessesWhereItCannotSolve) {
  const Review review = Engine().ReviewGame(ParseMoves("4455332", {9, 9, 5}), brief);
  for (const ReviewedMove& move : review.moves) EXPECT_GE(move.grade, Grade::Plausible);
  const Review blunder = Engine().ReviewGame(ParseMoves("1,2,1,2,1,9,1", {12, 12, 4}), brief);
  EXPECT_EQ(blunder.moves[5].grade, Grade::Doubtful);
  EXPECT_EQ(blunder.moves[5].better, 0);
  EXPECT_EQ(blunder.moves[6].grade, Grade::Best);
  EXPECT_EQ(TurningPointText(blunder, colours),
            "The turning point seems to be move 6: Yellow went wrong with column 9, instead of 1.");
}

TEST(Engine, SolvesWeakly) {
  Random random(4);
  Engine engine;
  for (int game = 0; game < 40; ++game) {
    const Board board = QuietGame({}, 11, random);
    EXPECT_EQ(engine.SolveWeakly(board), Sign(Minimax(board))) << FormatMoves(board);
  }
}

TEST(Engine, ThrowsFromEveryCallWhenCancelled) {
  for (const bool early : {true, false}) {
    CancelSource source;
    if (early) source.Cancel();
    const CancelToken cancel(source);
    const auto engine = [&] {
      return Engine({.useBook = false, .onProgress = [&](std::uint64_t) { source.Cancel(); }});
    };
    EXPECT_THROW(engine().ChooseMove(Board(), {}, cancel), Cancelled);
    EXPECT_THROW(engine().Analyse(Board(), noTimeLimit, {}, cancel), Cancelled);
    EXPECT_THROW(engine().GiveHint(Board(), noTimeLimit, cancel), Cancelled);
    EXPECT_THROW(engine().ReviewGame(ParseMoves("44"), noTimeLimit, {}, cancel), Cancelled);
    EXPECT_THROW(engine().Solve(Board(), cancel), Cancelled);
    EXPECT_THROW(LookAhead(Board({20, 20, 8}), {}, Budget(noTimeLimit, cancel)), Cancelled);
  }
}

TEST(Engine, RefusesFinishedGamesAndOptionsOutOfRange) {
  const Board won = ParseMoves("1212121");
  EXPECT_THROW(Engine().ChooseMove(won, {}), IllegalMove);
  EXPECT_THROW(Engine().Analyse(won), IllegalMove);
  EXPECT_THROW(Engine().GiveHint(won), IllegalMove);
  EXPECT_THROW(Engine({.memoryMib = 0}), std::invalid_argument);
  EXPECT_THROW(Engine({.threads = 0}), std::invalid_argument);
}

}  // namespace
}  // namespace qd::connect4
