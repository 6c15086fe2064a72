#include "desktop/connect4/rack_view.h"
#include "desktop/desk.h"
#include "desktop/shell/screen.h"
#include "desktop/study/diagram_view.h"

namespace qd::desktop {
namespace {

class CourseWindow : public Desk {
 protected:
  const app::StudyPage& Study() { return window_->Link().Shown<app::StudyPage>(); }
  void Strike(int key) {
    Key(key);
    Settle();
  }
  void ReadSlides() {
    Settle();
    for (int slide = Study().steps; slide > 0; --slide) Strike(Qt::Key_Return);
    ASSERT_TRUE(Study().answering);
  }
};

TEST_F(CourseWindow, TheFirstLessonIsTakenByKeysAlone) {
  Strike(Qt::Key_L);
  Strike(Qt::Key_Return);
  ReadSlides();
  EXPECT_THAT(Words(), testing::HasSubstr(Study().text));
  // Every digit in every cell, row by row.
  const int size = Study().keys;
  for (int cell = 0; cell < size * size && Study().answering; ++cell) {
    Strike(Qt::Key_Right);
    if (cell > 0 && cell % size == 0) Strike(Qt::Key_Down);
    for (int digit = 1; digit <= size && Study().answering; ++digit) Strike(Qt::Key_0 + digit);
  }
  ASSERT_EQ(Study().mood, app::Mood::Good);
  Strike(Qt::Key_Return);
  EXPECT_THAT(Words(), testing::HasSubstr("Drill 2 of 5"));
  Strike(Qt::Key_Escape);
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
  Settle();
  EXPECT_NE(Study().feedback, "");
}

}  // namespace
}  // namespace qd::desktop
