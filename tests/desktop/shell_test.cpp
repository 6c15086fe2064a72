#include <QAbstractButton>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMimeData>

#include "desktop/desk.h"
#include "desktop/look/theme.h"
#include "desktop/shell/single_instance.h"
#include "desktop/sudoku/board_view.h"
#include "support/full_disk.h"
#include "support/program.h"

namespace qd::desktop {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// A puzzle that differs for each number up to 6,000 or so.
sudoku::DigitGrid Numbered(int number) {
  return PuzzleWithout(
      {sudoku::Spot::Numbered(number % 81, 9), sudoku::Spot::Numbered(number / 81 % 81, 9)});
}

class Program : public Desk {
 protected:
  void Open(const std::string& content) {
    window_->Present(QString::fromStdString(folder_.Write("puzzles.txt", content)));
    Settle();
  }
  const sudoku::DigitGrid& Givens() { return Game().values; }
  void Solve() {
    for (const sudoku::Spot cell : Givens().CellsWith(0)) {
      Click(Board(), cell.Name());
      Key(Qt::Key_0 + Solution()[cell]);
    }
  }
};

TEST_F(Program, AGameIsOneKeyAwayAndAnotherLevelThree) {
  Key(Qt::Key_Return);
  EXPECT_THAT(Words(), HasSubstr("Sudoku\nEasy"));
  Do("home");
  Key(Qt::Key_N);
  Key(Qt::Key_Down);
  Key(Qt::Key_Return);
  EXPECT_THAT(Words(), HasSubstr("Sudoku\nMedium"));
}

TEST_F(Program, TheWindowComesBackAsItStood) {
  window_->setGeometry(12, 34, 770, 600);
  Settle();
  Restart();
  EXPECT_EQ(window_->geometry(), QRect(12, 34, 770, 600));
}

TEST_F(Program, ADailyPuzzleIsPickedFromTheCalendar) {
  Press("Daily puzzles");
  Key(Qt::Key_Left);
  EXPECT_THAT(Words(), HasSubstr("Yesterday"));
  Press("Easy");
  EXPECT_THAT(App().GetPage().subtitle, StartsWith("Easy"));
}

TEST_F(Program, AFinishedGameIsReplayedFromTheHistory) {
  PlayCross();
  Solve();
  Press("Home");
  Press("History");
  Key(Qt::Key_Return);
  WaitUntil([this] { return App().GetPage().title == "Review"; });
  Key(Qt::Key_End);
  EXPECT_THAT(Words(), HasSubstr("Most worth practising"));
  Key(Qt::Key_Left);
  Key(Qt::Key_Left);
  EXPECT_THAT(Words(), HasSubstr("Move 16 of 17"));
  Key(Qt::Key_Space);
  WaitUntil([this] { return Words().find("An example") != std::string::npos; });
  Key(Qt::Key_Home);
  Key(Qt::Key_Return);
  EXPECT_GT(std::get<app::ReplayPage>(App().GetPage().content).step, 0);
  Key(Qt::Key_Escape);
  EXPECT_EQ(App().GetPage().title, "History");
}

TEST_F(Program, ADroppedFileOpens) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(
      QString::fromStdString(folder_.Write("a b.sdm", Numbered(7).Classic().ToLine('0'))))});
  QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QCoreApplication::sendEvent(window_.get(), &enter);
  QCoreApplication::sendEvent(window_.get(), &drop);
  Settle();
  EXPECT_EQ(Givens(), Numbered(7));
}

TEST_F(Program, APuzzleIsPickedFromFiftyThousand) {
  std::string lines;
  const std::string filler = Numbered(1).ToLine() + '\n';
  for (int line = 1; line <= 50'000; ++line)
    lines += line == 43'210 ? Numbered(500).ToLine() + '\n' : filler;
  Open(lines);
  Key(Qt::Key_Backtab);
  Type("43210");
  Key(Qt::Key_Return);
  EXPECT_EQ(Givens(), Numbered(500));
}

TEST_F(Program, TheCollectionTicksWhatWasSolved) {
  Press("Collection");
  EXPECT_THAT(Words(), HasSubstr("Puzzle 5"));
  Press("Play");
  for (const sudoku::Spot cell : Givens().CellsWith(0)) Do("sudoku.revealAt", cell.Name());
  Press("Home");
  Press("Collection");
  EXPECT_THAT(Words(), HasSubstr(", ticked\nPuzzle 2"));
}

TEST_F(Program, BadLinesAreListedUnderTheGoodOnes) {
  Open(Numbered(3).ToLine() + "\n123\n" + Numbered(4).ToLine());
  EXPECT_THAT(Words(), HasSubstr("Left out:\n"));
}

TEST_F(Program, ATypedPuzzleIsJudgedAtEachKey) {
  Press("Enter a puzzle");
  Type("11");
  EXPECT_FALSE(FindButton("Play this puzzle")->isEnabled());
  EXPECT_THAT(Words(), HasSubstr("r1c1"));
  Key(Qt::Key_Backspace);
  Type(QString::fromStdString(Numbered(100).ToLine().substr(1)));
  Press("Clear");
  Press("Undo");
  Key(Qt::Key_Return);
  EXPECT_EQ(Givens(), Numbered(100));
  Key(Qt::Key_Left, Qt::AltModifier);
  Press("Enter a puzzle");
  EXPECT_THAT(Words(), HasSubstr("0 givens"));
}

TEST_F(Program, UnsavedMovesAreMarkedAndNotDroppedWithoutAsking) {
  PlayCross();
  bool closed = true;
  {
    const test::FullDisk full;
    window_->Link().Do({"sudoku.cheat"});
    QCoreApplication::processEvents();
    window_->Link().Do({"dialog.close"});
    closed = window_->close();
  }
  EXPECT_FALSE(closed);
  EXPECT_EQ(window_->windowTitle(), "Not saved");
  EXPECT_THAT(Words(), HasSubstr("Some moves are not saved"));
  EXPECT_TRUE(window_->close());
}

TEST_F(Program, LearnShowsAnExampleAndOpensPractice) {
  Press("Learn");
  Press("All techniques");
  Key(Qt::Key_Down);
  WaitUntil([this] { return Words().find("In this example") != std::string::npos; });
  Press("Practise");
  EXPECT_THAT(Words(), HasSubstr("Drill 1"));
}

TEST_F(Program, ProgressShowsOnlyAfterAWhileAndCanBeCancelled) {
  window_->Link().HoldNews(true);
  window_->Link().Do({"sudoku.start"});
  EXPECT_EQ(DialogTitle(), "");
  WaitUntil([this] { return DialogTitle() == "Preparing the puzzle"; });
  Press("Cancel");
  EXPECT_EQ(DialogTitle(), "");
  EXPECT_EQ(App().GetPage().title, "Quadrille");
}

TEST_F(Program, SavedGamesAreNamedResumedAndDeleted) {
  Play(Numbered(1));
  Play(Numbered(2));
  Press("Back");
  Press("Saved games");
  Key(Qt::Key_Down);
  Key(Qt::Key_F2);
  Type("<b>数独</b> &'); --");
  Key(Qt::Key_Return);
  EXPECT_THAT(Words(), HasSubstr("<b>数独</b> &'); --"));
  Press("Continue");
  EXPECT_EQ(Givens(), Numbered(1));
  Press("Back");
  for (const QLabel* label : window_->findChildren<QLabel*>())
    EXPECT_EQ(label->textFormat(), Qt::PlainText);
  Press("Saved games");
  Key(Qt::Key_Delete);
  Press("Delete");
  EXPECT_THAT(Words(), testing::Not(HasSubstr("数独")));
}

TEST_F(Program, AGameFileAndAnExportOpenAgain) {
  PlayCross();
  Type("3");
  Key(Qt::Key_S, Qt::ControlModifier);
  ChooseFile(folder_.Path("game.json"));
  Play(Numbered(1));
  Key(Qt::Key_O, Qt::ControlModifier);
  ChooseFile(folder_.Path("game.json"));
  EXPECT_EQ(Game().values[At("r1c3")], 3);
  Press("Back");
  Press("Saved games");
  Press("Export everything…");
  ChooseFile(folder_.Path("all.json"));
  Press("Import…");
  ChooseFile(folder_.Path("all.json"));
  EXPECT_THAT(Words(), HasSubstr("2 games were here already."));
}

TEST_F(Program, AFolderThatCannotBeWrittenWarnsOnceAndPlayGoesOn) {
  window_.reset();
  window_ = std::make_unique<MainWindow>(folder_.Write("a file", "") + "/below");
  window_->Present({});
  Settle();
  EXPECT_EQ(DialogTitle(), "About your saved games");
  Key(Qt::Key_Return);
  PlayCross();
  Type("3");
  Press("Back");
  Press("Continue");
  EXPECT_EQ(DialogTitle(), "");
  EXPECT_EQ(Game().values[At("r1c3")], 3);
}

TEST_F(Program, SettingsAreRememberedAndAScoreBearsTheName) {
  Press("Change player…");
  Press("New player…");
  Type("<i>Ann & Bo");
  Key(Qt::Key_Return);
  Press("Settings…");
  Press("Dark");
  Restart();
  EXPECT_EQ(&CurrentTheme(), &ThemeOf(ThemeKind::Dark));
  PlayCross();
  Solve();
  Press("Scores");
  EXPECT_THAT(Words(), HasSubstr("<i>Ann & Bo, No help"));
}

TEST_F(Program, ABookletIsSavedAsPdf) {
  PlayCross();
  Key(Qt::Key_P, Qt::ControlModifier);
  Press("New puzzles");
  Press("Save as PDF…");
  EXPECT_EQ(window_->findChild<QFileDialog*>()->selectedNameFilter(), "PDF (*.pdf)");
  ChooseFile(folder_.Path("booklet.pdf"));
  EXPECT_THAT(test::ReadFile(folder_.Path("booklet.pdf")), StartsWith("%PDF"));
}

TEST_F(Program, ALaterStartHandsItsFileToTheFirst) {
  const QString folder = QString::fromStdString(folder_.Path());
  std::optional<SingleInstance> first(folder);
  QString handed;
  first->OnLaterStart([&handed](const QString& file) { handed = file; });
  const SingleInstance second(folder);
  EXPECT_TRUE(first->IsFirst());
  ASSERT_FALSE(second.IsFirst());
  EXPECT_TRUE(second.HandOver("/two\nlines %41 é.txt"));
  WaitUntil([&handed] { return !handed.isEmpty(); });
  EXPECT_EQ(handed.toStdString(), "/two\nlines %41 é.txt");
  EXPECT_TRUE(SingleInstance(folder + "/other").IsFirst());
  first.reset();
  EXPECT_TRUE(SingleInstance(folder).IsFirst());
}

TEST(Launcher, OffersTheConsoleGamesIfTheDisplayDoesNotAnswer) {
  const test::Outcome outcome =
      test::RunQuadrille({}, "quit\n", {"DISPLAY=none", "QT_QPA_PLATFORM=none"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("display cannot be opened"));
  EXPECT_THAT(outcome.out, HasSubstr("Which game?"));
}

}  // namespace
}  // namespace qd::desktop
