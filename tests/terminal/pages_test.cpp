#include <gtest/gtest.h>

#include "terminal/tour.h"

namespace qd::terminal {
namespace {

TEST(Home, ShowsEveryTileAndThePlayerAt80x24) {
  Driver driver;
  EXPECT_SHOWS(driver, "Play now");
  PlaySomeGames(driver);
  driver.Type("qpnAda\r");
  EXPECT_SHOWS(driver, "Player: Ada");
  PlaySomeGames(driver);
  driver.Restart();
  for (const app::Offer& tile : std::get<app::HomePage>(driver.GetApp().GetPage().content).tiles) {
    EXPECT_SHOWS(driver, tile.label);
  }
  driver.Type("\r");
  EXPECT_EQ(driver.ConnectFour().board.DiscCount(), 1);
  driver.Type("qq");
  EXPECT_TRUE(driver.GetApp().Done());
}

TEST(Home, ShowsHowFarAGameHasComeWhateverItsNameAt80x24) {
  for (const std::string& name : {std::string("On the train"), std::string(60, 'n')}) {
    Driver driver(Playing());
    driver.Type("1");
    driver.GetApp().Do({"game.name", name});
    driver.Restart();
    EXPECT_SHOWS(driver, name.substr(0, 12));
    EXPECT_SHOWS(driver, " filled · 0:00");
  }
}

TEST(Home, OffersSettingsAndQuitOnlyInTheKeyBar) {
  Driver driver;
  EXPECT_SHOWS(driver, "o Settings");
  EXPECT_SHOWS(driver, "q Quit");
  driver.Type("m");
  EXPECT_FALSE(driver.Shows("Settings") || driver.Shows("Quit")) << driver.Text();
}

TEST(Home, SaysWhichGameWasPlayedLast) {
  Driver driver;
  PlaySomeGames(driver);
  driver.Restart();
  EXPECT_GT(driver.Find("c Continue last game").y, driver.Find("C Continue").y);
  driver.Type("C2q");
  EXPECT_LT(driver.Find("c Continue last game").y, driver.Find("C Continue").y);
}

TEST(DialogPopup, DescribesOnlyTheSelectedChoiceIfNotAllFit) {
  Driver driver;
  driver.Type("nv");
  const std::string first = driver.GetApp().GetDialog()->options.at(0).offer.help.substr(0, 20);
  const std::string second = driver.GetApp().GetDialog()->options.at(1).offer.help.substr(0, 20);
  EXPECT_GT(driver.Find(first).y, driver.Find("Killer").y);
  EXPECT_FALSE(driver.Shows(second));
  driver.Type("j");
  EXPECT_SHOWS(driver, second);
}

TEST(ConnectFourScreen, PartsTheColumnsPlayed) {
  Driver driver(Playing(connect4::Setup{.twoPlayers = true}));
  driver.Type("42");
  driver.Wait();
  EXPECT_SHOWS(driver, "played: 4, 2");
}

TEST(Shell, DoesNotPassHalfADoubleClickOnToTheNextScreen) {
  Driver driver;
  const Point item = driver.Find("Worksheets");
  driver.Click(item);
  const std::string opened = driver.Text();
  driver.Send(Pointer{Pointer::Kind::Press, item});
  EXPECT_EQ(driver.Text(), opened);
  driver.Click(Point{0, 0});
  EXPECT_FALSE(driver.Shows("Pupils"));
}

TEST(Shell, ListsTheKeysOfAScreen) {
  Driver driver(Playing());
  driver.Type("?");
  EXPECT_SHOWS(driver, "1-9");
  driver.Type("]]]]");
  EXPECT_SHOWS(driver, "Ctrl+Z");
}

TEST(Shell, PlaysOnWithOneWarningWhenNothingCanBeSaved) {
  const test::TempFolder folder;
  Driver driver(Playing(), {}, folder.Write("file", "") + "/below");
  EXPECT_SHOWS(driver, "About your saved games");
  driver.Type("\r1");
  EXPECT_SHOWS(driver, "not saved");
  EXPECT_EQ(driver.Read(driver.RectOf({0, 0})), "  1  ");
}

TEST(DialogPopup, ShowsProgressOnlyAfter200Milliseconds) {
  Driver driver;
  const auto pass = [&](Duration time) {
    driver.Advance(time);
    return driver.GetShell().Update();
  };
  driver.Type("n3");
  EXPECT_EQ(pass(Duration(199)), Duration(1));
  EXPECT_FALSE(driver.Shows("Preparing"));
  pass(Duration(1));
  EXPECT_SHOWS(driver, "Preparing");
  driver.Type("\x1b");
  EXPECT_EQ(driver.GetApp().GetDialog(), nullptr);
}

TEST(DialogPopup, ChangesSettingsAtOnce) {
  Driver driver(Playing());
  driver.Send(Backdrop{true});
  driver.Type("moljl");
  EXPECT_EQ(driver.Shown().Able(), (Abilities{Depth::Rich, false, false}));
}

TEST(DialogPopup, TakesAFileNameAndWritesWorksheets) {
  const test::TempFolder folder;
  Driver driver;
  driver.Type("w\x15Quiz 3\t2\x1b[F\r\x15");
  driver.Send(Pasted{folder.Path("sheets.pdf")});
  driver.Type("\r");
  driver.Wait();
  EXPECT_SHOWS(driver, "Written to");
  EXPECT_TRUE(test::ReadFile(folder.Path("sheets.pdf")).starts_with("%PDF"));
}

TEST(ListScreen, NamesResumesAndDeletes) {
  Driver driver(Playing());
  driver.Type("1qgn");
  driver.Send(Pasted{std::string(201, 'x')});
  EXPECT_SHOWS(driver, "too long");
  driver.Send(Pasted{"数独\x1b[2J"});
  driver.Type("q?独\x7f\r");
  EXPECT_SHOWS(driver, "数独\\x1b[2Jq?");
  driver.Click("数独");
  EXPECT_EQ(driver.Sudoku().values[sudoku::Cell(0, 0)], 1);
  driver.Type("qgx\r");
  EXPECT_SHOWS(driver, "数独");
  driver.Type("xy");
  EXPECT_SHOWS(driver, "Every game saves itself");
}

TEST(ListScreen, RatesTheRowsInSightAndTicksTheSolved) {
  Driver driver;
  driver.Send(Pasted{std::string(test::hardPuzzle) + '\n' + test::easyPuzzle});
  driver.Wait();
  EXPECT_SHOWS(driver, "Hard");
  EXPECT_FALSE(driver.Shows("✓"));
  PlaySomeGames(driver);
  driver.Type("q");
  driver.Send(Pasted{std::string(test::hardPuzzle) + '\n' + test::easyPuzzle});
  driver.Wait();
  EXPECT_SHOWS(driver, "✓ Puzzle 2");
}

TEST(CalendarScreen, MovesByDaysWeeksAndMonths) {
  Driver driver;
  const auto day = [&] {
    return std::get<app::CalendarPage>(driver.GetApp().GetPage().content).selected + 1;
  };
  driver.Type("dkh");
  EXPECT_EQ(day(), 10);
  driver.Click("12");
  EXPECT_EQ(day(), 12);
  driver.Click("‹");
  EXPECT_SHOWS(driver, "February");
  driver.Type("]1");
  driver.Wait();
  EXPECT_SHOWS(driver, "Sudoku  Easy");
}

TEST(ScoresScreen, ShowsMedalsAndNamesAsTextInStraightColumns) {
  Driver driver;
  for (const char* name : {"数独 \x1b[31m", "Robert'); --"}) {
    driver.GetApp().Do({"players", name});
    PlaySomeGames(driver);
  }
  driver.Type("qs");
  EXPECT_SHOWS(driver, "★ 1  数独 \\x1b[31m");
  EXPECT_SHOWS(driver, "★ 2  Robert'); --");
  const Point time = driver.Find("No help");
  EXPECT_EQ(driver.Read({time.x, time.y + 1, 7, 1}), "No help");
  driver.Click("Connect Four");
  EXPECT_SHOWS(driver, "against the computer");
  driver.Type("l");
  EXPECT_SHOWS(driver, "No time yet");
}

TEST(ReplayScreen, StepsByKeysAndByItsBar) {
  Driver driver;
  PlaySomeGames(driver);
  driver.Type("qhj\r");
  driver.Wait();
  driver.Type("llh");
  EXPECT_SHOWS(driver, "1 went into r1c1");
  driver.Type("\x1b[F");
  EXPECT_SHOWS(driver, "practising: Hidden");
  driver.Type("\x1b[H");
  EXPECT_SHOWS(driver, "Move 0 of");
  driver.Click("★");
  EXPECT_SHOWS(driver, "practising: Hidden");
}

TEST(RulesScreen, TurnsFromRuleToRuleAndGameToGame) {
  Driver driver;
  driver.Type("trlll");
  EXPECT_SHOWS(driver, "What r3c4 means");
  driver.Click("Connect Four");
  EXPECT_SHOWS(driver, "Take turns");
  driver.Type("\r");
  EXPECT_SHOWS(driver, "★R★");
}

}  // namespace
}  // namespace qd::terminal
