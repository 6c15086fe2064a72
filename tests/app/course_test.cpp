#include "app/core/core.h"
#include "app/course/lesson.h"
#include "app/course/progress.h"
#include "app_fixture.h"

namespace qd::app {
namespace {

/// Column 1 solves it, and column 2 gives up.
class OneMoveDrill final : public Drill {
 public:
  using Drill::Drill;

  Showing Show() override { return {.page = {.rack = connect4::RackLook(), .answering = true}}; }
  void Drop(int column) override { outcome_ = column == 0 ? Outcome::Solved : Outcome::Shown; }
  Outcome GetOutcome() const override { return outcome_; }

 private:
  Outcome outcome_ = Outcome::Open;
};

constexpr std::array<LessonEntry, 4> threeAndAnAside = {
    {{"one", "Part", "One", "First"},
     {"two", "Part", "Two", "Second"},
     {"three", "Part", "Three", "Third"},
     {"side", "Side", "Side", "Off", "", true}}};

const Syllabus smallSyllabus = {
    threeAndAnAside,
    [](Core&, std::string_view, std::function<void(std::vector<Slide>)> done) {
      done({{.text = "A"}, {.text = "B"}});
    },
    [](Core& core, std::string_view, int) -> std::unique_ptr<Drill> {
      return std::make_unique<OneMoveDrill>(core);
    },
    "Finale", [](Core& core, std::string_view lesson) { core.Say(std::string(lesson)); }};

class LessonFlow : public testing::Test {
 public:
  LessonFlow() { Open(); }

  void Open() {
    core.study.Open(std::make_unique<Lesson>(core, smallSyllabus, threeAndAnAside[0]));
    core.study.Settle();
  }
  StudyPage Do(const std::string& id, const std::string& argument = "") {
    ActionWithId(id).run(core, {id, argument});
    core.study.Settle();
    return std::get<StudyPage>(core.study.Present().content);
  }
  StudyPage SolveDrills(int count) {
    StudyPage page;
    for (int drill = 0; drill < count; ++drill) {
      Do("study.column", "1");
      page = Do("study.next");
    }
    return page;
  }
  void Finish(const LessonEntry& lesson) const {
    for (int drill = 0; drill < drillsPerLesson; ++drill) ProgressOf(core).CountDrill(lesson);
  }
  std::string_view Next() const { return ProgressOf(core).Next(smallSyllabus)->name; }

  test::TempFolder folder;
  host::NativeHost host{folder.Path("data")};
  Core core{host.Get(), FrontEnd()};
};

TEST_F(LessonFlow, SlidesLeadToFiveDrillsAndAFinale) {
  EXPECT_EQ(Do("study.previous").text, "A");
  EXPECT_EQ(Do("study.next").text, "B");
  EXPECT_EQ(Do("study.next").place, "Drill 1 of 5");
  EXPECT_EQ(Do("study.next").place, "Drill 1 of 5");
  EXPECT_EQ(SolveDrills(5).feedback, "You have finished this lesson.");
  EXPECT_TRUE(ProgressOf(core).HasFinished(threeAndAnAside[0]));
  Do("study.next");
  EXPECT_EQ(core.GetMessage().text, "one");
  EXPECT_EQ(core.Where(), AtCourse);
  core.Back();
  EXPECT_EQ(core.Where(), AtHome);
}

TEST_F(LessonFlow, AFinishedLessonOffersItsFinaleAtOnce) {
  EXPECT_THROW(Do("study.press", "play"), std::invalid_argument);
  Finish(threeAndAnAside[0]);
  Do("study.press", "play");
  EXPECT_EQ(core.GetMessage().text, "one");
}

TEST_F(LessonFlow, ADrillWhoseAnswerWasShownDoesNotCount) {
  Do("study.press", "drills");
  Do("study.column", "2");
  EXPECT_EQ(Do("study.next").place, "Drill 1 of 5");
}

TEST_F(LessonFlow, GoesOnWhereItWasLeftAndGivesMoreOnRequest) {
  Do("study.press", "drills");
  SolveDrills(3);
  Do("study.press", "slides");
  EXPECT_EQ(Do("study.press", "drills").place, "Drill 4 of 5");
  Open();
  EXPECT_EQ(Do("study.press", "drills").place, "Drill 4 of 5");
  SolveDrills(2);
  Do("study.press", "more");
  EXPECT_EQ(SolveDrills(6).place, "Drill 12");
}

TEST_F(LessonFlow, ASlideTakesNoAnswer) {
  for (const char* id : {"study.column", "study.cell", "study.digit", "study.entry", "study.aim"}) {
    EXPECT_THROW(Do(id, "1"), std::invalid_argument) << id;
  }
}

TEST_F(LessonFlow, TheNextLessonFollowsTheFurthestAndThenFillsTheGaps) {
  EXPECT_EQ(Next(), "one");
  ProgressOf(core).MarkRead(threeAndAnAside[3]);
  EXPECT_EQ(Next(), "one");
  Finish(threeAndAnAside[1]);
  EXPECT_EQ(Next(), "three");
  Finish(threeAndAnAside[2]);
  EXPECT_EQ(Next(), "one");
  Finish(threeAndAnAside[0]);
  EXPECT_EQ(Next(), "side");
  Finish(threeAndAnAside[3]);
  EXPECT_EQ(ProgressOf(core).Next(smallSyllabus), nullptr);
}

using CourseInApp = AppTest;

TEST_F(CourseInApp, ALessonsNumberInAGameIsOfThatGameAndTheListReturnsToIt) {
  Do("lesson.open", "threats");
  PlayEasy();
  Do("lesson.open", "30");
  EXPECT_EQ(app->GetPage().title, "Cages");
  Do("learn");
  EXPECT_EQ(Shown<CoursePage>().next, 29);
}

}  // namespace
}  // namespace qd::app
