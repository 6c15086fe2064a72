#include "app_fixture.h"
#include "sudoku/board/rulebook.h"
#include "sudoku/course/lessons.h"

namespace qd::app {
namespace {

class SudokuCourse : public AppTest {
 public:
  const StudyPage& Study() const { return Shown<StudyPage>(); }

  void OpenDrills(const std::string& lesson) {
    Do("learn");
    Do("lesson.open", lesson);
    Do("study.press", "drills");
  }

  /// The first blank cell in which only one digit fits, by what the board shows.
  sudoku::SpotDigit PlainEntry() const {
    const Diagram& board = *Study().sudoku;
    sudoku::DigitGrid values = sudoku::DigitGrid::Of(board.rules.size);
    for (const sudoku::Spot cell : board.region.Cells()) {
      values.Set(cell, board.look.Look(cell).value);
    }
    const auto fitting = sudoku::Rulebook(board.rules).Candidates(values);
    for (const sudoku::Spot cell : values.CellsWith(0)) {
      if (fitting[cell].Size() == 1) return {cell, *fitting[cell].begin()};
    }
    return {};
  }

  void Enter(sudoku::SpotDigit entry) {
    Do("study.cell", entry.cell.Name());
    Do("study.digit", std::to_string(entry.digit));
  }
};

TEST_F(SudokuCourse, ListsEveryLessonAndShowsItsSlides) {
  Do("learn");
  EXPECT_EQ(Shown<CoursePage>().rows.size(), sudoku::course::AllLessons().size());
  Do("lesson.about", "hidden-single");
  EXPECT_THAT(Study().text, HasSubstr("Scanning"));
  EXPECT_TRUE(Study().sudoku);
  EXPECT_FALSE(Study().answering);
}

TEST_F(SudokuCourse, RefutesAnAnswerAndTakesAnother) {
  OpenDrills("what-is-sudoku");
  EXPECT_EQ(Study().keys, 4);
  Do("study.digit", "1");
  EXPECT_EQ(Said(), "Choose a cell first.");

  const sudoku::SpotDigit right = PlainEntry();
  Enter({right.cell, right.digit % 4 + 1});
  EXPECT_EQ(Study().mood, Mood::Bad);
  EXPECT_THAT(Study().feedback, HasSubstr("There is already one"));
  EXPECT_TRUE(Study().sudoku->look.Look(right.cell).clash);
  EXPECT_TRUE(Study().sudoku->look.Look(right.cell).cursor);

  Do("study.digit", std::to_string(right.digit));
  EXPECT_EQ(Study().mood, Mood::Good);
  EXPECT_THAT(Study().feedback, testing::StartsWith("Right!"));
  EXPECT_FALSE(Study().answering);
}

TEST_F(SudokuCourse, HintsGiveAwayMoreAndOutlastAPick) {
  OpenDrills("what-is-sudoku");
  Do("study.press", "hint");
  EXPECT_THAT(Study().feedback, HasSubstr("Look at"));
  Do("study.press", "hint");
  Do("study.cell", "r1c1");
  EXPECT_THAT(Study().feedback, HasSubstr("Which digit goes in"));
  EXPECT_FALSE(Study().buttons.front().enabled);
}

TEST_F(SudokuCourse, AHintThatNamesACellSelectsIt) {
  OpenDrills("what-is-sudoku");
  Do("study.cell", "r1c1");
  Do("study.press", "hint");
  Do("study.press", "hint");
  const Diagram board = *Study().sudoku;
  for (const sudoku::Spot cell : board.region.Cells()) {
    EXPECT_EQ(board.look.cells[cell].selected,
              Study().feedback.find(cell.Name()) != std::string::npos);
  }
}

TEST_F(SudokuCourse, AWrongAnswerLeavesTheTasksShading) {
  OpenDrills("last-digit");
  const Diagram task = *Study().sudoku;
  int shaded = 0;
  for (const sudoku::Spot filled : task.region.Cells()) {
    if (task.look.cells[filled].value == 0) continue;
    Enter({filled, 1});
    break;
  }
  ASSERT_EQ(Study().mood, Mood::Bad);
  for (const sudoku::Spot cell : task.region.Cells()) {
    if (task.look.cells[cell].shade == sudoku::HintShade::None) continue;
    ++shaded;
    EXPECT_NE(Study().sudoku->look.cells[cell].shade, sudoku::HintShade::None);
  }
  EXPECT_EQ(shaded, 9);
}

TEST_F(SudokuCourse, ShowsALongAnswerReasonByReasonAndDoesNotCountIt) {
  Do("lesson.drill", "xy-chain");
  Do("study.press", "answer");
  const std::string conclusion = Study().feedback;
  EXPECT_THAT(conclusion, testing::StartsWith("Remove"));
  Do("study.press", "why");
  EXPECT_THAT(Study().feedback, testing::StartsWith("Suppose"));
  while (Study().buttons.front().title == "Next reason") Do("study.press", "why");
  Do("study.press", "why");
  EXPECT_EQ(Study().feedback, conclusion);
  Do("study.next");
  EXPECT_EQ(Study().place, "Drill 1");
}

TEST_F(SudokuCourse, EndsInAPracticeGameFromWhichBackLeadsToTheCourse) {
  OpenDrills("what-is-sudoku");
  for (int drill = 0; drill < 5; ++drill) {
    Enter(PlainEntry());
    Do("study.next");
  }
  Do("study.press", "play");
  ASSERT_TRUE(At<SudokuPage>());
  Do("back");
  EXPECT_TRUE(At<CoursePage>());
}

}  // namespace
}  // namespace qd::app
