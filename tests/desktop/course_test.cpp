#include "desktop/connect4/rack_view.h"
#include "desktop/desk.h"
#include "desktop/shell/screen.h"
#include "desktop/study/diagram_view.h"

namespace qd::desktop {
namespace {

class CourseWindow : public Desk {
 protected:
  const app::StudyPage& Study() { return window_->Link().Shown<app::StudyPage>(); }
  void ReadSlides() {
    WaitUntil([this] { return Study().steps > 0; });
    for (int slide = Study().steps; slide > 0; --slide) Key(Qt::Key_Return);
    WaitUntil([this] { return Study().answering; });
    Settle();
  }
  void WaitForFeedback() {
    WaitUntil([this] { return !Study().feedback.empty(); });
  }
};

TEST_F(CourseWindow, TheFirstLessonIsTakenByKeysAlone) {
  Key(Qt::Key_L);
  Key(Qt::Key_Return);
  ReadSlides();
  EXPECT_THAT(Words(), testing::HasSubstr(Study().text));
  // Every digit in every cell, row by row.
  const int size = Study().keys;
  for (int cell = 0; cell < size * size && Study().answering; ++cell) {
    Key(Qt::Key_Right);
    if (cell > 0 && cell % size == 0) Key(Qt::Key_Down);
    for (int digit = 1; digit <= size && Study().answering; ++digit) {
      Key(Qt::Key_Space);
      Key(Qt::Key_0 + digit);
      WaitForFeedback();
    }
  }
  ASSERT_EQ(Study().mood, app::Mood::Good);
  Key(Qt::Key_Return);
  EXPECT_THAT(Words(), testing::HasSubstr("Drill 2 of 5"));
  Key(Qt::Key_Escape);
  EXPECT_EQ(window_->Link().Shown<app::CoursePage>().rows.front().progress, "1 of 5 drills");
}

TEST_F(CourseWindow, AClickAnswersOnEitherBoard) {
  Do("lesson.open", "scanning");
  ReadSlides();
  auto* diagram = dynamic_cast<DiagramView*>(window_->CurrentScreen().childAt(300, 300));
  ASSERT_NE(diagram, nullptr);
  ClickAt(*diagram, diagram->rect().center());
  EXPECT_TRUE(Study().sudoku->look.Look(At("r5c5")).cursor);

  Do("lesson.open", "threats");
  ReadSlides();
  auto* rack = dynamic_cast<RackView*>(window_->CurrentScreen().childAt(300, 300));
  ASSERT_NE(rack, nullptr);
  ClickAt(*rack, rack->rect().center());
  WaitForFeedback();
  EXPECT_THAT(Words(), testing::HasSubstr(Study().feedback));
}

TEST_F(CourseWindow, ADiagramFollowsTheSettersDrawingsUnderTheSameRules) {
  app::Diagram plain;
  plain.look.cells = sudoku::PerSpot<sudoku::CellLook>{sudoku::classicSize};
  app::Diagram drawn = plain;
  drawn.drawings = R"(,"line":[{"lines":[["R1C1","R5C5"]],"outlineC":"#000000","width":0.3}])";
  DiagramView view("Diagram");
  view.resize(300, 300);
  view.Show(plain);
  const QImage before = view.grab().toImage();
  view.Show(drawn);
  EXPECT_NE(view.grab().toImage(), before);
  view.Show(plain);
  EXPECT_EQ(view.grab().toImage(), before);
}

}  // namespace
}  // namespace qd::desktop
