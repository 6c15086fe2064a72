#include "sudoku/game/controller.h"

#include <gmock/gmock.h>

#include "support/sudoku_moves.h"

namespace qd::sudoku {
namespace {

using namespace test;
using testing::HasSubstr;

class SudokuController : public testing::Test {
 public:
  SudokuController() { game.Start(RecordOf("1" + std::string(80, '.'))); }
  const CellState& At(Spot cell) const { return game.GetBoard()[cell]; }
  void Answer() {
    if (tutor.Wanted()) controller.TakeHint(FindHint(*tutor.Wanted()));
  }
  void ShowWholeHint() {
    do {
      controller.AskHint();
      Answer();
    } while (tutor.HasMore());
  }

  Game game;
  Controller controller{game};
  const Tutor& tutor = controller.GetTutor();
};

TEST_F(SudokuController, ADigitMeansWhatTheModeSays) {
  controller.Click({4, 4});
  controller.TypeDigit(2, InputMode::Corner);
  controller.SetMode(InputMode::Centre);
  controller.TypeDigit(3);
  controller.TypeDigit(5, InputMode::Colour);
  controller.PickColour(6);
  controller.TypeDigit(3, InputMode::NoteColour);
  controller.TypeDigit(7, InputMode::Digit);
  EXPECT_EQ(At({4, 4}), (CellState{7, {3}, {2}, 5, {0, 0, 6}}));
  controller.ClearColours();
  controller.ClearNotes();
  EXPECT_EQ(At({4, 4}), CellState{7});
}

TEST_F(SudokuController, ADigitForSeveralCellsOfAHouseIsANote) {
  controller.Click({4, 4});
  controller.Click({8, 8}, Pick::Add);
  controller.PressPad(2);
  EXPECT_EQ(At({8, 8}).value, 2);
  controller.Click({2, 3});
  controller.MoveCursor({}, 0, 1, true);
  controller.TypeDigit(6);
  EXPECT_EQ(At({2, 4}), CellState{.corner = {6}});
  controller.Click({2, 3}, Pick::Toggle);
  EXPECT_EQ(controller.Selection(), SpotSet({{2, 4}}));
}

TEST_F(SudokuController, ACheckMarksNothingThatWasFoundInAnEarlierGame) {
  game.Start(RecordOf());
  const Spot first = PlayWrong(game);
  controller.Check({first});
  EXPECT_TRUE(game.Look(first).wrong);

  game.Start(RecordOf());
  ASSERT_EQ(PlayWrong(game), first);
  const Spot second = PlayWrong(game);
  controller.Check({second});
  EXPECT_TRUE(game.Look(second).wrong);
  EXPECT_FALSE(game.Look(first).wrong);
}

TEST_F(SudokuController, DigitFirstWritesAndTakesOutOnAClick) {
  controller.SetPreferences({.digitFirst = true});
  controller.PressPad(4);
  controller.Click({4, 4});
  EXPECT_EQ(game.Look({4, 4}).highlight, 4);
  controller.Click({4, 4});
  EXPECT_EQ(At({4, 4}).value, 0);
  controller.Click({0, 0});
  EXPECT_EQ(controller.PickedDigit(), 1);
  controller.SetPreferences({});
  EXPECT_EQ(controller.PickedDigit(), 0);
}

TEST_F(SudokuController, KeysStayWithinTheirView) {
  const Region row = Region::Parse("row 5");
  controller.Select({{0, 8}, {1, 1}});
  controller.Confine(row);
  EXPECT_EQ(controller.Selection(), SpotSet({{4, 8}}));
  controller.MoveCursor(row, 1, 1);
  EXPECT_EQ(controller.Cursor(), Spot(4, 0));
  controller.Select({});
  controller.TypeDigit(1);
  EXPECT_EQ(game.Look({0, 0}).highlight, 1);
}

TEST_F(SudokuController, SaysWhyItDidNothing) {
  controller.Enter({0, 0}, 2);
  EXPECT_EQ(controller.Message(), "r1c1 is a given, and cannot be changed.");
  controller.Undo();
  EXPECT_EQ(controller.Message(), "Nothing to undo.");
  controller.Enter({0, 1}, 2);
  EXPECT_EQ(controller.Message(), "");
  controller.ToggleNote({0, 1}, NoteKind::Centre, 2);
  EXPECT_EQ(controller.Message(), "Only a blank cell takes notes.");
  game.SetPaused(true);
  controller.Redo();
  EXPECT_EQ(controller.Message(), "The game is paused.");
}

TEST_F(SudokuController, AHintComesInThreeStagesAndCountsOnce) {
  game.Start(RecordOf());
  controller.AskHint();
  Answer();
  const HintStep step = tutor.Shown()->step;
  const auto [cell, digit] = step.placements.at(0);
  EXPECT_TRUE(tutor.Text().starts_with("Look")) << tutor.Text();
  EXPECT_EQ(game.Look(cell).marks[digit - 1], HintMark::None);
  controller.ApplyHint();
  EXPECT_FALSE(game.CanUndo());
  ShowWholeHint();
  EXPECT_EQ(tutor.Stage(), 2);
  EXPECT_EQ(game.Look(cell).marks[digit - 1], HintMark::Place);
  controller.ApplyHint();
  EXPECT_EQ(At(cell).value, digit);
  EXPECT_EQ(tutor.Shown(), nullptr);
  EXPECT_EQ(game.Look(cell).shade, HintShade::None);
  EXPECT_EQ(game.Record().tally.hints, 1);
}

TEST_F(SudokuController, AHintFirstReportsAMistakeThatClashesWithNothing) {
  game.Start(RecordOf());
  const Spot wrong = PlayWrong(game);
  PlayRight(game, 3);
  ShowWholeHint();
  EXPECT_THAT(tutor.Text(), HasSubstr(wrong.Name()));
  EXPECT_EQ(game.Look(wrong).shade, HintShade::Mistake);
  EXPECT_EQ(tutor.ApplyLabel(), "Undo since error");
  controller.ApplyHint();
  EXPECT_EQ(controller.Message(), "Undid 4 moves.");
}

TEST_F(SudokuController, HintsSolveAPuzzleWithOrWithoutNotesAndNeverRepeat) {
  for (const bool withNotes : {false, true}) {
    game.Start(RecordOf(hardPuzzle));
    controller.SetPreferences({.cleanNotes = withNotes});
    if (withNotes) controller.FillCandidates();
    std::vector<SpotDigit> eliminated;
    for (int hints = 0; hints < 200 && game.Active(); ++hints) {
      ShowWholeHint();
      for (const SpotDigit candidate : tutor.Shown()->step.eliminations) {
        EXPECT_THAT(eliminated, testing::Not(testing::Contains(candidate)));
        eliminated.push_back(candidate);
      }
      controller.ApplyHint();
    }
    EXPECT_FALSE(eliminated.empty());
    EXPECT_EQ(game.GetStanding(), Standing::Solved);
    EXPECT_EQ(game.Record().tally.mistakes, 0);
  }
}

TEST_F(SudokuController, AHintSaysWhenLogicRunsOut) {
  game.Start(RecordOf(AmbiguousPuzzle()));
  ShowWholeHint();
  EXPECT_THAT(tutor.Text(), HasSubstr("more than one solution"));
  EXPECT_EQ(tutor.ApplyLabel(), "");
}

TEST_F(SudokuController, AMoveCancelsTheSearchForAHint) {
  game.Start(RecordOf());
  controller.AskHint();
  EXPECT_TRUE(tutor.Searching());
  const Hint late = FindHint(*tutor.Wanted());
  PlayRight(game, 1);
  EXPECT_FALSE(tutor.Searching());
  controller.TakeHint(late);
  EXPECT_EQ(tutor.Shown(), nullptr);
  EXPECT_EQ(game.Record().tally.hints, 0);
}

TEST_F(SudokuController, InPracticeTheHintIsOfTheTechnique) {
  game.Start(PracticeGame("x-wing", 1));
  ShowWholeHint();
  EXPECT_THAT(tutor.Text(), HasSubstr("X-Wing"));
  EXPECT_TRUE(game.Record().practice);
}

}  // namespace
}  // namespace qd::sudoku
