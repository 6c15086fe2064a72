#include "sudoku/coach/wording.h"

#include <gmock/gmock.h>

#include "sudoku/coach/coach.h"
#include "sudoku/generator/generator.h"
#include "sudoku/generator/graded.h"
#include "sudoku/generator/practice.h"
#include "support/pseudo_locale.h"

namespace qd::sudoku {
namespace {

class PseudoWording : public testing::Test {
 protected:
  static void ExpectTranslated(const std::string& text) {
    EXPECT_FALSE(text.empty());
    EXPECT_THAT(test::UntranslatedWords(text), testing::IsEmpty()) << text;
  }

  static void ExpectTranslated(const std::vector<Step>& steps) {
    EXPECT_FALSE(steps.empty());
    for (const Step& step : steps) ExpectTranslated(step.where + step.text);
  }

 private:
  test::PseudoLocale pseudo_;
};

TEST_F(PseudoWording, ShowsUpWordsThatBypassTheCatalogue) {
  const char* unmarked = "No translator has seen this";
  EXPECT_EQ(test::UntranslatedWords(Tr(unmarked)).size(), 5U);
  EXPECT_THAT(test::UntranslatedWords(House::Row(0).InWords() + " r1c2 " + House::Box(0).Name()),
              testing::ElementsAre("box"));
  EXPECT_THAT(test::UntranslatedWords("Ann, Bob", {"Ann"}), testing::ElementsAre("Bob"));
}

TEST_F(PseudoWording, CoversEveryTechniquesTitleAndLesson) {
  for (const Technique& technique : AllTechniques()) {
    ExpectTranslated(technique.Title() + technique.Lesson() + FamilyTitle(technique.family));
  }
  ExpectTranslated(PracticePosition("pointing", 1).title);
}

TEST_F(PseudoWording, CoversWholeExplanations) {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    ExpectTranslated(Explain({.givens = MakePuzzle(random, Symmetry::None, true)}));
  }
}

TEST_F(PseudoWording, CoversLevelsAndRefusals) {
  for (const Level level : allLevels) ExpectTranslated(LevelTitle(level) + LevelDescription(level));
  ExpectTranslated(WhyImpossible({.level = Level::Easy, .technique = "x-wing"}).value());
}

TEST(Wording, StartsEachSentenceWithACapitalButLeavesCellsAlone) {
  EXPECT_EQ(Prose({"row 1 is full.", "", "r1c2 is 5."}), "Row 1 is full. r1c2 is 5.");
}

TEST(Wording, SpellsSmallNumbersAndKnowsADigitsArticle) {
  EXPECT_EQ(TrSeveral("{number} ({count})", 3), "three (3)");
  EXPECT_EQ(NumberWord(10), "10");
  EXPECT_EQ(DigitAsObject(7) + ", " + DigitAsObject(8), "a 7, an 8");
}

}  // namespace
}  // namespace qd::sudoku
