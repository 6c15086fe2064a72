#include "sudoku/coach/forcing/forcing.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "sudoku/coach/coach.h"
#include "sudoku/coach/forcing/hard_puzzle.h"
#include "sudoku/generator/bank.h"
#include "sudoku/solver/solver.h"
#include "support/files.h"
#include "support/paths.h"

namespace qd::sudoku {
namespace {

bool Has(const Step& step, std::string_view words) {
  return step.text.find(words) != std::string::npos;
}

void ExpectSoundDrawing(const Step& step, const CandidateState& state) {
  EXPECT_FALSE(step.links.empty()) << step.text;
  for (const auto& [from, to, strong] : step.links) {
    EXPECT_TRUE(state.Has(from) && state.Has(to));
    EXPECT_TRUE(from.cell == to.cell || (from.digit == to.digit && Peers(from.cell).Has(to.cell)));
  }
}

void ExpectExplainedBy(const Grid& puzzle, Finder hardest) {
  CandidateState state(puzzle);
  bool isUsed = false;
  for (const Step& step : Explain({.givens = puzzle})) {
    if (step.technique->family == Family::Forcing) {
      ExpectSoundDrawing(step, state);
      EXPECT_TRUE(Has(step, "Suppose that")) << step.text;
      EXPECT_TRUE(Has(step, "contradiction") || Has(step, "In every case")) << step.text;
      EXPECT_FALSE(Has(step, "be ,") || Has(step, "in ,")) << step.text;
      EXPECT_FALSE(step.where.empty());
    }
    isUsed = isUsed || step.technique->find == hardest;
    state.Apply(step);
  }
  EXPECT_TRUE(isUsed);
  EXPECT_EQ(state.Values(), Solve(puzzle).solution);
}

TEST(Forcing, ExplainsAPuzzleThatNeedsNetsToTheEnd) {
  ExpectExplainedBy(BankedPuzzles(*FindTechnique("forcing-net-plus")).at(0), FindForcingNetPlus);
}

TEST(Forcing, ExplainsOneOfTheHardestKnownPuzzlesToTheEnd) {
  const auto path = test::PublicDataPath("sudoku/hardest-11plus.txt");
  if (!path) GTEST_SKIP() << "no public data";
  ExpectExplainedBy(Grid::FromLine(test::ReadFile(*path).substr(0, cellCount)),
                    FindNestedForcingNet);
}

TEST(Forcing, IndentsASuppositionWithinAnother) {
  const CandidateState state(HardPuzzle());
  const Step step = NextStep(state, *FindTechnique("nested-forcing-net")).value();
  const auto [cell, digit] = step.eliminations.at(0);
  EXPECT_NE(Solve(HardPuzzle()).solution[cell], digit);
  const auto inner = std::ranges::find_if(
      step.parts, [](const StepPart& part) { return part.text.starts_with("Suppose also"); });
  ASSERT_NE(inner, step.parts.end());
  EXPECT_EQ(inner[0].depth, 1);
  EXPECT_EQ(inner[1].depth, 2);
  EXPECT_EQ(step.parts.back().depth, 0);
}

TEST(Forcing, TellsASmallContradictionInFull) {
  // The 1s of rows 1 and 2 are all in box 1, but for one in r2c9.
  Position position{.notes = Grid().Candidates()};
  for (int column = 1; column < 9; ++column) {
    if (column != 1) (*position.notes)[Cell(0, column)].Remove(1);
    if (column != 8) (*position.notes)[Cell(1, column)].Remove(1);
  }
  const std::vector<Step> steps = AllSteps(position, *FindTechnique("nishio"));
  const auto step = std::find_if(steps.begin(), steps.end(), [](const Step& one) {
    return one.eliminations == std::vector<Candidate>{{Cell(2, 2), 1}};
  });
  ASSERT_NE(step, steps.end());
  EXPECT_EQ(step->text,
            "Remove 1 from r3c3. Suppose that r3c3 is 1. The 1 in r3c3 rules out 1 in r1c1, which "
            "leaves r1c2 as the only place for 1 in row 1. But the 1 in r3c3 rules out 1 in r1c2. "
            "That is a contradiction, so r3c3 is not 1.");
}

TEST(Forcing, OffersItsShortestProofLastWhenAskedForTheEasiest) {
  const CandidateState state(BankedPuzzles(*FindTechnique("cell-forcing-chain")).at(0));
  std::vector<int> sizes;
  const auto take = [&](const Finding& finding) {
    sizes.push_back(finding.size);
    return false;
  };
  FindForcingNet(state, Sink(take, Scope::Easiest));
  const int easiest = sizes.at(sizes.size() - 1);
  sizes.clear();
  FindForcingNet(state, Sink(take, Scope::All));
  EXPECT_EQ(*std::min_element(sizes.begin(), sizes.end()), easiest);
}

TEST(Forcing, DoesNotNestForEverWhereNothingIsFalse) {
  const auto stop = [](const Finding&) { return true; };
  EXPECT_FALSE(FindNestedForcingNet(CandidateState(Grid()), Sink(stop, Scope::All)));
}

TEST(Forcing, StopsWhenCancelled) {
  CancelSource source;
  source.Cancel();
  const auto goOn = [](const Finding&) { return false; };
  const Sink sink(goOn, Scope::All, CancelToken(source));
  for (const Finder find : {FindNishio, FindCellForcingChain, FindHouseForcingChain, FindForcingNet,
                            FindForcingNetPlus, FindNestedForcingNet}) {
    EXPECT_THROW(find(CandidateState(HardPuzzle()), sink), Cancelled);
  }
}

}  // namespace
}  // namespace qd::sudoku
