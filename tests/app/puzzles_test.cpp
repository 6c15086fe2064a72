#include <set>

#include "app/course/syllabus.h"
#include "app/puzzles/puzzle_record.h"
#include "app_fixture.h"
#include "connect4/board/notation.h"
#include "connect4/engine/engine.h"
#include "connect4/puzzles/generator.h"

namespace qd::app {
namespace {

class FourStudies : public AppTest {
 protected:
  const StudyPage& Studied() const { return Shown<StudyPage>(); }
  connect4::Board Position() const { return Studied().rack->board; }
  void Press(const std::string& word) { Do("study.press", word); }
  void Drop(int column) { Do("study.column", std::to_string(column + 1)); }

  int BestColumn() { return connect4::BestColumn(engine_.Analyse(Position())); }
  int WorstColumn() {
    const connect4::Analysis verdicts = engine_.Analyse(Position());
    const auto score = [](const auto& verdict) { return verdict ? verdict->score : 99; };
    return static_cast<int>(std::ranges::min_element(verdicts, {}, score) - verdicts.begin());
  }
  void PlayBest() {
    while (Studied().answering) Drop(BestColumn());
  }
  PuzzleRecord Record() { return {GetStore().GetSettings(), GetStore().GetPlayers().Hold()}; }

 private:
  connect4::Engine engine_;
};

TEST_F(FourStudies, ASolvedPuzzleRaisesTheRatingWhichPicksTheNext) {
  Do("puzzles");
  EXPECT_EQ(Studied().place, "Your rating: 1000");
  EXPECT_EQ(app->GetPage().subtitle, "Easy");
  EXPECT_THAT(Studied().text, HasSubstr(" to move and "));
  EXPECT_THAT(Studied().feedback, HasSubstr("The last disc fell"));
  PlayBest();
  EXPECT_EQ(Studied().mood, Mood::Good);
  EXPECT_EQ(Studied().place, "Your rating: 1128 (+128)");
  Do("study.next");
  PlayBest();
  Restart();
  Do("puzzles");
  EXPECT_THAT(Studied().place, testing::StartsWith("Your rating: 11"));
  Record().SetRating({1800, 100});
  Do("puzzles");
  EXPECT_EQ(app->GetPage().subtitle, "Hard");
}

TEST_F(FourStudies, AWrongMoveIsRefutedAndOnlyTheFirstAttemptCounts) {
  Do("puzzles");
  const connect4::Board start = Position();
  Drop(WorstColumn());
  EXPECT_EQ(Studied().mood, Mood::Bad);
  EXPECT_FALSE(Studied().answering);
  EXPECT_EQ(Position().DiscCount(), start.DiscCount() + 1);
  EXPECT_NE(Studied().rack->marks, connect4::Marks());
  const std::string rating = Studied().place;
  EXPECT_THAT(rating, HasSubstr("(-"));
  EXPECT_EQ(Studied().buttons.at(0).usage, "hint");
  Press("retry");
  EXPECT_EQ(Position(), start);
  PlayBest();
  EXPECT_THAT(Studied().feedback, testing::StartsWith("Solved."));
  EXPECT_EQ(Studied().place, rating);
}

TEST_F(FourStudies, AfterAHintNothingCountsAndTheAnswerIsAFailure) {
  Do("puzzles");
  Press("hint");
  EXPECT_FALSE(Studied().buttons.at(0).enabled);
  EXPECT_THAT(Studied().rack->marks.lit, Not(IsEmpty()));
  PlayBest();
  EXPECT_EQ(Record().Rating(), connect4::PuzzleRating());
  Do("study.next");
  const int best = BestColumn();
  Press("answer");
  EXPECT_EQ(Position().Moves().back(), best);
  EXPECT_LT(Record().Rating().points, 1000);
  EXPECT_EQ(Studied().next->title, "Next puzzle");
}

TEST_F(FourStudies, APuzzleThatIsOverLeadsToTheLessonOnItsIdea) {
  Do("puzzles.theme", "odd-threat hard");
  EXPECT_FALSE(app->Do({"study.press", "lesson"}));
  Press("answer");
  Press("lesson");
  EXPECT_EQ(app->GetPage().title, "Odd and even");
}

TEST_F(FourStudies, APuzzleWaitsUntilItIsTriedOrSkippedAndDoesNotComeAgain) {
  Do("puzzles");
  const connect4::Board first = Position();
  Restart();
  Do("puzzles");
  EXPECT_EQ(Position(), first);
  Press("skip");
  EXPECT_NE(Position(), first);
  // Each run of the tests' program has the same seeds.
  std::set<std::vector<int>> games;
  for (int run = 0; run < 3; ++run) {
    Restart();
    Do("puzzles.theme", "win-in-one");
    EXPECT_TRUE(games.insert(Position().Moves()).second);
    PlayBest();
  }
  EXPECT_EQ(Record().Rating(), connect4::PuzzleRating());
}

TEST_F(FourStudies, AThemeIsChosenWithItsLevelAndItsProofIsGoneThrough) {
  Do("puzzles");
  Press("more");
  Answer("odd-threat");
  Answer("hard");
  EXPECT_EQ(Studied().place, "Odd threat");
  Press("answer");
  Press("why");
  std::string proof = Studied().feedback;
  while (Studied().next->title == "Next") {
    Do("study.next");
    proof += Studied().feedback;
  }
  EXPECT_THAT(proof, HasSubstr("must give way"));
  Do("study.next");
  EXPECT_EQ(Studied().place, "Odd threat");
  Do("puzzles.theme", "odd-threat easy");
  EXPECT_THAT(Said(), HasSubstr("hard or expert"));
}

TEST_F(FourStudies, AFullColumnIsRefusedAtNoCost) {
  today = *Date::Parse("2026-03-08");
  do {
    Do("puzzles.daily");
    --today.days;
  } while (Position().HasRoom(3));
  Drop(3);
  EXPECT_THAT(Said(), HasSubstr("full"));
  EXPECT_TRUE(Studied().answering);
}

TEST_F(FourStudies, TheDailyPuzzleIsTheDatesAndIsRememberedInTheCalendar) {
  today = *Date::Parse("2026-03-03");
  Do("daily");
  Do("daily.select", "2026-03-02");
  Do(Shown<CalendarPage>().puzzles.back().action);
  EXPECT_EQ(Position(), GeneratePuzzle(connect4::DailyPuzzleWish({today.days - 1})).BoardAfter());
  PlayBest();
  Do("back");
  EXPECT_EQ(Shown<CalendarPage>().puzzles.back().checked, false);
  Do("daily.select", "2026-03-02");
  EXPECT_EQ(Shown<CalendarPage>().puzzles.back().checked, true);
  Do("puzzles.daily");
  Press("answer");
  EXPECT_FALSE(Record().SolvedDaily(today));
  Do("puzzles.daily", "2026-03-04");
  EXPECT_EQ(Said(), "That day has not come yet.");
}

TEST_F(FourStudies, EachPlayerHasARecordAndADamagedOneCountsAsNone) {
  store::Settings& settings = GetStore().GetSettings();
  PuzzleRecord record(settings, "Ann");
  record.SetRating({1500, 90});
  for (std::uint64_t key = 0; key < 120; ++key) record.AddSeen(key);
  EXPECT_EQ(record.Seen().size(), PuzzleRecord::mostRemembered);
  EXPECT_EQ(record.Seen().front(), 119);
  EXPECT_EQ(record.Rating().points, 1500);
  EXPECT_EQ(PuzzleRecord(settings, "Bo").Rating(), connect4::PuzzleRating());
  for (const char* damaged : {"1500", "1500 0", "nan 80", "1 2 3"}) {
    settings.SetFor("Ann", "puzzles.rating", damaged);
    EXPECT_EQ(record.Rating(), connect4::PuzzleRating());
  }
}

TEST_F(FourStudies, MistakesAreRetriedInTurnAndLeadBackToTheReview) {
  PlayTwoPlayers("4451");
  Do("puzzles.retry");
  EXPECT_EQ(Said(), "No review is open.");
  Do("review.start");
  Do("puzzles.retry");
  EXPECT_EQ(Studied().place, "Mistake 1 of 2");
  EXPECT_EQ(Studied().text,
            "Column 5 was a mistake here. Red to move: keep the win, though it is still far off.");
  Drop(4);
  EXPECT_EQ(Studied().mood, Mood::Bad);
  Press("retry");
  Drop(3);
  Do("study.next");
  EXPECT_EQ(FormatMoves(Position()), "445");
  Drop(5);
  EXPECT_EQ(Studied().mood, Mood::Good);
  Do("study.next");
  EXPECT_TRUE(Rack().review);
  Do("puzzles.retry");
  Do("back");
  EXPECT_TRUE(Rack().review);
}

TEST_F(FourStudies, TheComputersMistakesAreNotRetried) {
  Do("connect4.new");
  Do(SetField("level", "child"));
  Do(SetField("first", "computer"));
  Answer("play");
  while (Rack().board.DiscCount() < 5) {
    Do("connect4.hint");
    Do("connect4.drop");
  }
  Do("review.start");
  Do("puzzles.retry");
  EXPECT_EQ(Said(), "You made no mistakes to retry.");
}

TEST_F(FourStudies, EveryLessonHasSlidesDrillsAndAFinale) {
  for (const LessonEntry& lesson : ConnectFourSyllabus().lessons) {
    SCOPED_TRACE(lesson.name);
    Do("lesson.open", std::string(lesson.name));
    EXPECT_GE(Studied().steps, 4);
    while (!Studied().answering) Do("study.next");
    for (int drill = 0; drill < 5; ++drill) {
      const bool counting = lesson.name == "centre";
      for (int column = 0; counting && Studied().mood != Mood::Good; ++column) {
        if (!Studied().answering) Press("retry");
        Drop(column);
      }
      PlayBest();
      ASSERT_EQ(Studied().mood, Mood::Good);
      Do("study.next");
    }
    Press("play");
    EXPECT_TRUE(At<ConnectFourPage>() || Studied().answering);
  }
}

}  // namespace
}  // namespace qd::app
