#include <QAbstractButton>
#include <QAccessible>
#include <QContextMenuEvent>
#include <QLabel>
#include <QPointer>
#include <QScrollArea>
#include <QTextDocumentFragment>
#include <map>
#include <type_traits>

#include "common/random.h"
#include "desktop/desk.h"
#include "desktop/look/theme.h"
#include "desktop/sudoku/main_board.h"
#include "desktop/sudoku/pointing_label.h"
#include "desktop/sudoku/sudoku_screen.h"
#include "desktop/views/packing.h"
#include "desktop/views/view_scroll_bar.h"
#include "desktop/views/window_place.h"
#include "support/chain_puzzle.h"

namespace qd::desktop {
namespace {

using sudoku::Region;
using sudoku::Spot;
using testing::ElementsAre;
using testing::HasSubstr;

/// What a view has done since the meter was made: notifications, repaints and cells painted.
class Meter {
 public:
  explicit Meter(const BoardView& view) : view_(view), start_(view.GetActivity()) {}

  std::vector<int> Read() const {
    const BoardView::Activity& now = view_.GetActivity();
    return {now.notifications - start_.notifications, now.repaints - start_.repaints,
            now.cellsPainted - start_.cellsPainted};
  }

 private:
  const BoardView& view_;
  BoardView::Activity start_;
};

class Views : public Desk {
 protected:
  Views() {
    Do("settings");
    Do("dialog.set", "sudoku.highlight off");
    Do("dialog.close");
    // What a window manager leaves of 1366x768.
    window_->resize(1340, 720);
    PlayCross();
  }

  std::vector<std::string> OpenRegions() {
    std::vector<std::string> names;
    for (const ViewFrame* frame : Frames()) names.push_back(frame->View().region.Name());
    return names;
  }
  static QRect PlaceOf(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
  }
  /// Where each window is, and each button in sight that has an icon.
  std::map<const QWidget*, QRect> Places() {
    std::map<const QWidget*, QRect> places;
    for (const QWidget* widget : QApplication::allWidgets()) {
      if (widget->isVisible() && (widget->isWindow() || widget->inherits("QToolButton")))
        places[widget] = PlaceOf(*widget);
    }
    return places;
  }
};

TEST_F(Views, OnlyOneMainBoardCanExist) {
  static_assert(!std::is_copy_constructible_v<MainBoard> && !std::is_copy_assignable_v<MainBoard>);
  static_assert(!std::is_constructible_v<MainBoard, AppLink&>);
  EXPECT_THROW(MainBoard::Create(window_->Link()), std::logic_error);
  Restart();
  Press("Continue");
  EXPECT_TRUE(Board().isVisible());
}

TEST_F(Views, AnEntryRepaintsOneCellOfEachViewThatHoldsItAndNoOtherView) {
  std::vector<BoardView*> holding = {&Board()};
  std::vector<BoardView*> others;
  for (const char* name : {"row 3", "column 5", "box 2", "band 1", "stack 2", "r2c4-r4c6"})
    holding.push_back(&(holding.size() % 2 == 0 ? OpenView(name) : TearOff(name)).Board());
  for (const char* name :
       {"row 4", "column 6", "box 5", "band 2", "stack 3", "digit 4", "r5c5-r9c9"})
    others.push_back(&(others.size() < 3 ? OpenView(name) : TearOff(name)).Board());
  Click(*holding[3], "r3c5");
  std::vector<Meter> meters;
  for (const BoardView* view : holding) meters.emplace_back(*view);
  for (const BoardView* view : others) meters.emplace_back(*view);

  Key(Qt::Key_2);
  ASSERT_EQ(Game().values[At("r3c5")], 2);
  for (std::size_t index = 0; index < meters.size(); ++index) {
    const int expected = index < holding.size() ? 1 : 0;
    EXPECT_THAT(meters[index].Read(), ElementsAre(expected, expected, expected)) << index;
  }
}

TEST_F(Views, AClashReachesAViewThatLacksTheEntry) {
  const BoardView& row = OpenView("row 9").Board();
  Click(Board(), "r3c5");
  const Meter meter(row);
  Key(Qt::Key_0 + Solution()[At("r9c5")]);
  EXPECT_THAT(meter.Read(), ElementsAre(1, 1, 1));
}

TEST_F(Views, UndoSinceErrorIsOneNotification) {
  BoardView& row = TearOff("row 3").Board();
  Click(row, "r3c3");
  Key(Qt::Key_4);
  Click(row, "r3c4");
  for (int move = 0; move < 10; ++move) Key(Qt::Key_1 + move % 9, Qt::ControlModifier);
  const Meter meter(row);
  Press("Undo since error", row.window());
  EXPECT_EQ(meter.Read().front(), 1);
  EXPECT_THAT(Words(row.window()), HasSubstr("Undid 11 moves."));
}

TEST_F(Views, UndoAndRedoCrossWindows) {
  BoardView& row = TearOff("row 3").Board();
  BoardView& column = OpenView("column 3").Board();
  Click(row, "r3c9");
  Key(Qt::Key_6);
  Click(column, "r9c3");
  Key(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(Game().values[At("r3c9")], 0);
  Press("Redo");
  EXPECT_EQ(Game().values[At("r3c9")], 6);
}

TEST_F(Views, AGameIsWonThroughAWindowsPadAndTheSharedOne) {
  for (const char* name : {"row 3", "column 3"}) {
    BoardView& view = (Frames().empty() ? TearOff(name) : OpenView(name)).Board();
    for (const Spot cell : view.GetRegion().Cells() & Game().values.CellsWith(0)) {
      Click(view, cell.Name());
      Press(QString::number(Solution()[cell]), view.window());
    }
  }
  EXPECT_EQ(DialogTitle(), "Solved!");
  EXPECT_THAT(Words(), HasSubstr("the best time"));
  Press("Play again");
  EXPECT_FALSE(Game().solved);
}

TEST_F(Views, KeysStayWithinTheirView) {
  Click(Board(), "r9c3");
  OpenView("r3c4-r3c5");
  Key(Qt::Key_Right);
  Key(Qt::Key_Right);
  Key(Qt::Key_1);
  EXPECT_EQ(Game().values[At("r3c4")], 1);
  EXPECT_EQ(Game().values[At("r9c3")], 0);
}

TEST_F(Views, OpenFromThePanelTheContextMenuAndTheSelection) {
  Press("Band");
  Choose("Band 2");
  Press("Digit", FindButton("Band")->parentWidget());
  Choose("Digit 7");
  const QPoint point = Board().BoxOf(At("r8c8")).center();
  QContextMenuEvent menu(QContextMenuEvent::Mouse, point, Board().mapToGlobal(point));
  QCoreApplication::sendEvent(&Board(), &menu);
  Choose("View: Box 9");
  Drag(Board(), {"r1c1", "r2c2", "r4c6"});
  Press("Selected cells");
  EXPECT_THAT(OpenRegions(), ElementsAre("band 2", "digit 7", "box 9", "r1c1-r4c6"));
  Press("Close all views");
  EXPECT_TRUE(OpenRegions().empty());
}

TEST_F(Views, TheMainBoardShowsWhatAViewCovers) {
  Click(Board(), "r9c9");
  const QImage before = Board().grab().toImage();
  const QPointer<QWidget> view = &OpenView("box 9");
  EXPECT_NE(Board().grab().toImage(), before);
  Key(Qt::Key_W, Qt::ControlModifier);
  EXPECT_TRUE(view.isNull());
  EXPECT_EQ(Board().grab().toImage(), before);
}

TEST_F(Views, ComeBackWhereTheyStood) {
  OpenView("row 3");
  TearOff("box 1").close();
  ViewFrame& window = TearOff("digit 5");
  window.setGeometry(60, 70, 480, 640);
  Settle();
  const QRect docked = PlaceOf(*Frames().front());
  const QRect torn = window.geometry();
  Restart();
  window_->resize(1340, 720);
  Press("Continue");
  ASSERT_THAT(OpenRegions(), ElementsAre("row 3", "digit 5"));
  EXPECT_EQ(PlaceOf(*Frames().front()), docked);
  EXPECT_EQ(Frames().back()->geometry(), torn);
}

TEST_F(Views, AreTornOffAndPutBack) {
  OpenView("box 5");
  Key(Qt::Key_T, Qt::ControlModifier);
  // A window with a parent would stay above it.
  EXPECT_EQ(Frames().front()->parentWidget(), nullptr);
  Key(Qt::Key_F6);
  EXPECT_TRUE(Board().hasFocus());
  Press("Put back", Frames().front());
  EXPECT_TRUE(Frames().front()->Board().hasFocus());
  Press("Back");
  Press("Continue");
  EXPECT_EQ(Frames().front()->window(), window_.get());
}

TEST_F(Views, AWindowsPadHasRoom) {
  for (const char* name : {"row 1", "column 1", "box 1", "digit 1"}) {
    ViewFrame& window = TearOff(name);
    EXPECT_GE(FindButton("5", &window)->visibleRegion().boundingRect().height(), 40) << name;
  }
}

TEST_F(Views, SixAreReadableAndCoverNothing) {
  const std::map<const QWidget*, QRect> before = Places();
  for (const char* name : {"row 1", "box 1", "column 2", "band 2", "digit 7", "row 9"})
    OpenView(name);
  EXPECT_THAT(Places(), testing::IsSupersetOf(before));
  EXPECT_GE(Board().Geometry().Side(), 48);
  QRegion taken = PlaceOf(Board());
  for (const ViewFrame* frame : Frames()) {
    EXPECT_EQ(frame->Board().visibleRegion(), QRegion(frame->Board().rect()));
    EXPECT_FALSE(taken.intersects(PlaceOf(*frame)));
    taken += PlaceOf(*frame);
    EXPECT_GE(frame->Board().Geometry().Side(), frame->View().region.Digit() != 0 ? 18 : 28);
  }
}

TEST_F(Views, InTheSmallestWindowTheBoardStaysPlayableAndHasTheLargestCells) {
  window_->resize(window_->minimumSize());
  for (const char* name : {"row 1", "column 2", "box 1", "r5c5-r5c5", "digit 7", "stack 3"}) {
    OpenView(name);
    EXPECT_GE(Board().Geometry().Side(), 32) << name;
    for (const ViewFrame* frame : Frames()) {
      EXPECT_LE(frame->Board().Geometry().Side(), Board().Geometry().Side()) << name;
      if (Frames().size() > 2) continue;
      EXPECT_EQ(frame->visibleRegion().boundingRect(), frame->rect()) << name;
    }
  }
  for (int step = 0; step < 8; ++step) {
    Key(Qt::Key_Down);
    const BoardView& stack = Frames().back()->Board();
    EXPECT_TRUE(stack.visibleRegion().contains(stack.BoxOf(Game().cursor.value()).center()));
  }
}

TEST_F(Views, ThoseScrolledOutOfSightHaveTheirNumbersOnTheBar) {
  window_->resize(window_->minimumSize());
  for (const char* name : {"row 1", "column 1", "box 1", "band 1"}) OpenView(name);
  auto* bar = dynamic_cast<ViewScrollBar*>(
      Board().parentWidget()->findChild<QScrollArea*>()->verticalScrollBar());
  ASSERT_NE(bar, nullptr);
  const auto titled = [](const ViewFrame* frame) {
    return frame->visibleRegion().contains(QPoint(20, 16));
  };
  for (int click = 0; click < 2; ++click) {
    std::vector<int> hidden;
    for (const ViewFrame* frame : Frames()) {
      if (!titled(frame)) hidden.push_back(frame->View().number);
    }
    std::vector<int> numbers;
    for (const ViewScrollBar::Badge& badge : bar->Badges()) numbers.push_back(badge.number);
    ASSERT_THAT(hidden, testing::Not(testing::IsEmpty()));
    ASSERT_EQ(numbers, hidden);
    ClickAt(*bar, bar->Badges().front().box.center());
    EXPECT_TRUE(titled(Frames().at(hidden.front() - 1)));
  }
}

TEST_F(Views, ALowWindowHasOneButtonToOpenThem) {
  EXPECT_EQ(FindButton("Open a view…"), nullptr);
  window_->resize(window_->minimumSize());
  Settle();
  EXPECT_EQ(FindButton("Band"), nullptr);
  for (const char* name : {"Open a view…", "Close all views"}) {
    const QAbstractButton* button = FindButton(name);
    ASSERT_NE(button, nullptr) << name;
    EXPECT_EQ(button->visibleRegion().boundingRect().size(), button->size()) << name;
  }
}

TEST_F(Views, AWindowOpensClearOfTheBoardAndThePanel) {
  window_->move(0, 0);
  const QRect window = TearOff("box 1").frameGeometry();
  EXPECT_LT(window.right(), Board().mapToGlobal(Board().BoxOf(At("r1c1")).topLeft()).x());
}

TEST_F(Views, AHintAskedInAWindowBringsAMinimisedMainWindowBack) {
  BoardView& row = TearOff("row 3").Board();
  window_->showMinimized();
  Click(row, "r3c4");
  EXPECT_TRUE(window_->isMinimized());
  Key(Qt::Key_H);
  EXPECT_FALSE(window_->isMinimized());
  EXPECT_TRUE(row.hasFocus());
}

TEST_F(Views, TheCursorsRingLiesOverTheOutlines) {
  for (const char* name : {"row 1", "box 1", "band 1"}) OpenView(name);
  Click(Board(), "r1c3");
  const QRect cell = Board().BoxOf(At("r1c3"));
  const QImage picture = Board().grab().toImage();
  for (const QPoint edge :
       {QPoint(cell.center().x(), cell.top() + 1), QPoint(cell.right() - 1, cell.center().y())})
    EXPECT_EQ(picture.pixel(edge), CurrentTheme().accent.rgb());
}

TEST_F(Views, AHintsWordsAppearOnceAndWholeAndMoveNoBoard) {
  for (const QSize size : {QSize(1340, 720), window_->minimumSize()}) {
    window_->resize(size);
    Do("paste.text", test::chainPuzzle);
    window_->Link().Wait();
    const ViewFrame& docked = OpenView("row 2");
    const auto places = [&] { return std::pair(PlaceOf(Board()), PlaceOf(docked)); };
    const auto before = places();
    do {
      Do("hint.ask");
      window_->Link().Wait();
      Settle();
      std::vector<std::string> showing;
      for (const QLabel* label : window_->findChildren<QLabel*>()) {
        if (!label->isVisible() || dynamic_cast<const PointingLabel*>(label) == nullptr) continue;
        showing.push_back(
            QTextDocumentFragment::fromHtml(label->text()).toPlainText().toStdString());
        EXPECT_GE(label->visibleRegion().boundingRect().height(),
                  label->heightForWidth(label->width()));
      }
      showing.resize(std::max<std::size_t>(showing.size(), 2));
      EXPECT_THAT(showing, testing::ElementsAre(Game().hint->text, Game().hint->reason));
      EXPECT_EQ(places(), before);
    } while (Game().hint->more || Game().hint->next->enabled);
    Do("hint.dismiss");
    Do("view.closeAll");
  }
}

TEST_F(Views, ScreenReadersGetEachCellsPlaceValueAndState) {
  BoardView& view = OpenView("box 2").Board();
  Click(view, "r3c4");
  Key(Qt::Key_4);
  QAccessibleInterface* grid = QAccessible::queryAccessibleInterface(&view);
  ASSERT_EQ(grid->childCount(), 9);
  const QAccessibleInterface* given = grid->child(0);
  EXPECT_EQ(given->text(QAccessible::Name).toStdString(), "Row 1, column 4: 4");
  EXPECT_TRUE(given->state().readOnly);
  const QAccessibleInterface* entry = grid->focusChild();
  EXPECT_EQ(grid->indexOfChild(entry), 6);
  EXPECT_EQ(entry->parent(), grid);
  EXPECT_EQ(entry->text(QAccessible::Value).toStdString(), "4");
  EXPECT_THAT(entry->text(QAccessible::Description).toStdString(), HasSubstr("clashes"));
  EXPECT_TRUE(entry->state().selected && entry->state().focused);
  EXPECT_EQ(grid->childAt(entry->rect().center().x(), entry->rect().center().y()), entry);
}

TEST(WindowPlace, IsFreeScreenElseBesideTheBoardElseOverLittleOfIt) {
  Surroundings around{.screen = {0, 0, 1920, 1080},
                      .mainWindow = {0, 0, 1340, 740},
                      .board = {400, 80, 600, 600},
                      .panel = {1010, 0, 330, 740},
                      .cards = {{20, 80, 300, 200}}};
  const QRect wanted(20, 100, 340, 400);
  EXPECT_EQ(PlaceForWindow(wanted, around).topLeft(), QPoint(1340, 100));
  around.screen = {0, 0, 1366, 768};
  EXPECT_EQ(PlaceForWindow(wanted, around).topLeft(), QPoint(20, 280));
  around.windows = {{0, 400, 400, 368}};
  EXPECT_EQ(PlaceForWindow(wanted, around).topLeft(), QPoint(20, 0));
  const QRect wide = PlaceForWindow({20, 100, 480, 640}, around);
  EXPECT_LT(wide.right(), 480 + 16);
  EXPECT_TRUE(around.screen.contains(wide));
}

TEST(WindowPlace, CoversADockedViewFromTheBottomUp) {
  const Surroundings around{.screen = {0, 0, 1366, 768},
                            .mainWindow = {0, 0, 1340, 740},
                            .board = {400, 80, 600, 600},
                            .panel = {1010, 0, 330, 740},
                            .cards = {{20, 80, 100, 620}}};
  const QRect place = PlaceForWindow({20, 80, 340, 450}, around);
  EXPECT_GE(place.top(), 768 - 450 - 16);
  EXPECT_FALSE(place.intersects(around.board));
}

TEST(Packing, NoCardOverlapsAnotherOrTheBoardWhichKeepsItsShare) {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    std::vector<CardSize> cards(1 + random.Below(12));
    for (CardSize& card : cards) {
      const QSize cells(1 + random.Below(9), 1 + random.Below(9));
      card = [cells](int cell) { return cells * cell + QSize(30, 60); };
    }
    const QSize room(400 + random.Below(1400), 400 + random.Below(700));
    const Packing packing = PackViews(cards, room);
    EXPECT_TRUE(QRect({}, room).contains(packing.board));
    EXPECT_GE(packing.board.height(), std::min(std::max(318, room.width() / 2), room.height()));
    QRegion taken = packing.board.translated(-packing.area.topLeft());
    for (std::size_t card = 0; card < cards.size(); ++card) {
      const QRect place = packing.places.at(card);
      EXPECT_TRUE(QRect({}, packing.size).contains(place) && !taken.intersects(place)) << trial;
      EXPECT_GE(place.height(), cards[card](packing.side).height());
      taken += place;
    }
  }
}

}  // namespace
}  // namespace qd::desktop
