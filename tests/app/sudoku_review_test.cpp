#include "app/app_fixture.h"

namespace qd::app {
namespace {

using namespace std::chrono_literals;

class SudokuReviewInApp : public AppTest {
 public:
  /// A pause of 100 seconds, and a mistake at 2:00 that is undone.
  void PlayBadly() {
    PlayEasy();
    now += 100s;
    Do("sudoku.enter", "r1c5 2");
    now += 20s;
    Do("sudoku.enter", "r1c1 5");
    Do("sudoku.undo");
    now += 20s;
    Do("sudoku.cheat");
    Solve();
  }
  const ReplayPage& Review() const { return Shown<ReplayPage>(); }
};

TEST_F(SudokuReviewInApp, TheVictoryLeadsFromMarkToMarkAndOnToPractice) {
  PlayBadly();
  Answer("review");
  EXPECT_THAT(Review().text, HasSubstr("1 long pause took 1:40."));
  Do(Review().onward.action);
  EXPECT_EQ(Review().heading, "Pause of 1:40");
  const std::string remark = Review().text;
  Do(Review().why.value().action);
  EXPECT_NE(Review().text, remark);
  while (Review().heading != "Mistake: 5 in r1c1") ASSERT_TRUE(app->Do({"replay.later"}));
  EXPECT_EQ(Review().place.substr(0, 6), "Move 2");
  EXPECT_EQ(Review().line.marks.at(Review().line.current).time, "2:00");
  Do("replay.last");
  EXPECT_THAT(Review().heading, HasSubstr("Most worth practising"));
  EXPECT_EQ(Review().place, "An example");
  Do(Review().onward.action);
  EXPECT_TRUE(At<StudyPage>());
  Do("back");
  EXPECT_TRUE(At<ReplayPage>());
}

TEST_F(SudokuReviewInApp, APlaceOnTheTimeLineIsInAPauseOrSnapsToAMark) {
  PlayBadly();
  Restart();
  Do("history");
  Do("history.open");
  Do("replay.seek", "300");
  EXPECT_EQ(Review().heading, "Pause of 1:40");
  Do("replay.seek", "845");
  EXPECT_EQ(Review().heading, "Mistake: 5 in r1c1");
  EXPECT_FALSE(app->Do({"replay.mark", "99"}));
  Do("replay.first");
  EXPECT_FALSE(app->Do({"replay.earlier"}));
  EXPECT_FALSE(app->Do({"replay.why"}));
}

TEST_F(SudokuReviewInApp, AGameInPlayHasNoReviewAndACancelledOneLeavesThePage) {
  PlayEasy();
  EXPECT_FALSE(app->Do({"sudoku.review"}));
  Solve();
  Do("dialog.close");
  app->Do({"sudoku.review"});
  Do("dialog.close");
  EXPECT_TRUE(At<SudokuPage>());
}

TEST_F(SudokuReviewInApp, ASeedThatWasChosenGivesThePuzzleThatItAlwaysGave) {
  std::array<std::string, 2> puzzles;
  for (const bool chosen : {false, true}) {
    app->Begin({SudokuStart{.level = sudoku::Level::Expert, .seed = 3, .chosenSeed = chosen}});
    app->Wait();
    puzzles.at(chosen ? 1 : 0) = Board().values.ToLine();
  }
  EXPECT_THAT(puzzles[1], testing::StartsWith(".1...5.9..3.74.1.."));
  EXPECT_NE(puzzles[0], puzzles[1]);
}

}  // namespace
}  // namespace qd::app
