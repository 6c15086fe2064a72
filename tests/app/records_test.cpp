#include <filesystem>
#include <set>

#include "app/start.h"
#include "app_fixture.h"
#include "sudoku/game/new_game.h"
#include "support/full_disk.h"

namespace qd::app {
namespace {

using RecordsInApp = AppTest;

TEST_F(RecordsInApp, HomeLeadsToEitherGameInOneStepWithOrWithoutASave) {
  for (const bool saved : {false, true}) {
    for (const auto card : {&HomePage::sudoku, &HomePage::connectFour}) {
      EXPECT_EQ((Shown<HomePage>().*card).resumes, saved);
      Do((Shown<HomePage>().*card).play.action);
      EXPECT_EQ(app->GetDialog(), nullptr);
      ASSERT_TRUE(card == &HomePage::sudoku ? At<SudokuPage>() : At<ConnectFourPage>());
      if (At<ConnectFourPage>()) Do("connect4.drop", "4");
      Do("home");
    }
  }
}

TEST_F(RecordsInApp, ScoresOpenOnTheKindThatWasSolvedLastEvenAfterARestart) {
  Do("sudoku.kinds", "4x4");
  Do("dialog.choose", "1");
  for (int step = 0; step < 16 && !Board().solved; ++step) {
    for (int stage = 0; stage < 3; ++stage) Do("hint.ask");
    Do("hint.apply");
  }
  Restart("desktop");
  Do("scores");
  EXPECT_EQ(Shown<ScoresPage>().figures.front().value, 1);
}

TEST_F(RecordsInApp, EachPlayerHasTheirOwnGamesSettingsAndFirstRun) {
  Do("players", "Ann");
  Do("sudoku.start");
  Do("sudoku.digitFirst");
  PlayEasy();
  Solve();
  Answer("home");
  EXPECT_TRUE(Shown<HomePage>().sudoku.resumes);

  Do("players");
  Answer("add");
  Do(SetField("name", "Ben"));
  Answer("ok");
  EXPECT_FALSE(Shown<HomePage>().sudoku.resumes);
  EXPECT_FALSE(app->IsOn("sudoku.digitFirst"));
  PlayEasy();
  now += Duration(9000);
  Solve();
  EXPECT_THAT(DialogText(), HasSubstr("number 2 among the best"));
  Answer("scores");
  EXPECT_EQ(Shown<ScoresPage>().figures.front().value, 1);
  const std::vector<BestTime> best = Shown<ScoresPage>().sudoku->best;
  ASSERT_EQ(best.size(), 2);
  EXPECT_EQ(best[0].player, "Ann");
  EXPECT_TRUE(best[1].latest);

  Do("players");
  Answer("Ann");
  EXPECT_TRUE(app->IsOn("sudoku.digitFirst"));
}

TEST_F(RecordsInApp, ANameInOtherCapitalsIsTheSamePlayer) {
  Do("players", "Mia");
  EXPECT_THAT(Said(), HasSubstr("new player"));
  Do("players", "mia");
  EXPECT_EQ(Said(), "Mia is playing.");
}

TEST_F(RecordsInApp, AFileThatCannotBeWrittenIsAskedForAgain) {
  Do("saves");
  Do("saves.export");
  Do(SetField("file", folder.Path("none/games")));
  Answer("ok");
  EXPECT_THAT(app->GetDialog()->error, HasSubstr("No such file"));
  Do(SetField("file", folder.Path("games")));
  Answer("ok");
  EXPECT_THAT(test::ReadFile(folder.Path("games.json")), HasSubstr("quadrille"));
}

TEST_F(RecordsInApp, ARenamedPlayerKeepsTheirGames) {
  PlayEasy();
  Do("players");
  Answer("rename");
  Do(SetField("name", "Cleo"));
  Answer("ok");
  EXPECT_EQ(Shown<HomePage>().player.label, "Cleo");
  EXPECT_TRUE(Shown<HomePage>().sudoku.resumes);
}

TEST_F(RecordsInApp, ADayHasThreeClassicPuzzlesAndOneIsTheMainOne) {
  today = *Date::Parse("2026-12-25");
  std::set<std::string> puzzles;
  for (const char* level : {"easy", "medium", "hard"}) {
    Do("daily");
    Do("daily.play", level);
    puzzles.insert(Board().values.ToLine());
  }
  EXPECT_EQ(puzzles.size(), 3);
  Do("daily");
  EXPECT_THAT(Shown<CalendarPage>().puzzles.at(2).help, testing::MatchesRegex("0 of .. filled"));
  EXPECT_TRUE(puzzles.contains(sudoku::DailyGame(today).puzzle.Givens().ToLine()));
}

TEST_F(RecordsInApp, TheCalendarShowsWhatWasSolvedAndEndsToday) {
  today = *Date::Parse("2026-12-25");
  Do("daily");
  Do("daily.move", "7");
  EXPECT_EQ(Shown<CalendarPage>().selected, 24);
  EXPECT_EQ(Shown<CalendarPage>().gap, 1);
  EXPECT_FALSE(app->Describe("daily.later").enabled);
  Do("daily.select", "2026-11-30");
  Do("daily.play");
  Solve();
  Answer("yes");
  Do("daily.move", "-25");
  EXPECT_THAT(Shown<CalendarPage>().days.back().solved, ElementsAre(true, false, false, false));
  EXPECT_EQ(Shown<CalendarPage>().preferred, 1);
}

TEST_F(RecordsInApp, OnlyADailyThatIsBegunOnItsDayKeepsTheStreak) {
  for (const char* days : {"0", "-1"}) {
    Do("daily");
    Do("daily.move", days);
    Do("daily.play");
    Restart();
    Do("continue");
    Solve();
    EXPECT_THAT(DialogText(), HasSubstr("streak is 1 day."));
    Answer("home");
  }
}

TEST_F(RecordsInApp, ThereIsNoWayBackIntoADeletedGame) {
  PlayEasy();
  Do("saves");
  Do("games.delete");
  Answer("yes");
  Do("back");
  EXPECT_TRUE(At<HomePage>());
}

TEST_F(RecordsInApp, SomeoneElsesGameSaysWhoseItIs) {
  Do("players", "Bob");
  Do("sudoku.start", "hard");
  Do("players", "Kid");
  app->Begin({SudokuStart{.resumeId = GetStore().Games().Unfinished().at(0).id}});
  EXPECT_THAT(Said(), HasSubstr("belongs to Bob"));
}

TEST_F(RecordsInApp, ALevelDoesNotPassToTheNextPlayer) {
  Do("sudoku.start", "hard");
  Do("players", "Kid");
  Do("sudoku.start");
  EXPECT_EQ(app->GetPage().subtitle, "Easy");
}

TEST_F(RecordsInApp, ACancelledImportSaysHowToFinishIt) {
  app->Do({"paste.text", R"({"format": "quadrille", "version": 1, "games": []})"});
  Do("dialog.close");
  EXPECT_THAT(Said(), HasSubstr("Importing again"));
}

TEST_F(RecordsInApp, AFinishedSudokuIsReplayedAndPlayedAgain) {
  PlayEasy();
  Do("sudoku.enter", "r1c1 5");
  Do("sudoku.enter", "r1c1 1");
  Solve();
  Answer("home");
  Do("history");
  EXPECT_THAT(app->Row(0).detail, HasSubstr("1 mistake"));
  Do("history.open");
  Do("replay.next");
  EXPECT_EQ(Shown<ReplayPage>().text, "5 went into r1c1, which was a mistake.");
  Do("replay.last");
  Do("replay.previous");
  EXPECT_EQ(Shown<ReplayPage>().board.look.Look({8, 8}, {}).value, 8);
  Do("back");
  Do("history.again");
  EXPECT_EQ(Board().values.ToLine(), test::easyPuzzle);
}

TEST_F(RecordsInApp, AFinishedConnectFourOpensAtItsReview) {
  PlayTwoPlayers("1212121");
  Do("history");
  Do("history.open");
  EXPECT_EQ(Rack().review->moves.size(), 7);
  Do("review.close");
  EXPECT_EQ(Shown<ListPage>().kind, ListPage::Kind::History);
}

TEST_F(RecordsInApp, ASavedGameIsNamedResumedAndDeleted) {
  PlayEasy();
  Do("saves");
  Do("games.rename");
  Do(SetField("name", " Sunday "));
  Answer("ok");
  EXPECT_EQ(app->Row(0).title, "Sunday");
  Do("saves.resume", "2");
  EXPECT_THAT(Said(), HasSubstr("from 1 to 1"));
  Do("games.delete");
  Answer("yes");
  EXPECT_EQ(Shown<ListPage>().count, 0);
  EXPECT_FALSE(Shown<ListPage>().rowActions.front().enabled);
}

TEST_F(RecordsInApp, AnExportIsImportedAsAJob) {
  PlayEasy();
  PlayTwoPlayers("44");
  Do("saves");
  Do("saves.export", '"' + folder.Path("all games.json") + '"');
  app.reset();
  host.reset();
  std::filesystem::remove_all(folder.Path("data"));
  Restart();
  app->Do({"file.open", folder.Path("all games.json")});
  EXPECT_EQ(app->GetDialog()->kind, Dialog::Kind::Progress);
  app->Remember("desktop.place", "left");
  app->Wait();
  EXPECT_THAT(DialogText(), HasSubstr("2 games were added."));
  EXPECT_EQ(Shown<ListPage>().count, 2);
  Restart();
  EXPECT_EQ(app->Recall("desktop.place"), "left");
}

TEST_F(RecordsInApp, AFileThatCannotBeOpenedSaysWhy) {
  Do("file.open", folder.Path("none.txt"));
  EXPECT_THAT(DialogText(), HasSubstr("No such file"));
  Do("file.open", folder.Path());
  EXPECT_THAT(DialogText(), HasSubstr("directory"));
  Do("file.open", folder.Write("some.txt", std::string(test::easyPuzzle) + "\n" +
                                               std::string(test::hardPuzzle).substr(1) + "\n"));
  EXPECT_THAT(Shown<ListPage>().footnote, HasSubstr("Line 2"));
}

TEST_F(RecordsInApp, AFullDiskIsReportedAndHoldsUpQuitting) {
  PlayEasy();
  {
    const test::FullDisk full;
    Do("sudoku.enter", "r1c1 1");
    EXPECT_EQ(app->GetDialog()->name, "trouble");
    EXPECT_FALSE(app->Saving());
    Answer("ok");
    Do("quit");
    EXPECT_FALSE(app->Done());
    Answer("no");
  }
  for (int second = 0; second < 5; ++second) app->Tick();
  EXPECT_TRUE(app->Saving());
  Do("quit");
  EXPECT_TRUE(app->Done());
}

}  // namespace
}  // namespace qd::app
