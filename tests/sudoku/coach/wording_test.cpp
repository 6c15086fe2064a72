#include "sudoku/coach/wording.h"

#include <gmock/gmock.h>

#include "coach/audit.h"
#include "sketch.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/generator/bank.h"
#include "sudoku/generator/generator.h"
#include "sudoku/generator/graded.h"
#include "sudoku/generator/practice.h"
#include "sudoku/generator/route.h"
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
    for (const Step& step : steps) ExpectTranslated(step.where + step.nudge + step.text);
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

TEST(Wording, CutsProseIntoPartsWithCapitalsAndWithTheDrawingOfTheCellsThatTheyName) {
  const Link link{{Cell(0, 1), 5}, {Cell(0, 2), 5}};
  Step step{.placements = {{Cell(8, 8), 1}}, .links = {link}};
  Draw(step, CandidateSet({Cell(0, 1), Cell(0, 2)}, 5));
  Say(step, {"row 1 is open. r1c2 is 5.", "", "So r1c3 is not."});
  Conclude(step);
  EXPECT_EQ(step.text, "Put 1 in r9c9. Row 1 is open. r1c2 is 5. So r1c3 is not.");
  ASSERT_EQ(step.parts.size(), 4U);
  EXPECT_EQ(step.parts[1].cells, step.cells);
  EXPECT_EQ(step.parts[2].marks, (std::vector<Mark>{{link.from}}));
  EXPECT_THAT(step.parts[2].links, testing::IsEmpty());
  EXPECT_THAT(step.parts[3].links, testing::ElementsAre(link));
}

TEST(Wording, CountsAResultThatIsTooLongForASentenceAndListsItLast) {
  Step step{.eliminations = SketchEffect("r1234c12345678-4").eliminations.List()};
  Tell(step, "r9c9 is 4.");
  Conclude(step);
  ASSERT_EQ(step.parts.size(), 5U);
  EXPECT_EQ(step.parts[0].text, "This removes 32 candidates.");
  EXPECT_EQ(step.parts[2].cells | step.parts[3].cells | step.parts[4].cells, step.parts[0].cells);
}

TEST(Wording, IsFitForALearnerAtEveryLevel) {
  for (const Level level : allLevels) {
    const Grid puzzle = Generate({.level = level}, 5);
    CandidateState state(puzzle);
    for (const Step& step : Explain({.givens = puzzle})) {
      ASSERT_EQ(FaultOfWords(step, state), "") << step.nudge << ' ' << step.text;
      state.Apply(step);
    }
  }
}

/// A banked puzzle spares the search for one that is as good.
CandidateState PracticeBoard(const Technique& technique) {
  for (const Grid& puzzle : BankedPuzzles(technique)) {
    const Route route(puzzle, LevelOf(technique));
    if (const CandidateState* board = route.Show(technique).board) return *board;
  }
  return CandidateState(PracticePosition(technique.name, 1));
}

TEST(Wording, IsFitForALearnerInEveryTechniquesPractice) {
  for (const Technique& technique : AllTechniques()) {
    if (WhyImpossible({.technique = std::string(technique.name)})) continue;
    const CandidateState state = PracticeBoard(technique);
    const Step step = NextStep(state, technique).value();
    EXPECT_EQ(FaultOfWords(step, state), "") << technique.name << ' ' << step.text;
  }
}

TEST(Wording, GivesEachLinkOfAChainToOneSentence) {
  for (const char* name : {"x-chain", "xy-chain", "aic", "grouped-aic", "remote-pair"}) {
    const Step step = NextStep(PracticePosition(name, 1), *FindTechnique(name)).value();
    std::vector<Link> told;
    for (const StepPart& part : step.parts) {
      EXPECT_LE(part.links.size(), 2U) << part.text;
      told.insert(told.end(), part.links.begin(), part.links.end());
    }
    EXPECT_GE(told.size(), 3U);
    EXPECT_EQ(told, step.links) << step.text;
  }
}

TEST(Wording, SpellsSmallNumbersAndKnowsADigitsArticle) {
  EXPECT_EQ(TrSeveral("{number} ({count})", 3), "three (3)");
  EXPECT_EQ(NumberWord(10), "10");
  EXPECT_EQ(DigitAsObject(7) + ", " + DigitAsObject(8), "a 7, an 8");
}

}  // namespace
}  // namespace qd::sudoku
