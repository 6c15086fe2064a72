#include "sudoku/game/game.h"

#include <gtest/gtest.h>

#include "common/random.h"
#include "support/memory_journal.h"
#include "support/sudoku_moves.h"

namespace qd::sudoku {
namespace {

using namespace std::chrono_literals;
using namespace test;

class SudokuGame : public testing::Test {
 public:
  SudokuGame() { game.Start(RecordOf(), std::make_unique<MemoryJournal<GameRecord>>(saved)); }

  Duration now{0};
  std::vector<GameRecord> saved;
  Game game{[this] { return now; }};
};

TEST_F(SudokuGame, ProtectsItsGivens) {
  const Spot given = game.Givens().First();
  EXPECT_FALSE(Enter(game, given, 0));
  EXPECT_FALSE(game.CanUndo());
  EXPECT_TRUE(game.Execute(edits::ToggleColour(game.GetBoard(), {given}, 1)));
}

TEST_F(SudokuGame, EndsOnTheLastCorrectEntry) {
  now += 65s;
  PlayRight(game);
  now += 1h;
  EXPECT_EQ(StandingText(game), "Solved in 1:05, with 0 hints and 0 mistakes.");
  EXPECT_EQ(game.Elapsed(), 65s);
  EXPECT_FALSE(game.Undo());
  EXPECT_EQ(game.Remaining(5), 0);
}

TEST_F(SudokuGame, SaysWhenTheBoardIsFullButWrong) {
  const Spot wrong = PlayWrong(game);
  PlayRight(game);
  EXPECT_EQ(game.GetStanding(), Standing::FullButWrong);
  Enter(game, wrong, Truth(game, wrong));
  EXPECT_EQ(game.GetStanding(), Standing::Solved);
  EXPECT_EQ(game.Record().tally.mistakes, 1);
}

TEST_F(SudokuGame, UndoSinceErrorTakesBackTheMistakeAndAllAfterIt) {
  PlayRight(game, 2);
  const BoardState clean = game.GetBoard();
  PlayWrong(game);
  PlayRight(game, 10);
  EXPECT_EQ(game.UndoSinceError().Text(), "Undid 11 moves.");
  EXPECT_EQ(game.GetBoard(), clean);
  int redone = 0;
  while (game.Redo()) ++redone;
  EXPECT_EQ(redone, 11);
  EXPECT_EQ(game.Record().tally.mistakes, 1);
}

TEST_F(SudokuGame, UndoSinceErrorGoesBeforeTheEarlierOfTwo) {
  const Spot first = PlayWrong(game);
  PlayWrong(game);
  Enter(game, first, 0);
  EXPECT_EQ(game.UndoSinceError().moves, 3);
}

TEST_F(SudokuGame, UndoSinceErrorLeavesACorrectedMistakeAlone) {
  const Spot first = PlayWrong(game);
  Enter(game, first, Truth(game, first));
  EXPECT_EQ(game.UndoSinceError().kind, Rewind::Kind::NothingWrong);
  PlayWrong(game);
  EXPECT_EQ(game.UndoSinceError().Text(), "Undid 1 move.");
  EXPECT_EQ(game.Record().history.Done(), 2);
}

TEST_F(SudokuGame, WithNoCleanStateTheWrongValuesCanBeCleared) {
  PlayWrong(game);
  game.Start(GameFrom(game.GetPosition()));
  PlayRight(game, 1);
  EXPECT_EQ(game.UndoSinceError().kind, Rewind::Kind::NoCleanState);
  EXPECT_EQ(game.Record().history.Done(), 1);
  EXPECT_EQ(game.ClearWrongValues(), 1);
  EXPECT_EQ(game.UndoSinceError().kind, Rewind::Kind::NothingWrong);
}

TEST_F(SudokuGame, AnyValidCompletionOfAnAmbiguousPuzzleWins) {
  for (const int digit : {1, 2}) {
    game.Start(RecordOf(AmbiguousPuzzle()));
    Enter(game, game.Values().CellsWith(0).First(), digit);
    EXPECT_EQ(game.UndoSinceError().kind, Rewind::Kind::NothingWrong);
    Enter(game, game.Values().CellsWith(0).First(), digit);
    EXPECT_EQ(game.UndoSinceError().moves, 1);
    PlayRight(game);
    EXPECT_EQ(game.GetStanding(), Standing::Solved);
  }
}

TEST_F(SudokuGame, ANewPuzzleStartsAnEmptyHistory) {
  PlayRight(game, 3);
  game.Start(RecordOf(hardPuzzle));
  EXPECT_FALSE(game.Undo());
  EXPECT_EQ(game.Values().ToLine(), hardPuzzle);
  EXPECT_EQ(game.Generation(), 2);
}

TEST_F(SudokuGame, TheCheatLeavesOneCellAndIsNeverForgotten) {
  PlayWrong(game);
  EXPECT_TRUE(game.Cheat());
  EXPECT_EQ(game.Values().CellsWith(0).Size(), 1);
  EXPECT_FALSE(game.Cheat());
  EXPECT_TRUE(DigitGrid(Grid::FromLine(easySolution)).Extends(game.Values()));
  game.Undo();
  EXPECT_TRUE(saved.back().tally.cheated);
}

TEST_F(SudokuGame, BookmarksAndRestartAreMovesThatCanBeUndone) {
  PlayRight(game, 2);
  const BoardState marked = game.GetBoard();
  game.AddBookmark();
  EXPECT_EQ(saved.back().bookmarks.at(0).name, "Move 2, at 0:00");
  game.Restart();
  EXPECT_EQ(game.Values().ToLine(), easyPuzzle);
  game.ReturnToBookmark(0);
  EXPECT_EQ(game.GetBoard(), marked);
  game.Undo();
  game.Undo();
  EXPECT_EQ(game.GetBoard(), marked);
  game.RemoveBookmark(0);
  EXPECT_FALSE(game.ReturnToBookmark(0));
}

TEST_F(SudokuGame, PauseStopsTheClockAndHidesTheBoard) {
  now += 3s;
  game.SetPaused(true);
  now += 1h;
  EXPECT_EQ(game.Look(game.Givens().First()), CellLook{.hidden = true});
  EXPECT_FALSE(Enter(game, game.Values().CellsWith(0).First(), 1));
  EXPECT_EQ(saved.back().tally.elapsed, 3s);
  game.SetPaused(false);
  now += 9s;
  game.Tick();
  EXPECT_EQ(saved.back().tally.elapsed, 3s);
  now += 1s;
  game.Tick();
  EXPECT_EQ(saved.back().tally.elapsed, 13s);
}

TEST_F(SudokuGame, SavesAMoveBeforeItShowsIt) {
  int shown = 0;
  const Subscription subscription = game.SubscribeToStatus([&] {
    EXPECT_EQ(saved.back().Replay(), game.GetBoard());
    ++shown;
  });
  PlayRight(game, 2);
  game.Undo();
  EXPECT_EQ(shown, 3);
}

TEST_F(SudokuGame, UndoSinceErrorAlwaysFindsTheLatestCleanState) {
  const DigitGrid solution = Grid::FromLine(easySolution);
  Random random(5);
  for (int round = 0; round < 40; ++round) {
    game.Start(RecordOf());
    BoardState latestClean = game.GetBoard();
    for (int move = 0; move < 40; ++move) {
      const Spot cell = Spot::Numbered(random.Below(12), 9);
      const int digit = random.Below(8) == 0 ? random.Below(10) : solution[cell];
      game.Execute(random.Below(3) == 0
                       ? edits::ToggleNote(game.GetBoard(), {cell}, NoteKind::Corner, 3)
                       : edits::Enter(game.GetBoard(), {cell}, digit, &game.Rules()));
      if (solution.Extends(game.Values())) latestClean = game.GetBoard();
    }
    game.UndoSinceError();
    ASSERT_EQ(game.GetBoard(), latestClean);
    while (game.Undo()) continue;
    ASSERT_EQ(game.GetBoard(), game.Record().start);
  }
}

TEST(Cheat, DoesNothingWhenOneCellIsLeft) {
  Game game;
  game.Start(test::RecordOf());
  test::PlayRight(game, game.Values().CellsWith(0).Size() - 1);
  BoardState noted = game.GetBoard();
  noted[*game.Values().CellsWith(0).begin()].centre = {1, 2};
  game.Execute({game.GetBoard(), noted});
  EXPECT_FALSE(game.Cheat());
  EXPECT_FALSE(game.Record().tally.cheated);
}

}  // namespace
}  // namespace qd::sudoku
