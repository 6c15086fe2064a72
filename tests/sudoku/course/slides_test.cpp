#include <set>

#include "common/text.h"
#include "each_lesson.h"
#include "sudoku/coach/technique.h"
#include "sudoku/variant_coach/technique.h"

namespace qd::sudoku::course {

INSTANTIATE_TEST_SUITE_P(Course, EachLesson,
                         testing::ValuesIn(AllLessons().begin(), AllLessons().end()),
                         [](const auto& each) {
                           std::string name(each.param.name);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

namespace {

/// The digits that a frame shows as notes, but for those that it crosses out.
DigitMask NotesShown(const Frame& frame) {
  DigitMask digits;
  for (const CellLook& look : frame.board.look.cells.values) {
    for (const int digit : look.centre) {
      if (look.marks.at(digit - 1) != HintMark::Eliminate) digits.Add(digit);
    }
  }
  return digits;
}

TEST(Lessons, MakeAPathWithSidePathsAtItsEnd) {
  const std::span<const Lesson> lessons = AllLessons();
  EXPECT_GE(std::ranges::count(lessons, false, &Lesson::aside), 25);
  EXPECT_TRUE(std::ranges::is_sorted(lessons, {}, &Lesson::aside));
  for (const Lesson& lesson : lessons) EXPECT_EQ(FindLesson(lesson.name), &lesson);
}

TEST(Lessons, TeachRealTechniquesAndEachOnce) {
  std::set<std::string_view> taught;
  for (const Lesson& lesson : AllLessons()) {
    for (const std::string_view name : Words(lesson.teaches)) {
      EXPECT_TRUE(lesson.aside ? variants::FindTechnique(name) != nullptr
                               : FindTechnique(name) != nullptr)
          << name;
      EXPECT_TRUE(taught.insert(name).second) << name;
    }
  }
}

TEST(Lessons, RefuseANameThatIsNotTheirs) {
  EXPECT_THROW(MakeSlides({"jellyfish"}), std::invalid_argument);
  EXPECT_THROW(MakeFinale({"jellyfish"}), std::invalid_argument);
  EXPECT_THROW(MakeExercise({"nothing"}), std::invalid_argument);
}

TEST_P(EachLesson, HasAFewSlidesOfOneShortSentence) {
  const std::vector<Frame> frames = MakeSlides({Name()}).frames;
  EXPECT_GE(frames.size(), 4U);
  EXPECT_LE(frames.size(), 12U);
  for (const Frame& frame : frames) {
    EXPECT_LE(Words(frame.text).size(), 30U) << frame.text;
    EXPECT_EQ(frame.text.find_first_of(".?!{"), frame.text.size() - 1) << frame.text;
    if (PlaceOf(Name()) < PlaceOf("notes")) {
      EXPECT_TRUE(NotesShown(frame).Empty()) << frame.text;
    }
  }
}

TEST(Slides, OnNotesCrossOutTheOneThatADigitRemoves) {
  const Frame frame = MakeSlides({"notes"}).frames.at(3);
  EXPECT_TRUE(std::ranges::any_of(frame.board.look.cells.values, [](const CellLook& look) {
    return std::ranges::count(look.marks, HintMark::Eliminate) > 0;
  }));
}

TEST(Slides, OnAChainKeepTheLinksSoFar) {
  for (const char* lesson : {"x-chain", "xy-chain", "aic"}) {
    std::set<std::size_t> counts;
    for (const Frame& frame : MakeSlides({lesson}).frames) counts.insert(frame.board.links.size());
    EXPECT_GE(counts.size(), 4U) << lesson;
  }
}

TEST(Slides, OfOneDigitShowNoOther) {
  for (const char* lesson : {"x-wing", "skyscraper", "colouring", "x-chain"}) {
    for (const Frame& frame : MakeSlides({lesson}).frames) {
      EXPECT_EQ(NotesShown(frame).Size(), 1) << frame.text;
    }
  }
}

}  // namespace
}  // namespace qd::sudoku::course
