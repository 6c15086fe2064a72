#include <gtest/gtest.h>

#include "sudoku/coach/coach.h"
#include "sudoku/coach/finder.h"
#include "sudoku/generator/practice.h"

namespace qd::sudoku {
namespace {

class ExplainerStep : public testing::TestWithParam<const char*> {};

TEST_P(ExplainerStep, IsRightAndIsToldWhereverItIsFound) {
  const Technique& technique = *FindTechnique(GetParam());
  const Position position = PracticePosition(technique.name, 1);
  const std::vector<Step> steps = AllSteps(position, technique);
  ASSERT_FALSE(steps.empty());
  for (const Step& step : steps) {
    for (const auto& [cell, digit] : step.placements) {
      EXPECT_EQ((*position.solution)[cell], digit) << step.text;
    }
    for (const auto& [cell, digit] : step.eliminations) {
      EXPECT_NE((*position.solution)[cell], digit) << step.text;
      EXPECT_NE(step.text.find(cell.Name()), std::string::npos) << step.text;
    }
    EXPECT_FALSE(step.marks.empty());
    EXPECT_FALSE(step.where.empty());
  }

  const auto stop = [](const Finding&) { return true; };
  EXPECT_TRUE(technique.find(CandidateState(position), Sink(stop, Scope::All)));
}

INSTANTIATE_TEST_SUITE_P(All, ExplainerStep,
                         testing::Values("direct-pointing", "direct-claiming", "direct-hidden-pair",
                                         "direct-hidden-triple", "grouped-turbot-fish",
                                         "three-strong-links", "four-strong-links", "unique-loop",
                                         "bug-plus-n", "aligned-pair-exclusion",
                                         "aligned-triple-exclusion", "bidirectional-cycle",
                                         "forcing-chain", "nishio", "cell-forcing-chain",
                                         "house-forcing-chain"));

TEST(DirectStep, PlacesADigitAndRemovesNothing) {
  const Position position = PracticePosition("direct-pointing", 2);
  const Step step = NextStep(position, *FindTechnique("direct-pointing")).value();
  EXPECT_EQ(step.placements.size(), 1U);
  EXPECT_TRUE(step.eliminations.empty());
  EXPECT_EQ(step.text.find("Remove"), std::string::npos) << step.text;
  EXPECT_NE(step.text.find(". That leaves"), std::string::npos) << step.text;
}

}  // namespace
}  // namespace qd::sudoku
