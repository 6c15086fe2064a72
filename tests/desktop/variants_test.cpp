#include "desktop/desk.h"
#include "desktop/sudoku/board_view.h"
#include "desktop/views/view_frame.h"
#include "support/small_killer.h"

namespace qd::desktop {
namespace {

using DesktopVariants = Desk;

TEST_F(DesktopVariants, TheBoardThePadAndTheViewsFollowThePuzzle) {
  PlayCross();
  OpenView("row 9");
  Do("paste.text", test::SmallKiller());
  EXPECT_EQ(Board().GetRegion().Rows(), 4);
  EXPECT_EQ(FindButton("5"), nullptr);
  EXPECT_THAT(Frames(), testing::IsEmpty());
  Click(OpenView("cage 2").Board(), "r2c4");
  Press("2");
  EXPECT_EQ(Shows("r2c4").value, 2);
  Press("234");
  EXPECT_TRUE(Game().cage->sets.at(0).checked.value());
  EXPECT_THAT(Words(), testing::HasSubstr("rise from its bulb"));
}

TEST_F(DesktopVariants, PointingAtARuleLightsItsCells) {
  Do("paste.text", test::SmallKiller());
  const QList<QWidget*> widgets = window_->findChildren<QWidget*>();
  QWidget* row = *std::ranges::find(widgets, "Thermometer", &QWidget::accessibleName);
  for (const QEvent::Type type : {QEvent::FocusIn, QEvent::FocusOut}) {
    type == QEvent::FocusIn ? row->setFocus() : Board().setFocus();
    Settle();
    EXPECT_EQ(Shows("r3c2").lit, type == QEvent::FocusIn);
  }
}

TEST_F(DesktopVariants, TheSmallestWindowShowsTheKindsOwnRule) {
  window_->resize(window_->minimumSize());
  Do("paste.text", test::SmallKiller());
  const QList<QWidget*> widgets = window_->findChildren<QWidget*>();
  const QString title = QString::fromStdString(Game().rules.at(1).title);
  const QWidget* row = *std::ranges::find(widgets, title, &QWidget::accessibleName);
  EXPECT_EQ(row->visibleRegion().boundingRect(), row->rect());
}

TEST_F(DesktopVariants, TheScoresNameTheKindOnlyOnItsButton) {
  Do("paste.text", test::SmallKiller());
  Click(Board(), "r2c4");
  Press("2");
  Do("scores");
  const std::string kind = window_->Link().Shown<app::ScoresPage>().kind.value().label;
  EXPECT_NE(FindButton(QString::fromStdString(kind)), nullptr);
  EXPECT_THAT(Words(), testing::HasSubstr("Player"));
  EXPECT_THAT(Words(), testing::Not(testing::HasSubstr(kind)));
}

TEST_F(DesktopVariants, ALetterIsADigitOnlyAfterPlus) {
  Do("paste.text", std::string(143, '.') + 'C');
  Do("dialog.close");
  Key(Qt::Key_Plus);
  Key(Qt::Key_C);
  EXPECT_EQ(Shows("r1c1").value, 12);
  EXPECT_EQ(Game().mode, sudoku::InputMode::Digit);
  Key(Qt::Key_C);
  EXPECT_EQ(Game().mode, sudoku::InputMode::Centre);
}

}  // namespace
}  // namespace qd::desktop
