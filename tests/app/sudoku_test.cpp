#include "app_fixture.h"

namespace qd::app {
namespace {

using namespace std::chrono_literals;
using sudoku::Spot;
using SudokuInApp = AppTest;

struct CountingView : sudoku::Observer {
  void OnCellsChanged(sudoku::SpotSet /*cells*/) override { ++calls; }
  int calls = 0;
};

TEST_F(SudokuInApp, OffersTheLastLevelFirst) {
  Do("sudoku.new");
  Answer("hard");
  EXPECT_EQ(app->GetPage().subtitle, "Hard");
  Restart("terminal");
  Do("sudoku.new");
  EXPECT_EQ(app->GetDialog()->options.at(app->GetDialog()->preferred).offer.usage, "hard");
}

TEST_F(SudokuInApp, ClosingTheProgressCancelsThePuzzle) {
  app->Do({"sudoku.start", "extreme"});
  ASSERT_EQ(app->GetDialog()->kind, Dialog::Kind::Progress);
  Do("dialog.close");
  EXPECT_TRUE(At<HomePage>());
  EXPECT_THAT(GetStore().Games().Unfinished(), IsEmpty());
}

TEST_F(SudokuInApp, TellsAViewOnceAndOnlyOfItsOwnCells) {
  PlayEasy();
  CountingView row;
  CountingView far;
  const Subscription first = app->Observe({sudoku::RegionKind::Row, 1}, row);
  const Subscription second = app->Observe({Spot(4, 4), Spot(4, 4)}, far);
  int notices = 0;
  const Subscription third = app->Subscribe([&] { ++notices; });
  app->Do({"sudoku.note", "r1c1 1"});
  EXPECT_EQ(row.calls, 1);
  EXPECT_EQ(far.calls, 0);
  EXPECT_EQ(notices, 1);
}

TEST_F(SudokuInApp, KeysStayWithinTheirView) {
  PlayEasy();
  Do(OpenView({sudoku::RegionKind::Row, 9}));
  Do(TypeDigit(9, {}, Board().openedView));
  EXPECT_EQ(Board().values[Spot(8, 0)], 9);
  Do(MoveCursor(1, 0, false, 1));
  EXPECT_EQ(Board().cursor, Spot(8, 0));
}

TEST_F(SudokuInApp, ViewsComeBackAndAreNotOpenedTwice) {
  PlayEasy();
  for (const char* name : {"row 1", "box 2", "row 1"}) Do("view.open", name);
  EXPECT_EQ(Board().openedView, 1);
  Do("view.close", "1");
  Restart();
  Do("continue");
  ASSERT_EQ(Board().views.size(), 1);
  EXPECT_EQ(Board().views.front().title, "Box 2");
}

TEST_F(SudokuInApp, ShadesTheCursorsHousesUnlessThatIsTurnedOff) {
  PlayEasy();
  Do(ClickCell({4, 4}));
  for (const Spot cell : {Spot(4, 0), Spot(0, 4), Spot(3, 3)}) EXPECT_TRUE(app->Look(cell).peer);
  EXPECT_FALSE(app->Look({0, 0}).peer);
  Do("settings");
  Do(SetField("sudoku.shadePeers", "off"));
  EXPECT_FALSE(app->Look({4, 0}).peer);
}

TEST_F(SudokuInApp, ChecksAndRevealsCountAsHelp) {
  PlayEasy();
  Do("sudoku.check");
  EXPECT_THAT(Said(), HasSubstr("no digit of yours"));
  Do("sudoku.enter", "r1c1 5");
  EXPECT_FALSE(app->Look({0, 0}).wrong);
  Do("sudoku.checkCell");
  EXPECT_EQ(Said(), "The digit in r1c1 is wrong.");
  EXPECT_TRUE(app->Look({0, 0}).wrong);
  Do("sudoku.enter", "r1c1 9");
  EXPECT_FALSE(app->Look({0, 0}).wrong);
  Do("sudoku.reveal");
  EXPECT_EQ(Board().values[Spot(0, 0)], 1);
  Do("sudoku.check");
  EXPECT_EQ(Said(), "The digit in r1c1 is right.");
  Solve();
  EXPECT_THAT(DialogText(), HasSubstr("3 hints"));
  EXPECT_THAT(DialogText(), HasSubstr("no medal"));
}

TEST_F(SudokuInApp, UndoSinceErrorPointsAtTheCell) {
  PlayEasy();
  for (const char* entry : {"r9c9 2", "r1c1 5", "r1c5 2"}) Do("sudoku.enter", entry);
  Do("sudoku.undoSinceError");
  EXPECT_EQ(Said(), "Undid 3 moves. The first mistake was in r9c9.");
  EXPECT_EQ(Board().cursor, Spot(8, 8));
}

TEST_F(SudokuInApp, TheClockStopsUnderADialogAndWhileHidden) {
  PlayEasy();
  now += 5s;
  Do("settings");
  now += 60s;
  Do("dialog.close");
  app->SetHidden(true);
  now += 60s;
  EXPECT_EQ(app->Elapsed(), 5s);
  Do("sudoku.enter", "r1c1 1");
  now += 2s;
  Do("game.rules");
  now += 60s;
  Do("back");
  EXPECT_EQ(app->Elapsed(), 7s);
  EXPECT_FALSE(Board().paused);
}

TEST_F(SudokuInApp, ADialogTakesTheKeys) {
  PlayEasy();
  Do("sudoku.askToCheat");
  Do(TypeDigit(1));
  EXPECT_EQ(Board().values.ToLine(), test::easyPuzzle);
  Answer("yes");
  EXPECT_EQ(Board().values.CellsWith(0).Size(), 1);
}

TEST_F(SudokuInApp, EscapeTakesBackOneThingAtATime) {
  PlayEasy();
  Do("mode.corner");
  Do(MoveCursor(1, 0, true));
  Do("sudoku.highlight", "3");
  Do("hint.ask");
  Do("sudoku.escape");
  EXPECT_FALSE(Board().hint);
  EXPECT_EQ(Board().highlight, 3);
  Do("sudoku.escape");
  EXPECT_EQ(Board().selection.Size(), 2);
  Do("sudoku.escape");
  EXPECT_EQ(Board().mode, sudoku::InputMode::Corner);
  Do("sudoku.escape");
  Do("sudoku.escape");
  EXPECT_FALSE(Board().cursor);
  Do(MoveCursor(0, 1));
  EXPECT_EQ(Board().cursor, Spot(1, 0));
}

TEST_F(SudokuInApp, AHintComesInStagesAndIsApplied) {
  PlayEasy();
  Do("hint.ask");
  while (Board().hint->more) Do(Board().hint->more->action);
  EXPECT_EQ(Board().hint->heading, "Hint, part 3 of 3");
  Do("sudoku.confirm");
  EXPECT_NE(Board().values.ToLine(), test::easyPuzzle);
  EXPECT_FALSE(Board().hint);
}

TEST_F(SudokuInApp, AHintClearsAWrongDigitThatCameWithTheGame) {
  Do("paste.text", "+5" + std::string(test::easyPuzzle).substr(1));
  Do("hint.ask");
  Do("hint.apply");
  EXPECT_EQ(Board().values.ToLine(), test::easyPuzzle);
}

TEST_F(SudokuInApp, SaysWhyAGameDoesNotRank) {
  PlayEasy();
  Solve();
  EXPECT_THAT(DialogText(), HasSubstr("best time at the level Easy"));
  Answer("home");
  PlayEasy();
  Solve();
  EXPECT_THAT(DialogText(), HasSubstr("only your first run"));
  Answer("home");
  Do("paste.text", std::string(test::easyPuzzle).replace(0, 27, 27, '.'));
  Answer("ok");
  Solve();
  EXPECT_THAT(DialogText(), HasSubstr("more than one solution"));
  Answer("home");
  Do("collection");
  Do("collection.play");
  Solve();
  EXPECT_THAT(DialogText(), HasSubstr("this was the warm-up"));
}

TEST_F(SudokuInApp, BookmarksAreSetUsedAndRemovedInTheirDialog) {
  PlayEasy();
  Do("bookmark.list");
  Answer("add");
  Do(SetField("name", "<b>guess"));
  Answer("ok");
  Do("sudoku.enter", "r1c1 5");
  Do("bookmark.list");
  Answer("<b>guess");
  EXPECT_EQ(Board().values.ToLine(), test::easyPuzzle);
  Do("bookmark.list");
  Answer("remove");
  Answer("<b>guess");
  EXPECT_THAT(Board().bookmarks, IsEmpty());
}

TEST_F(SudokuInApp, ACopiedPositionIsPastedWithItsNotes) {
  PlayEasy();
  Do("sudoku.fillNotes");
  const sudoku::DigitMask notes = app->Look({0, 0}).centre;
  Do("copy");
  Do("entry");
  Do("paste.text", clipboard);
  Do("entry.play");
  EXPECT_EQ(app->Look({0, 0}).centre, notes);
}

TEST_F(SudokuInApp, ATypedPuzzleIsJudgedAndKeptUntilItIsPlayed) {
  Do("entry");
  Do("entry.play");
  EXPECT_TRUE(At<EntryPage>());
  Do("entry.type", "11");
  EXPECT_EQ(Shown<EntryPage>().mood, Mood::Bad);
  Do("entry.clear");
  for (const char cell : std::string(test::easyPuzzle))
    Do("entry.digit", {cell == '.' ? '0' : cell});
  Do("sudoku.start");
  Do("entry");
  EXPECT_EQ(Shown<EntryPage>().mood, Mood::Good);
  Do("entry.play");
  EXPECT_EQ(Board().values.ToLine(), test::easyPuzzle);
  Do("entry");
  EXPECT_EQ(Shown<EntryPage>().count, "0 givens");
}

TEST_F(SudokuInApp, ALessonHasAnExampleAndAPractice) {
  Do("reference");
  Do("reference.select", "x-wing");
  EXPECT_TRUE(Shown<ReferencePage>().example);
  Do("reference.play");
  for (int stage = 0; stage < 3; ++stage) Do("hint.ask");
  EXPECT_THAT(Board().hint->text, HasSubstr("X-Wing"));
}

TEST_F(SudokuInApp, TheCollectionIsRatedInTheBackgroundAndTicked) {
  std::string many;
  for (int line = 0; line < 200; ++line) many += std::string(test::hardPuzzle) + '\n';
  Do("paste.text", many);
  app->Do({"list.scroll", "100"});
  EXPECT_EQ(app->Row(100).aside, "");
  app->Wait();
  EXPECT_EQ(app->Row(100).aside, "Hard");
  Do("collection");
  Do("collection.play", "2");
  Solve();
  Answer("home");
  Do("collection");
  EXPECT_TRUE(app->Row(1).ticked);
  EXPECT_FALSE(app->Row(2).ticked);
}

TEST_F(SudokuInApp, WorksheetsGiveEachPupilAPageOfTheirOwn) {
  Do("worksheets");
  Do(SetField("pupils", "99"));
  EXPECT_THAT(app->GetDialog()->error, HasSubstr("from 1 to 60"));
  Do(SetField("pupils", "3"));
  EXPECT_NE(app->GetDialog()->preview, nullptr);
  Answer("printer");
  ASSERT_EQ(printed->size(), 3);
  EXPECT_NE(printed->at(0), printed->at(1));

  Restart();
  Do("worksheets");
  Do(SetField("easiest", "expert"));
  EXPECT_EQ(app->GetDialog()->fields.at(1).value, "3");
  EXPECT_EQ(app->GetDialog()->fields.at(3).value, "expert");
}

TEST_F(SudokuInApp, ACancelledPrintSendsNothing) {
  Do("worksheets");
  app->Do(app->GetDialog()->buttons.at(1).action);
  Do("dialog.close");
  EXPECT_EQ(printed, nullptr);
}

TEST_F(SudokuInApp, APdfReplacesAFileOnlyAfterAQuestion) {
  const std::string file = folder.Write("old.pdf", "old");
  PlayEasy();
  for (const char* answer : {"no", "yes"}) {
    EXPECT_EQ(test::ReadFile(file), "old");
    Do("sudoku.print");
    Answer("pdf");
    Do(SetField("file", file));
    Answer("ok");
    Answer(answer);
  }
  EXPECT_THAT(test::ReadFile(file), testing::StartsWith("%PDF"));
}

}  // namespace
}  // namespace qd::app
