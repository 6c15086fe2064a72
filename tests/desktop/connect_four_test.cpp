#include <QAbstractButton>
#include <QClipboard>
#include <QElapsedTimer>
#include <QLabel>
#include <QSpinBox>

#include "connect4/board/notation.h"
#include "connect4/scene/rack_scene.h"
#include "desktop/connect4/connect_four_screen.h"
#include "desktop/connect4/rack_view.h"
#include "desktop/desk.h"
#include "desktop/scene/painter.h"

namespace qd::desktop {
namespace {

using testing::HasSubstr;

class ConnectFour : public Desk {
 protected:
  /// Waits for the engine and for the discs.
  void Rest() {
    WaitUntil([this] { return !Four().thinking && !Four().computerToMove && !Rack().Falling(); });
    Settle();
  }
  const app::ConnectFourPage& Four() { return window_->Link().Shown<app::ConnectFourPage>(); }
  RackView& Rack() { return dynamic_cast<ConnectFourScreen&>(window_->CurrentScreen()).Rack(); }
  std::string Moves() { return connect4::FormatMoves(Four().board); }
  QPoint Over(int column) { return ToQt(Rack().Geometry().Disc(column - 1, 2).Centre()).toPoint(); }
};

TEST_F(ConnectFour, TheMovesOfAFinishedGameHaveRoomInTheSmallestWindow) {
  window_->resize(window_->minimumSize());
  PlayFour({"opponent person"});
  for (int move = 0; move < 7; ++move) {
    Key(Qt::Key_1 + move % 2);
    Rest();
  }
  ASSERT_TRUE(Four().board.IsOver());
  const QList<QWidget*> all = window_->findChildren<QWidget*>();
  const auto moves = std::ranges::find(all, QString("Moves: 1212121"), &QWidget::accessibleName);
  ASSERT_NE(moves, all.end());
  EXPECT_GE((*moves)->height(), 30);
}

TEST_F(ConnectFour, TheWordsOfAFieldThatDoesNotApplyAreDimmed) {
  Key(Qt::Key_F);
  const QList<QLabel*> labels = window_->findChildren<QLabel*>();
  const auto caption = std::ranges::find(labels, QString("Level"), &QLabel::text);
  ASSERT_NE(caption, labels.end());
  const QColor before = (*caption)->palette().color((*caption)->foregroundRole());
  Press("Another person");
  EXPECT_NE((*caption)->palette().color((*caption)->foregroundRole()), before);
}

TEST_F(ConnectFour, TheDialogSetsUpTheGameAndRemembersIt) {
  Key(Qt::Key_F);
  for (const char* name : {"Easy", "Yellow"}) Press(name);
  const QList<QSpinBox*> sizes = window_->findChildren<QSpinBox*>();
  ClickAt(*sizes.at(0), {sizes.at(0)->width() - 20, 20});
  ClickAt(*sizes.at(1), {20, 20});
  Press("The computer", FindButton("You")->parentWidget());
  Key(Qt::Key_Return);
  Rest();
  EXPECT_EQ(Four().board.GetShape(), (connect4::Shape{8, 5, 4}));
  EXPECT_EQ(Four().sides[1].colour, connect4::Colour::Yellow);
  EXPECT_EQ(Four().board.DiscCount(), 1);
  Key(Qt::Key_N, Qt::ControlModifier);
  EXPECT_TRUE(FindButton("Easy")->isChecked());
}

TEST_F(ConnectFour, AGameAgainstTheComputerEndsAndCounts) {
  PlayFour({"level beginner"});
  for (int column = 0; !Four().board.IsOver(); column = (column + 3) % 7) {
    ClickAt(Rack(), Over(column + 1));
    Rest();
  }
  EXPECT_THAT(Words(), HasSubstr(Four().status));
  Press("Play again");
  EXPECT_EQ(Moves(), "start");
  Press("Back");
  Press("Scores");
  Press("Connect Four");
  EXPECT_THAT(Words(), HasSubstr("Games\n1\n"));
}

TEST_F(ConnectFour, ADoubleClickDropsOneDisc) {
  for (const bool twoPlayers : {false, true}) {
    PlayFour({"level beginner", twoPlayers ? "opponent person" : "opponent computer"});
    DoubleClickAt(Rack(), Over(1));
    Rest();
    EXPECT_EQ(Four().board.DiscCount(), twoPlayers ? 1 : 2);
  }
}

TEST_F(ConnectFour, ARefusedMoveSaysWhyAndKeepsTheTurn) {
  PlayFour({"opponent person"});
  Type("1111111");
  EXPECT_THAT(Words(), HasSubstr("full"));
  Type("80");
  EXPECT_EQ(Moves(), "111111");
  Key(Qt::Key_Right);
  Key(Qt::Key_Down);
  EXPECT_EQ(Moves(), "1111112");
}

TEST_F(ConnectFour, TheComputersDiscWaitsForThePlayersToLand) {
  Do("settings");
  Press("Animations");
  Press("Done");
  PlayFour({"level beginner"});
  QElapsedTimer timer;
  timer.start();
  Type("4");
  WaitUntil([this] { return Four().board.DiscCount() == 2; });
  EXPECT_GE(timer.elapsed(), FallMilliseconds(connect4::ParseMoves("4")) / 2);
  EXPECT_TRUE(Rack().Falling());
  Rest();
  Press("Undo");
  EXPECT_EQ(Moves(), "start");
  Press("Redo");
  EXPECT_EQ(Four().board.DiscCount(), 2);
}

TEST_F(ConnectFour, HintsAndVerdictsAreInWords) {
  PlayFour({"opponent person", "columns 5", "rows 4"});
  Paste("121212\r\n");
  Press("Verdicts");
  Rest();
  QAccessibleInterface* grid = QAccessible::queryAccessibleInterface(&Rack());
  EXPECT_EQ(grid->child(0)->text(QAccessible::Description).toStdString(),
            "Column 1: Red wins in 1 move.");
  EXPECT_EQ(grid->child(15)->text(QAccessible::Name).toStdString(), "Column 1, row 1: Red");
  Key(Qt::Key_H);
  Rest();
  EXPECT_THAT(Words(), HasSubstr("Play column 1"));
  Key(Qt::Key_Return);
  EXPECT_EQ(Moves(), "1212121");
}

TEST_F(ConnectFour, AReviewStepsAndPlaysOn) {
  PlayFour({"opponent person", "columns 5", "rows 4"});
  Type("1212121");
  Press("Review");
  Rest();
  Key(Qt::Key_Left);
  EXPECT_THAT(Words(), HasSubstr("Move 6 of 7"));
  Key(Qt::Key_Home);
  Key(Qt::Key_T);
  EXPECT_EQ(Moves(), "121212");
  Press("One move back");
  Key(Qt::Key_C, Qt::ControlModifier);
  EXPECT_EQ(QApplication::clipboard()->text().toStdString(), "12121");
  Press("Play on from here");
  Type("1");
  EXPECT_EQ(Moves(), "121211");
}

TEST_F(ConnectFour, ReasonsAndThreatsAreDrawnAndAReviewLeadsToTheAnalysisBoard) {
  PlayFour({"opponent person"});
  Type("4455h");
  Rest();
  EXPECT_THAT(Words(), HasSubstr("Red has a double threat"));
  EXPECT_EQ(Rack().Look().marks.threats.size(), 2);
  Press("Threats");
  EXPECT_TRUE(Rack().Look().marks.rows);
  Press("Review");
  Rest();
  EXPECT_THAT(Words(), HasSubstr("Accuracy: Red"));
  Press("Analysis");
  EXPECT_THAT(Words(), HasSubstr("Refutation"));
  Key(Qt::Key_Escape);
  EXPECT_TRUE(Four().review);
}

TEST_F(ConnectFour, TheFormKeepsItsValuesAndSaysWhyItRefusesThem) {
  PlayFour({"columns 4", "rows 4", "line 8"});
  ASSERT_EQ(DialogTitle(), "New game of Connect Four");
  EXPECT_THAT(Words(), HasSubstr(App().GetDialog()->error));
  EXPECT_EQ(window_->findChildren<QSpinBox*>().at(2)->value(), 8);
}

TEST_F(ConnectFour, AGameIsContinuedAfterARestart) {
  PlayFour({"opponent person", "columns 20", "rows 20", "line 8"});
  ClickAt(Rack(), Over(20));
  Restart();
  Key(Qt::Key_Return);
  EXPECT_EQ(Moves(), "20");
}

TEST_F(ConnectFour, PastTenColumnsANumberAimsAndEnterDrops) {
  PlayFour({"opponent person", "columns 12"});
  Type("12");
  EXPECT_EQ(Moves(), "start");
  Key(Qt::Key_Return);
  Type("3");
  Key(Qt::Key_Return);
  EXPECT_EQ(Moves(), "12,3");
}

}  // namespace
}  // namespace qd::desktop
