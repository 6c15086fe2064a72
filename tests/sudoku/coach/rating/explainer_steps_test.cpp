#include <gtest/gtest.h>

#include <algorithm>

#include "common/text.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/finder.h"
#include "sudoku/generator/bank.h"
#include "sudoku/solver/solver.h"
#include "support/files.h"
#include "support/paths.h"

namespace qd::sudoku {
namespace {

/// A puzzle known to call for the technique, played until that has a step and the basics have none.
Position PositionFor(const Technique& technique) {
  std::vector<Grid> puzzles = BankedPuzzles(technique);
  const std::string rated = test::ReadFile(test::SourcePath("tests/sudoku/coach/rating/rated.txt"));
  for (const std::string& line : test::Lines(rated)) {
    if (Words(line)[3] == technique.name) puzzles.push_back(Grid::FromLine(Words(line)[0]));
  }
  CandidateState state(puzzles.at(puzzles.size() - 1));
  while (true) {
    const Step step = NextStep(state, Uniqueness::Proven).value();
    const bool isDue = step.technique->rating >= std::min(technique.rating, 4.0);
    if (isDue && NextStep(state, technique)) break;
    state.Apply(step);
  }
  const Grid& values = state.Values();
  return {.givens = values, .notes = state.ByCell(), .solution = Solve(values).solution};
}

class ExplainerStep : public testing::TestWithParam<const char*> {};

TEST_P(ExplainerStep, IsRightAndIsToldWhereverItIsFound) {
  const Technique& technique = *FindTechnique(GetParam());
  const Position position = PositionFor(technique);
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
  const Position position = PositionFor(*FindTechnique("direct-pointing"));
  const Step step = NextStep(position, *FindTechnique("direct-pointing")).value();
  EXPECT_EQ(step.placements.size(), 1U);
  EXPECT_TRUE(step.eliminations.empty());
  EXPECT_EQ(step.text.find("Remove"), std::string::npos) << step.text;
  EXPECT_NE(step.text.find(". That leaves"), std::string::npos) << step.text;
}

}  // namespace
}  // namespace qd::sudoku
